"""Reduces any text to what the bundled font can draw, so that no empty box ever appears."""

import unicodedata
from functools import cache
from pathlib import Path

from PIL import features

FONT_FILE = Path(__file__).parent / "fonts" / "CookieflipRounded.ttf"
COVERAGE_FILE = FONT_FILE.with_name("coverage.txt")
MOST_MARKS_ON_A_LETTER = 2


def font_characters() -> set[str]:
    """Listed beforehand, so that the running bot need not load fontTools."""
    ranges = (line.split("-") for line in COVERAGE_FILE.read_text(encoding="ascii").split())
    return {chr(code) for a, z in ranges for code in range(int(a, 16), int(z, 16) + 1)}


@cache
def drawable_characters(can_shape: bool) -> frozenset[str]:
    """Without shaping, Arabic and Hebrew would come out backwards, so they are left out."""
    return frozenset(
        character
        for character in font_characters()
        if not unicodedata.category(character).startswith("C")
        and (can_shape or not "\u0590" <= character <= "\u06ff")
    )


@cache
def can_shape() -> bool:
    return bool(features.check("raqm"))


def drawable(text: str) -> str:
    known = drawable_characters(can_shape())
    kept: list[str] = []
    marks_allowed = 0
    for character in unicodedata.normalize("NFC", text):
        # NFKC turns fancy letters into plain ones, but would also spoil "…" and "½".
        for plain in character if character in known else unicodedata.normalize("NFKC", character):
            if unicodedata.category(plain).startswith("M"):
                if marks_allowed and plain in known:
                    kept.append(plain)
                    marks_allowed -= 1
            elif plain in known or plain.isspace():
                kept.append(plain)
                marks_allowed = MOST_MARKS_ON_A_LETTER if plain.isalpha() else 0
            else:
                marks_allowed = 0
    return " ".join("".join(kept).split())


def drawable_name(name: str, fallback: str) -> str:
    """The name, unless too little of it is left to know its owner by."""
    kept = drawable(name)
    letters = sum(map(str.isalnum, unicodedata.normalize("NFKC", name)))
    letters_kept = sum(map(str.isalnum, kept))
    return kept if letters_kept and letters_kept >= min(3, letters / 2) else drawable(fallback)
