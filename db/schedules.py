"""Schedules, and when each is next due."""

from collections.abc import Collection, Sequence

from sqlalchemy import RowMapping, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import Values, move_rows, upsert
from db.tables import people, schedules


async def of_chat(connection: AsyncConnection, chat_id: int) -> Sequence[RowMapping]:
    query = select(schedules).filter_by(chat_id=chat_id)
    return (await connection.execute(query)).mappings().all()


async def of_followers(
    connection: AsyncConnection, chat_id: int, among: Collection[int] | None
) -> Sequence[RowMapping]:
    """The schedules of the people who have this group's time zone in place of their own."""
    followers = select(people.c.user_id).filter_by(played_from=chat_id, zone=None)
    if among is not None:
        followers = followers.where(people.c.user_id.in_(among))
    query = select(schedules).where(schedules.c.chat_id.in_(followers))
    return (await connection.execute(query)).mappings().all()


async def next_due(connection: AsyncConnection) -> int | None:
    at: int | None = await connection.scalar(select(func.min(schedules.c.due_at)))
    return at


async def due(
    connection: AsyncConnection, now: int, most: int, first: Collection[str]
) -> Sequence[tuple[int, str]]:
    """The chat and kind of due schedules. The kinds in `first` go before the rest.

    The oldest go first, and among those whichever has been without a post for longest. Each query
    follows an index, so its cost does not grow with the number that are due.
    """
    query = select(schedules.c.chat_id, schedules.c.kind).where(schedules.c.due_at <= now)
    query = query.order_by(schedules.c.due_at, schedules.c.delivered_at).limit(most)
    for some in (*(query.where(schedules.c.kind == kind) for kind in first), query):
        if rows := (await connection.execute(some)).all():
            return [(row.chat_id, row.kind) for row in rows]
    return ()


async def note_delivery(connection: AsyncConnection, chat_id: int, kind: str, at: int) -> None:
    theirs = update(schedules).filter_by(chat_id=chat_id, kind=kind)
    await connection.execute(theirs.values(delivered_at=at))


async def save(connection: AsyncConnection, row: Values) -> None:
    await upsert(connection, schedules, [row])


async def remove(connection: AsyncConnection, chat_id: int, kind: str | None = None) -> None:
    theirs = delete(schedules).filter_by(chat_id=chat_id)
    await connection.execute(theirs if kind is None else theirs.filter_by(kind=kind))


async def move(connection: AsyncConnection, old: int, new: int, link: str | None) -> None:
    """Move a chat's schedules. If the new chat already has one of the same kind, that one stays."""
    await connection.execute(update(schedules).filter_by(chat_id=old).values(link=link))
    await move_rows(connection, schedules, old, new)
