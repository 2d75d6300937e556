"""Matching a name however it is typed."""

import unicodedata

# Letters that Unicode does not split into a base and an accent, or that keyboards swap.
_PLAIN_LETTERS = str.maketrans(
    dict(zip("łøđðħŧıəґ", "loddhtieг", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th"}
    | {"ي": "ی", "ى": "ی", "ك": "ک", "ة": "ه"}
    | {"ँ": "ं", "ॉ": "ा"}
    | dict.fromkeys("ـʻʼʾʿ`")
)


def loosely(name: str) -> str:
    """Drop case, accents, spaces and punctuation.

    The index of places is stored in this form, so rebuild it after any change here.
    """
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN_LETTERS)
    return "".join(
        letter
        for letter in letters
        if unicodedata.category(letter)[0] not in "CPZ" and not unicodedata.combining(letter)
    )
