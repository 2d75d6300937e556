"""What a message holds."""

import html
import re
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import Field

from bot.art.scenes import Scene

T = TypeVar("T")
LONGEST_CAPTION = 1024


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
    plain = html.unescape(re.sub(r"<[^>]*>", "", text))
    return len(plain.encode("utf-16-le")) // 2 <= LONGEST_CAPTION
