"""The heartbeat, and the gaps found in it."""

from sqlalchemy import delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db import tables
from db.statements import upsert
from db.tables import games, heartbeat, inbox, outages

SHORTEST_DOWNTIME = 60_000


async def last_beat(connection: AsyncConnection) -> int | None:
    at: int | None = await connection.scalar(select(heartbeat.c.at))
    return at


async def beat(connection: AsyncConnection, at: int, clock: int) -> None:
    await upsert(connection, heartbeat, [{"id": 1, "at": at, "clock": clock}])


async def latest_reading(connection: AsyncConnection) -> int:
    """Return the latest time that the bot's clock is known to have reached."""
    columns = (heartbeat.c.at, heartbeat.c.clock, inbox.c.stamp, outages.c.ended_at)
    latest = select(*(select(func.max(column)).scalar_subquery() for column in columns))
    return max(at or 0 for at in (await connection.execute(latest)).one())


async def add_outage(connection: AsyncConnection, began_at: int, ended_at: int) -> None:
    row = {"began_at": began_at, "ended_at": ended_at}
    await upsert(connection, outages, [row])
    if ended_at - began_at >= SHORTEST_DOWNTIME:
        await upsert(connection, tables.downtimes, [row])


async def downtimes(connection: AsyncConnection) -> list[tuple[int, int]]:
    rows = await connection.execute(select(tables.downtimes))
    return [(row.began_at, row.ended_at) for row in rows]


async def prune_downtimes(connection: AsyncConnection, before: int) -> None:
    await connection.execute(delete(tables.downtimes).where(tables.downtimes.c.ended_at < before))


async def all_outages(connection: AsyncConnection) -> list[tuple[int, int]]:
    rows = await connection.execute(select(outages).order_by(outages.c.ended_at))
    return [(row.began_at, row.ended_at) for row in rows]


async def prune_outages(connection: AsyncConnection, now: int) -> int:
    """Delete the outages that every game has made up for, and return the cut-off time."""
    oldest = select(func.min(games.c.outage_seen)).where(games.c.due_at.is_not(None))
    seen: int | None = await connection.scalar(oldest)
    seen = now if seen is None else seen
    await connection.execute(delete(outages).where(outages.c.ended_at <= seen))
    return seen
