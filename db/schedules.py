"""Schedules, and when each is next due."""

from collections.abc import Collection, Sequence

from sqlalchemy import RowMapping, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import Values, move_rows, upsert
from db.tables import schedules


async def of_chat(connection: AsyncConnection, chat_id: int) -> Sequence[RowMapping]:
    query = select(schedules).filter_by(chat_id=chat_id)
    return (await connection.execute(query)).mappings().all()


async def next_due(connection: AsyncConnection) -> int | None:
    at: int | None = await connection.scalar(select(func.min(schedules.c.due_at)))
    return at


async def due(
    connection: AsyncConnection, now: int, most: int, first: Collection[str]
) -> Sequence[tuple[int, str]]:
    """The chat and kind of due schedules, oldest first. The kinds in `first` go before the rest."""
    key = schedules.c.chat_id, schedules.c.kind
    query = select(*key).where(schedules.c.due_at <= now)
    query = query.order_by(schedules.c.kind.not_in(first), schedules.c.due_at, *key).limit(most)
    return [(row.chat_id, row.kind) for row in await connection.execute(query)]


async def save(connection: AsyncConnection, row: Values) -> None:
    await upsert(connection, schedules, [row])


async def remove(connection: AsyncConnection, chat_id: int, kind: str | None = None) -> None:
    theirs = delete(schedules).filter_by(chat_id=chat_id)
    await connection.execute(theirs if kind is None else theirs.filter_by(kind=kind))


async def move(connection: AsyncConnection, old: int, new: int, link: str | None) -> None:
    """Move a chat's schedules. If the new chat already has one of the same kind, that one stays."""
    await connection.execute(update(schedules).filter_by(chat_id=old).values(link=link))
    await move_rows(connection, schedules, old, new)
