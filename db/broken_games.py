"""Games that were set aside because they broke. The `phase` column marks them."""

from collections.abc import Collection, Sequence

from sqlalchemy import RowMapping, delete, func, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.tables import IS_ASIDE, games, seats

SET_ASIDE, TO_RETRY = PHASES = ("set_aside", "to_retry")
IDLE = {"due_at": None, "undelivered": False, "running": False}
"""With these values a game has no deadline, sends nothing, and leaves its chat free."""


async def row_of(connection: AsyncConnection, game_id: str) -> RowMapping | None:
    return (await connection.execute(select(games).filter_by(id=game_id))).mappings().first()


async def seated_at(connection: AsyncConnection, game_id: str) -> Sequence[int]:
    query = select(seats.c.user_id).filter_by(game_id=game_id).order_by(seats.c.user_id)
    return (await connection.scalars(query)).all()


async def set_aside(connection: AsyncConnection, game_id: str, at: int) -> None:
    aside = IDLE | {"phase": SET_ASIDE, "set_aside_at": at}
    await connection.execute(update(games).filter_by(id=game_id).values(aside))


async def phases(connection: AsyncConnection) -> dict[str, str]:
    """Returns the phase of each game that is set aside, by its id."""
    query = select(games.c.id, games.c.phase).where(text(IS_ASIDE)).order_by(games.c.id)
    return {row.id: row.phase for row in await connection.execute(query)}


async def count(connection: AsyncConnection) -> int:
    return await connection.scalar(select(func.count(games.c.id)).where(text(IS_ASIDE))) or 0


async def mark(connection: AsyncConnection, game_ids: Collection[str], phase: str) -> None:
    still_aside = update(games).where(games.c.id.in_(game_ids), text(IS_ASIDE))
    await connection.execute(still_aside.values(phase=phase))


async def discard(connection: AsyncConnection, game_ids: Collection[str]) -> None:
    await connection.execute(delete(games).where(games.c.id.in_(game_ids), text(IS_ASIDE)))
