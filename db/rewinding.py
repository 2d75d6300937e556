"""Setting back the times that are stored in columns."""

from collections.abc import Sequence

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.games import ON_SHOW
from db.tables import downtimes, games, heartbeat, inbox, metadata, outages, schedules
from db.tables.crowns import crowns

_TIMELINE = (*outages.c, heartbeat.c.at, heartbeat.c.clock, inbox.c.stamp, games.c.set_aside_at)
"""Running games are measured against these, so they all move by the same amount as the games."""


async def games_to_rewind(connection: AsyncConnection, now: int) -> Sequence[str]:
    query = select(games.c.id).where(ON_SHOW | (games.c.finished_at > now))
    return (await connection.scalars(query)).all()


async def chats_with_schedules(connection: AsyncConnection) -> Sequence[int]:
    return (await connection.scalars(select(schedules.c.chat_id).distinct())).all()


async def delete_crowns(connection: AsyncConnection, from_month: str) -> None:
    await connection.execute(delete(crowns).where(crowns.c.period >= from_month))


async def set_back(connection: AsyncConnection, by: int, now: int) -> None:
    """Any other time that lies in the future becomes now. Games and schedules are the caller's."""
    for column in _TIMELINE:
        await connection.execute(update(column.table).values({column: column - by}))
    await connection.execute(delete(downtimes).where(downtimes.c.ended_at > now))
    for table in set(metadata.sorted_tables) - {games, schedules}:
        for column in table.c:
            if column.name.endswith("_at"):
                await connection.execute(update(table).where(column > now).values({column: now}))
