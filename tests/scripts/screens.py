"""Prints what the bot shows in the languages named, as text for a translator to read."""

import argparse
import re
from pathlib import Path

from bot.chat.wording import LANGUAGES, words_in
from bot.chat.wording.direction import unmarked
from tests.chat.wording.catalogue import messages, samples
from tests.chat.wording.pictures import texts_in
from tests.chat.wording.tour import NAMES, TITLE, tour

_LONG_NAME = re.compile(r"[A-Z]aksymiliana(?: Wi[\w-]*)?…?")
_SHORT_NAMES = dict(
    zip("MWNBGHD", ("Ola", "Jan", "Nina", "Ben", "Gus", "Hana", "Dan"), strict=True)
)

# Lines that differ only in names, tiles and numbers read the same.
_PARTICULAR = re.compile(
    rf"\b[A-Z0-9]{{4}}\b|[A-E]?\d+|[①-⑧] ?|عمر|{'|'.join(_SHORT_NAMES.values())}"
)


def transcript(record, language):
    """Each screen and toast that has a new line, and then whatever the tour did not show."""
    blocks, seen = [], set()

    def add(heading, *rows):
        text = _readable("\n".join(rows))
        if new := set(re.split(r"\n| \| ", _PARTICULAR.sub("", text))) - seen:
            seen.update(new)
            blocks.append(f"--- {heading}\n{text}")

    sources = record.sources[language]
    for shown in record.shown[language]:
        drawn = dict.fromkeys(text for text in texts_in(shown.content.picture) if text in sources)
        picture = [f"Picture: {' | '.join(drawn)}"] if drawn else []
        buttons = [" ".join(f"[{it.text}]" for it in row) for row in shown.content.keyboard]
        add(shown, *picture, shown.text, *(row for row in buttons if not _is_tiles(row)))
    for toast, keys in record.toasts[language].items():
        add(f"toast ({keys})", toast)

    printed = _bare("\n".join(blocks))
    met = {key for text, (key, _) in sources.items() if _bare(text) in printed}
    for key in messages(language):
        variants = [words_in(language).text(key, **it) for it in samples(language, key, "…")]
        if key not in met or len(set(variants)) > 1:
            add(f"every variant of {key}" if key in met else key, *_distinct(variants))
    return "\n\n".join(blocks) + "\n"


def _distinct(variants):
    """Those with a new word. Five shapes in five colours would fill a page."""
    seen = set()
    for text in variants:
        if not seen or set(re.findall(r"[^\s\d]+", text)) - seen:
            seen.update(re.findall(r"[^\s\d]+", text))
            yield text


def _is_tiles(row):
    return re.fullmatch(r"(\[[A-E]\d\] ?)+", row)


def _readable(text):
    """The tour's names are the longest possible, which makes sentences hard to judge."""
    text = unmarked(text).replace(TITLE, "Memory Club")
    text = re.sub(f"{NAMES[3]}|{NAMES[3][:10]}[^…\n]{{0,14}}…", "عمر", text)
    return _LONG_NAME.sub(lambda found: _SHORT_NAMES[found[0][0]], text)


def _bare(text):
    return re.sub(r"<[^>]*>", "", _readable(text))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="+", choices=LANGUAGES)
    parser.add_argument("--into", type=Path, help="write CODE.txt files in this folder instead")
    arguments = parser.parse_args()
    record = tour(tuple(arguments.languages))
    for language in arguments.languages:
        text = transcript(record, language)
        if arguments.into is None:
            print(f"===== {language}\n\n{text}")
        else:
            arguments.into.mkdir(parents=True, exist_ok=True)
            (arguments.into / f"{language}.txt").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
