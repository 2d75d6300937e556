"""The champions of each month that has ended."""

from collections.abc import Collection, Sequence

from sqlalchemy import RowMapping, exists, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import Values, move_rows
from db.tables import groups, schedules
from db.tables.crowns import crowns


async def page_of(
    connection: AsyncConnection, chat_id: int, mode: str, but: Collection[int], skip: int, most: int
) -> Sequence[RowMapping]:
    """Newest first, leaving out the people in `but`."""
    query = select(crowns).filter_by(chat_id=chat_id, mode=mode).where(crowns.c.user_id.not_in(but))
    query = query.order_by(crowns.c.period.desc(), crowns.c.user_id).offset(skip).limit(most)
    return (await connection.execute(query)).mappings().all()


async def of_month(
    connection: AsyncConnection, chat_id: int, mode: str, month: str
) -> Sequence[RowMapping]:
    query = select(crowns).filter_by(chat_id=chat_id, mode=mode, period=month)
    return (await connection.execute(query.order_by(crowns.c.user_id))).mappings().all()


async def add(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await connection.execute(insert(crowns), rows)


async def groups_to_crown(
    connection: AsyncConnection, month: str, kind: str, after: int | None, most: int
) -> Sequence[int]:
    """In order of id, those with no crown for that month and no schedule of that kind."""
    chat_id = groups.c.chat_id
    query = select(chat_id).where(
        ~exists().where(crowns.c.chat_id == chat_id, crowns.c.period == month),
        ~exists().where(schedules.c.chat_id == chat_id, schedules.c.kind == kind),
    )
    if after is not None:
        query = query.where(chat_id > after)
    return (await connection.scalars(query.order_by(chat_id).limit(most))).all()


async def move(connection: AsyncConnection, old: int, new: int) -> None:
    """If both ids crowned somebody in one month, both keep the crown."""
    await move_rows(connection, crowns, old, new)


async def anonymise(connection: AsyncConnection, user_id: int) -> None:
    """Give their crowns to an anonymous id, so that the runner-up does not inherit them."""
    theirs = select(crowns.c.chat_id).filter_by(user_id=user_id).distinct()
    for chat_id in (await connection.scalars(theirs)).all():
        lowest = select(func.min(crowns.c.user_id)).filter_by(chat_id=chat_id)
        nobody = min(0, await connection.scalar(lowest) or 0) - 1
        held = update(crowns).filter_by(chat_id=chat_id, user_id=user_id)
        await connection.execute(held.values(user_id=nobody))
