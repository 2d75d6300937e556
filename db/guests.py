"""The players of a game for a crowd, who are stored in a row each."""

from collections.abc import Collection, Sequence
from functools import cache

from sqlalchemy import Executable, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db import direct
from db.statements import Values, one_of, upsert
from db.tables import guests

_OF_GAME = select(guests.c.state).where(guests.c.game_id == bindparam("game_id"))


async def of_game(connection: AsyncConnection, game_id: str) -> Sequence[str]:
    return (await connection.scalars(_OF_GAME, {"game_id": game_id})).all()


async def at_seats(
    connection: AsyncConnection, game_id: str, seats: Collection[int]
) -> Sequence[str]:
    query = _OF_GAME.where(guests.c.seat.in_(seats))
    return (await connection.scalars(query, {"game_id": game_id})).all()


async def among(
    connection: AsyncConnection, game_id: str, user_ids: Collection[int]
) -> Sequence[str]:
    wanted = {"game_id": game_id, "user_ids": list(user_ids)}
    rows = await direct.run(connection, _among(connection.dialect.name), wanted)
    return [state for (state,) in rows]


@cache
def _among(dialect: str) -> Executable:
    return _OF_GAME.where(one_of(dialect, guests.c.user_id, "user_ids"))


async def save(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await upsert(connection, guests, rows)
