"""Attempts at the daily puzzle, and the groups in which they count."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import (
    CompoundSelect,
    Row,
    case,
    delete,
    exists,
    func,
    insert,
    select,
    union,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import Values, move_rows, upsert
from db.tables import careers, groups, people
from db.tables.puzzles import attempts, members

FINISHED = attempts.c.score.is_not(None)


def belonging(wanted: str, **known: int) -> CompoundSelect[Any]:
    """Select a group's members or a person's groups. Members played there or used its card."""
    has_a_row = exists().where(
        members.c.chat_id == careers.c.chat_id, members.c.user_id == careers.c.user_id
    )
    return union(
        select(members.c[wanted]).filter_by(**known, left_at=None),
        # People who have a career in the group count too, unless `members` has a row for them.
        select(careers.c[wanted]).filter_by(**known).where(~has_a_row),
    )


async def attempt(connection: AsyncConnection, user_id: int, number: int) -> Row[Any] | None:
    query = select(attempts).filter_by(user_id=user_id, number=number)
    return (await connection.execute(query)).first()


async def begin(connection: AsyncConnection, user_id: int, number: int) -> None:
    await connection.execute(insert(attempts), {"user_id": user_id, "number": number})


async def finish(connection: AsyncConnection, user_id: int, number: int, figures: Values) -> None:
    theirs = update(attempts).filter_by(user_id=user_id, number=number)
    await connection.execute(theirs.values(**figures))


async def finished_numbers(connection: AsyncConnection, user_id: int) -> Sequence[Row[int, int]]:
    """The puzzles that they finished, in order, each with the count of excused dates before it."""
    query = select(attempts.c.number, attempts.c.excused).filter_by(user_id=user_id)
    return (await connection.execute(query.where(FINISHED).order_by(attempts.c.number))).all()


async def totals(connection: AsyncConnection, user_id: int) -> Row[int, int, int, int]:
    """How many they finished, their points, their best score and their latest number."""
    score = attempts.c.score
    query = select(func.count(), func.sum(score), func.max(score), func.max(attempts.c.number))
    return (await connection.execute(query.where(attempts.c.user_id == user_id, FINISHED))).one()


async def ahead_of(connection: AsyncConnection, number: int, score: int, ms: int) -> Row[int, int]:
    """How many did better, and how many finished."""
    better = (attempts.c.score > score) | ((attempts.c.score == score) & (attempts.c.ms < ms))
    query = select(func.count(case((better, 1))), func.count())
    return (await connection.execute(query.where(attempts.c.number == number, FINISHED))).one()


async def leaders(
    connection: AsyncConnection, chat_id: int, first: int, last: int, most: int, asker: int | None
) -> Sequence[Row[Any]]:
    score, ms, user_id = func.sum(attempts.c.score), func.sum(attempts.c.ms), attempts.c.user_id
    ranked = (
        select(
            user_id,
            score.label("score"),
            ms.label("ms"),
            func.count().label("played"),
            func.rank().over(order_by=(score.desc(), ms)).label("place"),
            func.row_number().over(order_by=(score.desc(), ms, user_id)).label("row"),
            func.count().over().label("total"),
        )
        .where(user_id.in_(belonging("user_id", chat_id=chat_id)))
        .where(attempts.c.number.between(first, last), FINISHED)
        .group_by(user_id)
        .subquery()
    )
    query = select(ranked, people.c.name).outerjoin(people, people.c.user_id == ranked.c.user_id)
    query = query.where((ranked.c.row <= most) | (ranked.c.user_id == asker))
    return (await connection.execute(query.order_by(ranked.c.row))).all()


async def anybody_played(connection: AsyncConnection, chat_id: int) -> bool:
    theirs = attempts.c.user_id.in_(belonging("user_id", chat_id=chat_id))
    return bool(await connection.scalar(select(exists().where(theirs, FINISHED))))


async def groups_of(connection: AsyncConnection, user_id: int) -> list[tuple[int, str]]:
    query = select(groups.c.chat_id, groups.c.title).order_by(groups.c.title, groups.c.chat_id)
    query = query.where(groups.c.chat_id.in_(belonging("chat_id", user_id=user_id)))
    return [(row.chat_id, row.title) for row in await connection.execute(query)]


async def set_members(
    connection: AsyncConnection, chat_id: int, user_ids: Iterable[int], left_at: int | None
) -> None:
    rows = [{"chat_id": chat_id, "user_id": user_id, "left_at": left_at} for user_id in user_ids]
    await upsert(connection, members, rows)


async def move_members(connection: AsyncConnection, old: int, new: int) -> None:
    await move_rows(connection, members, old, new)


async def erase(connection: AsyncConnection, user_id: int) -> None:
    for table in (attempts, members):
        await connection.execute(delete(table).filter_by(user_id=user_id))
