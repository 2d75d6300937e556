"""The tour's pictures, and where the painter writes each of their words."""

from dataclasses import fields, is_dataclass
from typing import NamedTuple
from unittest.mock import patch

from bot.art import glyphs, jpeg, text
from bot.art.paint import paint
from tests.chat.wording.tour import tour


class Place(NamedTuple):
    size: int
    width: int
    lines: int


def texts_in(value):
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    if isinstance(value, tuple):
        return [words for part in value for words in texts_in(part)]
    return [value] if isinstance(value, str) else []


def pictures_of(language):
    """As few as show each message in each kind of picture, the fullest first."""
    sources, chosen, met = tour().sources[language], [], set()
    scenes = filter(None, (shown.content.picture for shown in tour().shown[language]))
    for scene in sorted(scenes, key=lambda scene: -len(texts_in(scene))):
        keys = {(scene.kind, sources[words][0]) for words in texts_in(scene) if words in sources}
        if keys - met:
            met |= keys
            chosen.append(scene)
    return chosen


def places_in(scene):
    """Each text with its place."""
    found, lettering = set(), text.lettering

    def noting(words, size, width, lines, align):
        found.add((words, Place(size, width, lines)))
        return lettering(words, size, width, lines, align)

    with (
        patch.object(text, "lettering", noting),
        patch.object(jpeg, "_save", lambda *_, **__: b""),
    ):
        paint(scene)
    return found


def cut_short(words, place):
    """What is left of the words if they do not fit their place, and otherwise None."""
    whole = glyphs.drawable(words)
    lines, _ = text._fit(whole, *place)
    drawn = " ".join(line.removeprefix(glyphs.RIGHT_TO_LEFT_MARK) for line in lines)
    return None if drawn == whole.removeprefix(glyphs.RIGHT_TO_LEFT_MARK) else drawn
