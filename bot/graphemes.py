"""Cutting text without splitting what a reader sees as one character, such as a flag."""

import regex

# Unicode's own rule parts some letters that are written as one, so these keep hold of the next.
_JOINS_THE_NEXT = "|".join(
    (
        "[\u0e40-\u0e44\u0ec0-\u0ec4]",  # Thai and Lao write these vowels before their consonant.
        "[\u0a4d\u0ccd\u1039\u17d2]",  # Gurmukhi, Kannada, Burmese and Khmer stack consonants.
        "\u0dca\u200d|\u200d\u0dca",  # Sinhala joins them.
        "\u0b95\u0bcd(?=\u0bb7)|[\u0bb6\u0bb8]\u0bcd(?=\u0bb0)",  # Tamil has two ligatures.
    )
)
_GRAPHEME = regex.compile(rf"\X\p{{M}}*(?:(?<={_JOINS_THE_NEXT})(?=\p{{L}})\X\p{{M}}*)*")


def cut(text: str, longest: int) -> str:
    """Return the whole graphemes that fit in `longest` code points."""
    if len(text) <= longest:
        return text
    # With one code point too many, the last grapheme is always the first that does not fit.
    return "".join(_GRAPHEME.findall(text[: longest + 1])[:-1])
