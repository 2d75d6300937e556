"""Counting games and who played them. No game's state is parsed, so none can spoil the count."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, case, exists, func, inspect, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from db.tables import games, guests, seats


async def games_by_mode(connection: AsyncConnection, won_mark: str) -> list[tuple[Any, ...]]:
    """Mode, whether in a private chat, and how many were begun, are running, ended, were won."""
    over = games.c.finished_at.is_not(None)
    won = over & games.c.state.contains(won_mark, autoescape=True)
    private = (games.c.chat_id > 0).label("private")
    counts = (func.count(), _count(games.c.running), _count(over), _count(won))
    query = select(games.c.mode, private, *counts).where(games.c.started)
    return [tuple(row) for row in await connection.execute(query.group_by(games.c.mode, "private"))]


async def groups(
    connection: AsyncConnection, week_ago: int, fortnight_ago: int, guest_modes: Collection[str]
) -> Sequence[int]:
    played = select(games.c.chat_id).where(games.c.chat_id < 0).group_by(games.c.chat_id)
    if await _has_guests(connection):
        # A scheduled game begins even if nobody joins it, and such a game is not counted.
        attended = exists().where(guests.c.game_id == games.c.id)
        played = played.where(games.c.mode.not_in(guest_modes) | attended)
    return await _by_week(connection, played, week_ago, fortnight_ago)


async def players(connection: AsyncConnection, week_ago: int, fortnight_ago: int) -> Sequence[int]:
    places = [select(seats.c.game_id, seats.c.user_id)]
    if await _has_guests(connection):
        places.append(select(guests.c.game_id, guests.c.user_id).where(guests.c.user_id > 0))
    each = union_all(*places).subquery()
    played = select(each.c.user_id).join(games, games.c.id == each.c.game_id)
    # A game in somebody's private chat may name a rival, who is not playing it.
    played = played.where((games.c.chat_id < 0) | (games.c.chat_id == each.c.user_id))
    played = played.group_by(each.c.user_id)
    return await _by_week(connection, played, week_ago, fortnight_ago)


async def _has_guests(connection: AsyncConnection) -> bool:
    """The database may not have been migrated yet, and the first release had no such table."""
    return await connection.run_sync(lambda opened: inspect(opened).has_table(guests.name))


async def _by_week(
    connection: AsyncConnection, played: Select[Any], week_ago: int, fortnight_ago: int
) -> Sequence[int]:
    """How many played ever, in the last week, in the week before, and in both."""
    ended = games.c.finished_at
    each = (
        played.where(games.c.started)
        .add_columns(
            _count(games.c.running | (ended >= week_ago)).label("lately"),
            _count((ended >= fortnight_ago) & (ended < week_ago)).label("earlier"),
        )
        .subquery()
    )
    lately, earlier = each.c.lately > 0, each.c.earlier > 0
    query = select(func.count(), _count(lately), _count(earlier), _count(lately & earlier))
    return tuple((await connection.execute(query.select_from(each))).one())


def _count(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))
