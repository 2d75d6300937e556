"""Attempts at the daily puzzle, and the groups in which they count."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row, case, delete, exists, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db import members
from db.statements import Values
from db.tables import groups, people
from db.tables.puzzles import attempts

FINISHED = attempts.c.score.is_not(None)
TIMED = attempts.c.ms.is_not(None)


async def attempt(connection: AsyncConnection, user_id: int, number: int) -> Row[Any] | None:
    query = select(attempts).filter_by(user_id=user_id, number=number)
    return (await connection.execute(query)).first()


async def begin(connection: AsyncConnection, row: Values) -> None:
    await connection.execute(insert(attempts), row)


async def take_back(connection: AsyncConnection, user_id: int, number: int) -> None:
    await connection.execute(delete(attempts).filter_by(user_id=user_id, number=number))


async def finish(connection: AsyncConnection, user_id: int, number: int, figures: Values) -> None:
    theirs = update(attempts).filter_by(user_id=user_id, number=number)
    await connection.execute(theirs.values(**figures))


async def history(
    connection: AsyncConnection, user_id: int
) -> Sequence[Row[int, str | None, int | None, int | None, bool]]:
    """All of their attempts in order of date, without the figures."""
    wanted = attempts.c.number, attempts.c.zone, attempts.c.begun_at, attempts.c.excused
    query = select(*wanted, FINISHED.label("finished")).where(attempts.c.user_id == user_id)
    return (await connection.execute(query.order_by(attempts.c.number))).all()


async def scores(connection: AsyncConnection, user_id: int, numbers: range) -> dict[int, int]:
    """Their score in each of those puzzles that they finished."""
    query = select(attempts.c.number, attempts.c.score).where(attempts.c.user_id == user_id)
    query = query.where(attempts.c.number.between(numbers[0], numbers[-1]), FINISHED)
    return {row.number: row.score for row in await connection.execute(query)}


async def totals(connection: AsyncConnection, user_id: int) -> Row[int, int, int, int]:
    """How many they finished, their points, their best score and their latest number."""
    score = attempts.c.score
    query = select(func.count(), func.sum(score), func.max(score), func.max(attempts.c.number))
    return (await connection.execute(query.where(attempts.c.user_id == user_id, FINISHED))).one()


async def ahead_of(connection: AsyncConnection, number: int, score: int, ms: int) -> Row[int, int]:
    """How many did better, and how many are ranked."""
    better = (attempts.c.score > score) | ((attempts.c.score == score) & (attempts.c.ms < ms))
    query = select(func.count(case((better, 1))), func.count())
    return (await connection.execute(query.where(attempts.c.number == number, TIMED))).one()


async def leaders(
    connection: AsyncConnection, chat_id: int, first: int, last: int, most: int, asker: int | None
) -> Sequence[Row[Any]]:
    """Attempts with no time are summed apart, and come after the others."""
    score, ms, user_id = func.sum(attempts.c.score), func.sum(attempts.c.ms), attempts.c.user_id
    best_first = score.desc(), ms
    ranked = (
        select(
            user_id,
            score.label("score"),
            ms.label("ms"),
            func.count().label("played"),
            func.rank().over(partition_by=TIMED, order_by=best_first).label("place"),
            func.row_number()
            .over(partition_by=TIMED, order_by=(*best_first, user_id))
            .label("row"),
            func.count().over().label("total"),
        )
        .where(user_id.in_(members.people_in(chat_id)))
        .where(attempts.c.number.between(first, last), FINISHED)
        .group_by(user_id, TIMED)
        .subquery()
    )
    query = select(ranked, people.c.name).outerjoin(people, people.c.user_id == ranked.c.user_id)
    query = query.where((ranked.c.row <= most) | (ranked.c.user_id == asker))
    return (await connection.execute(query.order_by(ranked.c.ms.is_(None), ranked.c.row))).all()


async def anybody_played(connection: AsyncConnection, chat_id: int) -> bool:
    theirs = attempts.c.user_id.in_(members.people_in(chat_id))
    return bool(await connection.scalar(select(exists().where(theirs, FINISHED))))


async def groups_of(connection: AsyncConnection, user_id: int) -> list[tuple[int, str]]:
    query = select(groups.c.chat_id, groups.c.title).order_by(groups.c.title, groups.c.chat_id)
    query = query.where(groups.c.chat_id.in_(members.groups_of(user_id)))
    return [(row.chat_id, row.title) for row in await connection.execute(query)]


async def erase(connection: AsyncConnection, user_id: int) -> None:
    await connection.execute(delete(attempts).filter_by(user_id=user_id))
