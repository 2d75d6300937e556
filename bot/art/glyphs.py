"""Reduces any text to what the bundled fonts can draw, so that no empty box ever appears."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from PIL import features

from bot.art.spare_words import spare_of

FONT_FILE = Path(__file__).parent / "fonts" / "CookieflipRounded.ttf"
DEVANAGARI_FONT_FILE = FONT_FILE.with_name("CookieflipRoundedDevanagari.ttf")
"""Has every character of the main font as well as Devanagari, so one font can draw a whole line."""
COVERAGE_FILE = FONT_FILE.with_name("coverage.txt")
MOST_MARKS_ON_A_LETTER = 2
MOST_MARKS_ON_A_SYLLABLE = 3
RIGHT_TO_LEFT_MARK = "\u200f"

_DEVANAGARI = re.compile("[\u0900-\u097f]")
# Hebrew, Arabic and Devanagari: unshaped, their letters come out apart or in the wrong order.
_SHAPED = re.compile("[\u0590-\u06ff\u0900-\u097f]")
# Joiners, which Persian spelling needs, and the marks that order a right-to-left line.
_LAYOUT_CONTROLS = f"\u200c\u200d{RIGHT_TO_LEFT_MARK}\u2066\u2068\u2069"


def font_characters() -> set[str]:
    """Read the fonts' characters from a prepared list, so that the bot does not need fontTools."""
    ranges = (line.split("-") for line in COVERAGE_FILE.read_text(encoding="ascii").split())
    return {chr(code) for a, z in ranges for code in range(int(a, 16), int(z, 16) + 1)}


def needs_shaping(text: str) -> bool:
    return _SHAPED.search(text) is not None


def font_file_for(text: str) -> Path:
    return DEVANAGARI_FONT_FILE if _DEVANAGARI.search(text) else FONT_FILE


@cache
def drawable_characters(can_shape: bool) -> frozenset[str]:
    return frozenset(
        character
        for character in font_characters()
        if not unicodedata.category(character).startswith("C")
        and (can_shape or not _SHAPED.match(character))
    )


@cache
def can_shape() -> bool:
    """Pillow's wheels bring Raqm, which works only where the system has FriBiDi."""
    return bool(features.check("raqm"))


def drawable(text: str) -> str:
    """Return the part of the text that the fonts can draw.

    If this machine cannot shape its script, use its English fallback. If there is none, return
    nothing, because the digits and punctuation that would be left mean little.
    """
    if not can_shape():
        text = "" if needs_shaping(spare := spare_of(text)) else spare
    return _drop_missing_glyphs(text)


def drawable_name(name: str, fallback: str) -> str:
    """Return the drawable part of a name, or `fallback` if too little is left to recognise."""
    kept = _drop_missing_glyphs(name)
    letters = sum(map(str.isalnum, unicodedata.normalize("NFKC", name)))
    letters_kept = sum(map(str.isalnum, kept))
    return kept if letters_kept and letters_kept >= min(3, letters / 2) else drawable(fallback)


def _drop_missing_glyphs(text: str) -> str:
    known = drawable_characters(can_shape())
    controls = _LAYOUT_CONTROLS if can_shape() and _SHAPED.search(text) else ""
    kept: list[str] = []
    marks_allowed = 0
    for character in unicodedata.normalize("NFC", text):
        # NFKC turns fancy letters into plain ones, but would also spoil "…" and "½".
        for plain in character if character in known else unicodedata.normalize("NFKC", character):
            if plain in controls:
                kept.append(plain)
            elif unicodedata.category(plain).startswith("M"):
                if marks_allowed and plain in known:
                    kept.append(plain)
                    marks_allowed -= 1
            elif plain in known or plain.isspace():
                kept.append(plain)
                marks_allowed = _marks_allowed_on(plain)
            else:
                marks_allowed = 0
    return " ".join("".join(kept).split())


def _marks_allowed_on(character: str) -> int:
    if not character.isalpha():
        return 0
    return MOST_MARKS_ON_A_SYLLABLE if _DEVANAGARI.match(character) else MOST_MARKS_ON_A_LETTER
