"""Replies that the bot will delete again."""

from collections.abc import Sequence

from sqlalchemy import Row, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import Values, upsert
from db.tables.passing_messages import passing_messages as passing


async def message_on(connection: AsyncConnection, chat_id: int, subject: str) -> int | None:
    query = select(passing.c.message_id).filter_by(chat_id=chat_id, subject=subject)
    message_id: int | None = await connection.scalar(query)
    return message_id


async def save(connection: AsyncConnection, row: Values) -> None:
    await upsert(connection, passing, [row])


async def due(connection: AsyncConnection, now: int, most: int) -> Sequence[Row[int, int]]:
    """The chat and id of each message whose time is up."""
    query = select(passing.c.chat_id, passing.c.message_id).where(passing.c.clear_at <= now)
    return (await connection.execute(query.order_by(passing.c.clear_at).limit(most))).all()


async def next_due(connection: AsyncConnection) -> int | None:
    at: int | None = await connection.scalar(select(func.min(passing.c.clear_at)))
    return at


async def forget(connection: AsyncConnection, **which: int) -> None:
    await connection.execute(delete(passing).filter_by(**which))


async def prune(connection: AsyncConnection, before: int) -> None:
    await connection.execute(delete(passing).where(passing.c.posted_at < before))
