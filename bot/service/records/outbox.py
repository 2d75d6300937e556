"""The queue of notices. A notice's body is the chat layer's business."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.game.ids import ChatId, UserId
from bot.service.unit_of_work import UnitOfWork
from db import outbox

MOST_COPIES_WAITING = 3


@dataclass(frozen=True, slots=True)
class Letter:
    """A notice that is written now, to be sent when some long work is done."""

    chat_id: ChatId
    body: str
    supersedes: str | None


async def add(
    work: UnitOfWork,
    chat_id: ChatId,
    body: str,
    supersedes: str | None = None,
    urgent: bool = False,
    names: Collection[UserId] = (),
) -> None:
    """Sent once the transaction commits. Waiting notices that contain `supersedes` are dropped."""
    if supersedes is not None:
        await outbox.remove_containing(work.connection, chat_id, supersedes)
    elif await outbox.count_copies(work.connection, chat_id, body) >= MOST_COPIES_WAITING:
        return
    notice_id = await outbox.add(work.connection, chat_id, body, work.clock.now(), names)
    work.changes.notices.append((notice_id, chat_id))
    if urgent:
        work.changes.urgent_notices.add(notice_id)


async def send(work: UnitOfWork, letter: Letter) -> None:
    await add(work, letter.chat_id, letter.body, letter.supersedes, urgent=True)


async def drop_naming(work: UnitOfWork, user_id: UserId, their_chats: Collection[ChatId]) -> None:
    await outbox.remove_naming(work.connection, user_id, their_chats)


async def body_of(work: UnitOfWork, notice_id: int, chat_id: ChatId) -> str | None:
    return await outbox.body_of(work.connection, notice_id, chat_id)


async def remove(work: UnitOfWork, notice_id: int) -> None:
    await outbox.remove(work.connection, notice_id)


async def announce_waiting(work: UnitOfWork, chat_id: ChatId | None = None) -> None:
    """Tell delivery of the notices that it does not know of: one chat's, or all."""
    waiting = await outbox.waiting(work.connection, chat_id)
    work.changes.notices += [(notice_id, ChatId(chat)) for notice_id, chat in waiting]
