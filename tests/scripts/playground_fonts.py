"""Cuts the playground's fonts out of Noto: `python -m tests.scripts.playground_fonts [FOLDER]`."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

import bot

SOURCE = Path(bot.__file__).parent
FONTS = SOURCE / "playground/page/static/fonts"
DEBIAN_FOLDER = "/usr/share/fonts/truetype/noto"

# Whole alphabets are kept, so that names and new translations need no new fonts.
ALPHABETS = {
    "NotoSans": (
        "20-17F,1A0-1B0,218-21B,259,2BB-2BF,384-3CE,400-45F,490-491,1EA0-1EF9,2000-206F,2116,2212"
    ),
    "NotoSansArabic": "20,600-671,67E,686,698,6A9,6AF,6C0,6CC,6F0-6F9,200C-200F",
    "NotoSansDevanagari": "20,900-97F,200C-200D",
}
# These are too large to keep whole. Each gives the signs in use that no earlier font has.
SIGNS = (
    "NotoColorEmoji",
    "NotoSansSymbols-Regular",
    "NotoSansSymbols2-Regular",
    "NotoSansMath-Regular",
)


def characters_in_use():
    """The code points in the bot's messages, its source and the page, apart from people's names."""
    paths = [
        path
        for path in SOURCE.rglob("*")
        if path.suffix in (".ftl", ".py", ".js", ".html", ".css")
        and path != SOURCE / "playground/crowd/names.py"
    ]
    return {ord(character) for path in paths for character in path.read_text("utf-8")} - {ord("\n")}


def _cut(source, code_points):
    """Saves that part of the font, and returns the code points that it turned out to have."""
    font = TTFont(source, recalcTimestamp=False)
    # Name 13 is the licence, which must stay with the font.
    subsetter = subset.Subsetter(subset.Options(hinting=False, name_IDs=[*range(7), 13, 14]))
    subsetter.populate(unicodes=code_points)
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(FONTS / f"{source.stem}.woff")
    return font.getBestCmap().keys()


def main(folder=DEBIAN_FOLDER):
    missing = characters_in_use()
    for family, ranges in ALPHABETS.items():
        for weight in ("Regular", "Bold"):
            missing -= _cut(Path(folder, f"{family}-{weight}.ttf"), subset.parse_unicodes(ranges))
    for name in SIGNS:
        missing -= _cut(Path(folder, f"{name}.ttf"), missing)


if __name__ == "__main__":
    main(*sys.argv[1:])
