"""Reduces any text to what the bundled font can draw, so that no empty box ever appears."""

import struct
import unicodedata
from functools import cache
from pathlib import Path

from PIL import features

FONT_FILE = Path(__file__).parent / "fonts" / "CookieflipRounded.ttf"
MOST_MARKS_ON_A_LETTER = 2


def _font_characters() -> set[str]:
    """Pillow does not tell, so read the ranges of the font's format 4 character map."""
    font = FONT_FILE.read_bytes()
    (character_map,) = struct.unpack_from(">I", font, font.index(b"cmap") + 8)
    table = character_map + struct.unpack_from(">I", font, character_map + 8)[0]
    count = struct.unpack_from(">H", font, table + 6)[0] // 2
    ends = struct.unpack_from(f">{count}H", font, table + 14)
    starts = struct.unpack_from(f">{count}H", font, table + 16 + 2 * count)
    return {chr(code) for a, z in zip(starts, ends, strict=True) for code in range(a, z + 1)}


@cache
def drawable_characters(can_shape: bool) -> frozenset[str]:
    """Without shaping, Arabic and Hebrew would come out backwards, so they are left out."""
    return frozenset(
        character
        for character in _font_characters()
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
