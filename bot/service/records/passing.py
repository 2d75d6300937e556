"""The replies in each group that the bot will delete again. A subject has at most one."""

from bot.game.ids import ChatId
from bot.game.waits import HOUR, SECOND
from bot.service.unit_of_work import UnitOfWork
from db import passing_messages

JOB = "passing messages"
FLEETING = 30 * SECOND
DELETABLE_FOR = 48 * HOUR
AT_ONCE = 20


async def on_show(work: UnitOfWork, chat_id: ChatId, subject: str) -> int | None:
    return await passing_messages.message_on(work.connection, chat_id, subject)


async def note(
    work: UnitOfWork, chat_id: ChatId, subject: str, message_id: int, *, fleeting: bool
) -> None:
    now = work.clock.now()
    row = {"chat_id": chat_id, "subject": subject, "message_id": message_id, "posted_at": now}
    row["clear_at"] = now + FLEETING if fleeting else None
    await passing_messages.save(work.connection, row)
    if fleeting:
        work.changes.jobs.add(JOB)


async def take_due(work: UnitOfWork) -> tuple[list[tuple[ChatId, int]], int | None]:
    """Returns some of the messages whose time is up, and when the next one is due."""
    due = await passing_messages.due(work.connection, work.clock.now(), AT_ONCE)
    for chat_id, message_id in due:
        await passing_messages.forget(work.connection, chat_id=chat_id, message_id=message_id)
    taken = [(ChatId(chat_id), message_id) for chat_id, message_id in due]
    return taken, await passing_messages.next_due(work.connection)


async def prune(work: UnitOfWork) -> None:
    await passing_messages.prune(work.connection, work.clock.now() - DELETABLE_FOR)


async def forget_all(work: UnitOfWork) -> None:
    await passing_messages.forget(work.connection)
