"""Reduces any text to what the bundled fonts can draw, so that no empty box ever appears."""

import re
import unicodedata
from functools import cache
from pathlib import Path

import regex
from PIL import features

from bot.art import noto
from bot.art.spare_words import spare_of

FONT_FILE = Path(__file__).parent / "fonts" / "CookieflipRounded.ttf"
DEVANAGARI_FONT_FILE = FONT_FILE.with_name("CookieflipRoundedDevanagari.ttf")
"""Has every character of the main font as well as Devanagari, so one font can draw a whole line."""
COVERAGE_FILE = FONT_FILE.with_name("coverage.txt")
MOST_MARKS_ON_A_LETTER = 2
MOST_MARKS_ON_A_SYLLABLE = 3
MOST_MARKS_IN_BURMESE_AND_KHMER = 6
RIGHT_TO_LEFT_MARK = "\u200f"

_DEVANAGARI = re.compile("[\u0900-\u097f]")
# The scripts of India, Sri Lanka and South-East Asia, whose vowels are marks on a consonant.
_SYLLABIC = re.compile("[\u0900-\u0eff\u1000-\u109f\u1780-\u17ff]")
# Unshaped, the letters of those and of Hebrew and Arabic come out apart or in the wrong order.
_SHAPED = re.compile(f"[\u0590-\u06ff]|{_SYLLABIC.pattern}")
# One name may mix these scripts. Some keyboards give a rare character a private code.
_EAST_ASIAN = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\ue000-\uf8fe\U00020000-\U0003ffff]"
)
_BLANK = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Stands for a letter that could not be drawn, among others of its script that could.
_GAP = "\0"
# Joiners, which Persian and Sinhala spelling need, and the marks that order a right-to-left line.
_LAYOUT_CONTROLS = f"\u200c\u200d{RIGHT_TO_LEFT_MARK}\u2066\u2068\u2069"


def font_characters() -> set[str]:
    """Read the fonts' characters from a prepared list, so that the bot does not need fontTools."""
    ranges = (line.split("-") for line in COVERAGE_FILE.read_text(encoding="ascii").split())
    return {chr(code) for a, z in ranges for code in range(int(a, 16), int(z, 16) + 1)}


def needs_shaping(text: str) -> bool:
    return _SHAPED.search(text) is not None


def font_file_for(text: str) -> Path:
    return DEVANAGARI_FONT_FILE if _DEVANAGARI.search(text) else FONT_FILE


def noto_font_for(character: str) -> Path | None:
    """The font for a character that the main fonts lack, if it can be drawn on this machine."""
    if character.isascii() or character in drawable_characters(True):
        return None
    if character in _LAYOUT_CONTROLS or (needs_shaping(character) and not can_shape()):
        return None
    return noto.font_with(character)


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
    return re.sub(f"{_GAP}+", "…", _drop_missing_glyphs(text))


def drawable_name(name: str, fallback: str) -> str:
    """Return the drawable part of a name, or `fallback` if too little is left to recognise.

    A name with a letter missing from its own script might read as somebody else's, so it gives
    `fallback` too.
    """
    kept = _drop_missing_glyphs(name)
    if _GAP in kept:
        return drawable(fallback)
    letters = sum(map(str.isalnum, unicodedata.normalize("NFKC", name)))
    letters_kept = sum(map(str.isalnum, kept))
    return kept if letters_kept and letters_kept >= min(3, letters / 2) else drawable(fallback)


def _drop_missing_glyphs(text: str) -> str:
    controls = _LAYOUT_CONTROLS if can_shape() and _SHAPED.search(text) else ""
    # NFKC turns fancy letters into plain ones, but would also spoil "…" and "½".
    text = "".join(
        character if _is_known(character) else unicodedata.normalize("NFKC", character)
        for character in unicodedata.normalize("NFC", text)
    )
    judged: list[tuple[str, bool]] = []
    letter, marks_allowed = "", 0
    for character in unicodedata.normalize("NFC", text):
        if character in controls:
            is_kept = True
        elif unicodedata.category(character).startswith("M"):
            is_kept = marks_allowed > 0 and _is_known(character) and _sits_on(character, letter)
            marks_allowed -= is_kept
        else:
            is_kept = _is_known(character) or character.isspace()
            letter, marks_allowed = character, _marks_allowed_on(character) if is_kept else 0
        judged.append((character, is_kept))
    scripts = {_script(character) for character, is_kept in judged if is_kept} - {None}
    kept = (
        character if is_kept else _GAP if _script(character) in scripts else ""
        for character, is_kept in judged
    )
    return " ".join("".join(kept).split())


def _is_known(character: str) -> bool:
    return character in drawable_characters(can_shape()) or noto_font_for(character) is not None


def _sits_on(mark: str, letter: str) -> bool:
    """A vowel sign on another script's letter would be drawn on a dotted circle."""
    if _SYLLABIC.match(mark) or noto_font_for(letter):
        return _script(mark) == _script(letter)
    return True


def _script(character: str) -> str | None:
    """The script of a character that spells something, and None for a sign or a decoration."""
    if _BLANK.match(character) or unicodedata.category(character)[0] in "PS":
        return None
    if _EAST_ASIAN.match(character):
        return "CJK"
    if character.isalpha() or _SYLLABIC.match(character):
        return unicodedata.name(character, "").partition(" ")[0]
    return None


def _marks_allowed_on(character: str) -> int:
    if not character.isalpha():
        return 0
    if not _SYLLABIC.match(character):
        return MOST_MARKS_ON_A_LETTER
    is_crowded = _script(character) in ("MYANMAR", "KHMER")
    return MOST_MARKS_IN_BURMESE_AND_KHMER if is_crowded else MOST_MARKS_ON_A_SYLLABLE
