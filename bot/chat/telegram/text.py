"""Making people's text safe to store and to set beside other text."""

import unicodedata

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_BIDI_CONTROLS = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


def clean(text: str) -> str:
    """Drop control and text-direction characters. Return "" if nothing visible is left."""
    kept = "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and unicodedata.bidirectional(character) not in _BIDI_CONTROLS
    )
    return kept.strip() if visible(kept) else ""


def visible(text: str) -> str:
    return "".join(
        character
        for character in text
        if unicodedata.category(character)[0] not in "ZM"
        and unicodedata.category(character) not in ("Cc", "Cf")
        and character not in _BLANK_LETTERS
    )
