"""Counting the places that running games take in a pool."""

from sqlalchemy import ColumnElement, exists, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from db.tables import games, seats


async def in_all(connection: AsyncConnection, pool: str, now: int) -> int:
    """Count the pool's running games, except those that are past their `rests_at`."""
    running = (text("running"), games.c.pool == pool)
    # There are two counts so that the index can skip resting games, of which there may be many.
    tireless = select(func.count()).where(*running, games.c.rests_at.is_(None))
    awake = select(func.count()).where(*running, games.c.rests_at > now)
    both = select(tireless.scalar_subquery() + awake.scalar_subquery())
    return await connection.scalar(both) or 0


async def of_chat(connection: AsyncConnection, pool: str, chat_id: int, empty: bool = False) -> int:
    """With `empty`, count only the games that name no person."""
    query = select(func.count()).where(games.c.chat_id == chat_id, *_running_in(pool))
    if empty:
        query = query.where(~exists().where(seats.c.game_id == games.c.id))
    return await connection.scalar(query) or 0


async def of_person(connection: AsyncConnection, pool: str, user_id: int) -> int:
    query = select(func.count()).select_from(seats.join(games)).where(seats.c.user_id == user_id)
    return await connection.scalar(query.where(*_running_in(pool))) or 0


def _running_in(pool: str) -> tuple[ColumnElement[bool], ...]:
    # These deliberately do not match the pool's index, or SQLite would scan every running game.
    return games.c.running == True, games.c.pool + "" == pool  # noqa: E712
