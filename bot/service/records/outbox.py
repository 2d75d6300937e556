"""The queue of notices waiting to be sent. Only the chat layer reads a notice's body."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from bot.game.ids import ChatId, UserId
from bot.game.waits import Moment
from bot.service.unit_of_work import Reason, UnitOfWork
from db import outbox

MOST_COPIES_WAITING = 3


@dataclass(frozen=True, slots=True)
class OutboxEntry:
    """A serialised notice. It can be stored, and queued later when a long job has finished."""

    chat_id: ChatId
    body: str
    edits: str | None = None
    """The message that it edits. It replaces any waiting edit of the same message."""
    subject: str | None = None
    """What it shows. Unless it is an edit, it replaces waiting notices with the same subject."""


async def add(
    work: UnitOfWork,
    entry: OutboxEntry,
    reason: Reason,
    *,
    deletes: bool = False,
    names: Collection[UserId] = (),
) -> None:
    """Queue a notice, which is sent once the transaction commits."""
    connection, chat_id = work.connection, entry.chat_id
    if entry.edits is not None:
        await outbox.remove(connection, chat_id=chat_id, edits=entry.edits)
    elif entry.subject is not None:
        await outbox.remove(connection, chat_id=chat_id, subject=entry.subject)
    elif await outbox.count_copies(connection, chat_id, entry.body) >= MOST_COPIES_WAITING:
        return
    row = asdict(entry) | {"reason": reason.value}
    notice_id = await outbox.add(connection, row, work.clock.now(), names)
    work.changes.notices.append((notice_id, chat_id, reason))
    if deletes:
        work.changes.deletions.add(notice_id)


async def body_of(work: UnitOfWork, notice_id: int, chat_id: ChatId) -> str | None:
    return await outbox.body_of(work.connection, notice_id, chat_id)


async def remove(work: UnitOfWork, notice_id: int) -> None:
    await outbox.remove(work.connection, id=notice_id)


async def has_any_since(work: UnitOfWork, chat_id: ChatId, since: Moment) -> bool:
    return bool(await outbox.waiting(work.connection, chat_id, since))


async def count_answers(work: UnitOfWork, since: Moment) -> int:
    return await outbox.count_since(work.connection, Reason.ANSWER.value, since)


async def announce_waiting(work: UnitOfWork, chat_id: ChatId | None = None) -> None:
    """Tell delivery about the waiting notices of one chat, or of every chat."""
    waiting = await outbox.waiting(work.connection, chat_id)
    work.changes.notices += [(it, ChatId(chat), Reason(reason)) for it, chat, reason in waiting]
