"""People's bests on the ladder, and a group's board of them."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Row, delete, exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db import members
from db.statements import Values, upsert
from db.tables import groups, people
from db.tables.ladder import bests


async def of_person(connection: AsyncConnection, user_id: int) -> Sequence[Row[Any]]:
    query = select(bests).filter_by(user_id=user_id).order_by(bests.c.listens)
    return (await connection.execute(query)).all()


async def save(connection: AsyncConnection, row: Values) -> None:
    await upsert(connection, bests, [row])


async def leaders(
    connection: AsyncConnection, chat_id: int, most: int, asker: int | None
) -> Sequence[Row[Any]]:
    """Equals share a place, and whoever got there first is listed first."""
    highest = bests.c.level.desc()
    ranked = select(
        bests,
        func.rank().over(order_by=highest).label("place"),
        func.row_number().over(order_by=(highest, *bests.c["reached_at", "user_id"])).label("line"),
        func.count().over().label("total"),
    )
    board = ranked.where(_on_the_board(chat_id)).subquery()
    query = select(board, people.c.name).outerjoin(people, people.c.user_id == board.c.user_id)
    query = query.where((board.c.line <= most) | (board.c.user_id == asker))
    return (await connection.execute(query.order_by(board.c.line))).all()


async def anybody_climbed(connection: AsyncConnection, chat_id: int) -> bool:
    return bool(await connection.scalar(select(exists().where(_on_the_board(chat_id)))))


async def groups_of(connection: AsyncConnection, user_id: int) -> list[tuple[int, str]]:
    query = select(groups.c.chat_id, groups.c.title).order_by(groups.c.title, groups.c.chat_id)
    query = query.where(groups.c.chat_id.in_(members.groups_of(user_id)))
    return [(row.chat_id, row.title) for row in await connection.execute(query)]


async def erase(connection: AsyncConnection, user_id: int) -> None:
    await connection.execute(delete(bests).filter_by(user_id=user_id))


def _on_the_board(chat_id: int) -> ColumnElement[bool]:
    """A level says how short a look somebody can manage, and a listener's looks are longer."""
    return bests.c.user_id.in_(members.people_in(chat_id)) & ~bests.c.listens
