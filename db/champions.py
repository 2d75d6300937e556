"""Each month's champions: those stored in `crowns`, or else the leaders on points."""

from collections.abc import Collection, Sequence

from sqlalchemy import RowMapping, Subquery, func, null, select, union_all, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.scores import BY_POINTS
from db.statements import move_rows
from db.tables import standings
from db.tables.crowns import crowns

_SHARED = ("period", "user_id", "games", "wins")


async def before(
    connection: AsyncConnection, chat_id: int, mode: str, month: str, skip: int, most: int
) -> Sequence[RowMapping]:
    """Newest first. `points` is None for a stored crown."""
    every = _champions(chat_id, mode)
    query = select(every).where(every.c.period < month)
    query = query.order_by(every.c.period.desc(), every.c.user_id).offset(skip).limit(most)
    return (await connection.execute(query)).mappings().all()


async def of_month(
    connection: AsyncConnection, chat_id: int, mode: str, month: str
) -> Sequence[RowMapping]:
    every = _champions(chat_id, mode)
    query = select(every).where(every.c.period == month).order_by(every.c.user_id)
    return (await connection.execute(query)).mappings().all()


def _champions(chat_id: int, mode: str) -> Subquery:
    place = func.rank().over(partition_by=standings.c.period, order_by=BY_POINTS).label("place")
    scorers = select(standings, place).filter_by(chat_id=chat_id, mode=mode)
    ranked = scorers.where(standings.c.points > 0).subquery()
    stored = select(*crowns.c[_SHARED], null()).filter_by(chat_id=chat_id, mode=mode)
    decided = select(crowns.c.period).filter_by(chat_id=chat_id, mode=mode)
    leading = select(*ranked.c[_SHARED], ranked.c.points)
    leading = leading.where(ranked.c.place == 1, ranked.c.period.not_in(decided))
    return union_all(leading, stored).subquery()


async def groups_that_played(
    connection: AsyncConnection, month: str, modes: Collection[str], after: int | None, most: int
) -> Sequence[int]:
    chat_id = standings.c.chat_id
    query = select(chat_id).filter_by(period=month).where(standings.c.mode.in_(modes), chat_id < 0)
    if after is not None:
        query = query.where(chat_id > after)
    return (await connection.scalars(query.distinct().order_by(chat_id).limit(most))).all()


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
