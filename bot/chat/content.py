"""What a message holds."""

import html
import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import PlainSerializer, PlainValidator

from bot.art import glyphs
from bot.art.paint import scene_of_kind
from bot.art.scenes import Scene
from bot.art.spare_words import spare_of
from bot.game.ids import UserId
from bot.service.matches import formats

T = TypeVar("T")
LONGEST_CAPTION = 1024
PHONE_LINE = 44
"""How many narrow letters fit in one line of a caption, on a screen 364 px wide."""


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None


Keyboard = tuple[tuple[Button, ...], ...]


def _read_scene(stored: dict[str, Any]) -> object:
    return formats.adapter(scene_of_kind(stored["kind"])).validate_python(stored)


_AS_IT_IS = PlainSerializer(lambda scene: scene, return_type=Any)


@dataclass(frozen=True, slots=True)
class Content:
    text: str
    """HTML."""
    keyboard: Keyboard = ()
    picture: Annotated[Scene, PlainValidator(_read_scene), _AS_IT_IS] | None = None
    names: tuple[UserId, ...] = ()
    """The people whom it names. If one of them is erased, an unsent notice is deleted too."""
    without_picture: str | None = None
    """The text for a chat that forbids photos, if the caption would say too little there."""

    def __post_init__(self) -> None:
        # Choose the fallback wording now, because a picture in the outbox stores only one wording.
        if self.picture is not None and not glyphs.can_shape():
            object.__setattr__(self, "picture", spare_of(self.picture))


@dataclass(frozen=True, slots=True)
class Toast:
    """The answer to a tap."""

    text: str | None = None
    url: str | None = None
    """Never together with text: Telegram Desktop would ignore the link."""
    alert: bool = False


SEEN = Toast()
"""For a command whose answer may go elsewhere or wait. The command gets a reaction."""


def in_rows(items: list[T], width: int) -> tuple[tuple[T, ...], ...]:
    return tuple(tuple(items[start : start + width]) for start in range(0, len(items), width))


def fits_caption(text: str) -> bool:
    return length(plain(text)) <= LONGEST_CAPTION


def length(text: str) -> int:
    """Counts UTF-16 units, which is never fewer than Telegram counts."""
    return len(text.encode("utf-16-le")) // 2


def lines_on_a_phone(text: str) -> int:
    """Estimate the number of lines, erring on the high side. Capitals and emoji count as wide."""
    return sum(1 + int(sum(map(_width, line)) // PHONE_LINE) for line in plain(text).split("\n"))


def _width(character: str) -> float:
    if unicodedata.category(character) in ("Cf", "Mn"):
        return 0
    if ord(character) > 0x2000:
        return 2
    if character.isupper() or character in "mw":
        return 1.7
    return 1.2 if "\u0400" <= character <= "\u04ff" else 1


def plain(text: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", text))
