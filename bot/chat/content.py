"""What a message holds."""

import html
import re
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import Field

from bot.art.scenes import Scene
from bot.game.ids import UserId

T = TypeVar("T")
LONGEST_CAPTION = 1024
PHONE_LINE = 44
"""Narrow letters in one line of a caption, on a screen 364 px wide."""


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Content:
    text: str
    """HTML."""
    keyboard: Keyboard = ()
    picture: Annotated[Scene, Field(discriminator="kind")] | None = None
    names: tuple[UserId, ...] = ()
    """Whose name or id is in it. A notice that is still waiting is erased with any of them."""


@dataclass(frozen=True, slots=True)
class Toast:
    """The answer to a tap."""

    text: str | None = None
    url: str | None = None
    """Never together with text: Telegram Desktop would ignore the link."""
    alert: bool = False


def in_rows(items: list[T], width: int) -> tuple[tuple[T, ...], ...]:
    return tuple(tuple(items[start : start + width]) for start in range(0, len(items), width))


def fits_caption(text: str) -> bool:
    """Counts UTF-16 units, which is never fewer than Telegram counts."""
    return len(_plain(text).encode("utf-16-le")) // 2 <= LONGEST_CAPTION


def lines_on_a_phone(text: str) -> int:
    """An estimate that errs long: capitals and other scripts count as wide."""

    def width(line: str) -> float:
        return sum(2 if ord(c) > 0x2000 else 1.7 if c.isupper() or c in "mw" else 1 for c in line)

    return sum(1 + int(width(line) // PHONE_LINE) for line in _plain(text).split("\n"))


def _plain(text: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", text))
