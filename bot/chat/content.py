"""What a message holds, and notices: the messages that belong to no game's screen."""

import html
import re
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import Field, TypeAdapter

from bot.art.scenes import Scene
from bot.service.work import Work
from db import outbox

T = TypeVar("T")
LONGEST_CAPTION = 1024
MOST_COPIES_WAITING = 3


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
class Notice:
    content: Content
    thread_id: int | None = None
    replaces: tuple[int, int] | None = None
    """The chat and id of a menu to edit, instead of sending."""
    silent: bool = False


_NOTICE = TypeAdapter(Notice)


def in_rows(items: list[T], width: int) -> tuple[tuple[T, ...], ...]:
    return tuple(tuple(items[start : start + width]) for start in range(0, len(items), width))


def fits_caption(text: str) -> bool:
    """Counts UTF-16 units, which is never fewer than Telegram counts."""
    plain = html.unescape(re.sub(r"<[^>]*>", "", text))
    return len(plain.encode("utf-16-le")) // 2 <= LONGEST_CAPTION


async def post(work: Work, chat_id: int, notice: Notice) -> None:
    """Sent once the transaction commits. Repeating a command piles up no more of the same reply."""
    body = _NOTICE.dump_json(notice).decode()
    if notice.replaces is None:
        copies = await outbox.count_copies(work.connection, chat_id, body)
        if copies >= MOST_COPIES_WAITING:
            return
    notice_id = await outbox.add(work.connection, chat_id, body, work.clock.now())
    work.news.notices.append((notice_id, chat_id))


def read_notice(body: str) -> Notice:
    return _NOTICE.validate_json(body)
