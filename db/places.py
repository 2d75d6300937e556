"""Counting the places that running games take in a pool."""

from sqlalchemy import ColumnElement, exists, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from db.tables import games, seats


async def in_all(connection: AsyncConnection, pool: str, now: int) -> int:
    """Without those that are resting."""
    running = (text("running"), games.c.pool == pool)
    # Apart, so that the index skips the resting ones, which may be many.
    tireless = select(func.count()).where(*running, games.c.rests_at.is_(None))
    awake = select(func.count()).where(*running, games.c.rests_at > now)
    both = select(tireless.scalar_subquery() + awake.scalar_subquery())
    return await connection.scalar(both) or 0


async def of_chat(connection: AsyncConnection, pool: str, chat_id: int) -> int:
    query = select(func.count()).where(games.c.chat_id == chat_id, *_running_in(pool))
    return await connection.scalar(query) or 0


async def of_person(connection: AsyncConnection, pool: str, user_id: int) -> int:
    query = select(func.count()).select_from(seats.join(games)).where(seats.c.user_id == user_id)
    return await connection.scalar(query.where(*_running_in(pool))) or 0


async def of_nobody(connection: AsyncConnection, pool: str, chat_id: int) -> int:
    """A chat's games that name no person."""
    query = select(func.count()).where(games.c.chat_id == chat_id, *_running_in(pool))
    seated = exists().where(seats.c.game_id == games.c.id)
    return await connection.scalar(query.where(~seated)) or 0


def _running_in(pool: str) -> tuple[ColumnElement[bool], ...]:
    # Not spelt as the pool's index is, so that SQLite does not walk through everyone's games.
    return games.c.running == True, games.c.pool + "" == pool  # noqa: E712
