"""Cutting text without splitting what a reader sees as one character, such as a flag."""

import regex

_GRAPHEME = regex.compile(r"\X")


def cut(text: str, longest: int) -> str:
    """Return the whole graphemes that fit in `longest` code points."""
    if len(text) <= longest:
        return text
    # With one code point too many, the last grapheme is always the first that does not fit.
    return "".join(_GRAPHEME.findall(text[: longest + 1])[:-1])
