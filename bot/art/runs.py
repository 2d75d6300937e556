"""Splits a line into runs that one font can draw, because Pillow uses one font at a time."""

from pathlib import Path

import regex

from bot.art import noto
from bot.art.glyphs import RIGHT_TO_LEFT_MARK, font_file_for, noto_font_for

Run = tuple[Path, str]

_LEFT_TO_RIGHT_MARK = "\u200e"
_JOINERS = "\u200c\u200d"
_RIGHT = r"\p{Bidi_Class=R}\p{Bidi_Class=AL}"
_LEFT = r"\p{Bidi_Class=L}\u3001-\u30ff"
_HAS_RIGHT_TO_LEFT = regex.compile(f"[{_RIGHT}]")
_STARTS_RIGHT_TO_LEFT = regex.compile(f"[^{_LEFT}]*[{_RIGHT}]")
_ISOLATED = regex.compile("[\u2066\u2068]([^\u2069]*)\u2069?")
# Words that read from the left, with the numbers and brackets that follow them.
_FROM_THE_LEFT = regex.compile(
    rf"([{_LEFT}](?:[^{_RIGHT}()]*(?:[{_LEFT}0-9]|\([^{_RIGHT}()]*\)))*[\p{{M}}{_JOINERS}]*)"
)
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")


def runs(line: str) -> list[Run]:
    """Return the runs of a drawable line, from left to right."""
    if not any(map(noto_font_for, line)):
        return [(font_file_for(line), line)]
    # Raqm orders the letters inside a run. Only the order of the runs is worked out here.
    parts = _ISOLATED.split(line)
    from_the_right = _STARTS_RIGHT_TO_LEFT.match("".join(parts[::2]))
    pieces: list[list[Run]] = []
    for index, part in enumerate(parts):
        if index % 2:
            pieces.append(runs(part))
        elif from_the_right:
            for place, words in enumerate(_FROM_THE_LEFT.split(part)):
                pieces.append(_by_font(words, "" if place % 2 else RIGHT_TO_LEFT_MARK))
        else:
            mark = _LEFT_TO_RIGHT_MARK if _HAS_RIGHT_TO_LEFT.search(part) else ""
            pieces.append(_by_font(part, mark))
    return [run for piece in (pieces[::-1] if from_the_right else pieces) for run in piece]


def _by_font(text: str, direction_mark: str) -> list[Run]:
    # Japan writes some Chinese characters differently, and only kana show that a text is Japanese.
    is_japanese = _KANA.search(text)
    found: list[tuple[Path | None, str]] = []
    for character in text:
        file = noto_font_for(character)
        if is_japanese and noto.has(noto.JAPANESE, character):
            file = noto.JAPANESE
        if found and (file == found[-1][0] or character in _JOINERS):
            found[-1] = found[-1][0], found[-1][1] + character
        else:
            found.append((file, character))
    return [
        (file, run) if file else (font_file_for(run), direction_mark + run) for file, run in found
    ]
