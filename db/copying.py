"""Copying one database into another."""

from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db import tables


async def is_empty(connection: AsyncConnection) -> bool:
    """A bot that was started and never used has left only notes of its own, which are no loss."""
    its_own = (tables.heartbeat, tables.outages, tables.memory, tables.downtimes)
    for table in tables.metadata.sorted_tables:
        rows = select(func.count()).select_from(table)
        if table is tables.schedules:
            # Its own schedule, for the month's end, belongs to no chat.
            rows = rows.where(table.c.chat_id != 0)
        if table not in its_own and await connection.scalar(rows):
            return False
    return True


async def copy_all(source: AsyncConnection, target: AsyncConnection) -> dict[str, int]:
    """Copy every table into an empty Postgres, and return the rows copied from each."""
    copied = {}
    for table in tables.metadata.sorted_tables:
        await target.execute(delete(table))
        copied[table.name] = 0
        async for rows in (await source.stream(select(table))).mappings().partitions(1000):
            await target.execute(insert(table), [dict(row) for row in rows])
            copied[table.name] += len(rows)
    for table in (tables.inbox, tables.outbox):
        sequence = func.pg_get_serial_sequence(table.name, "id")
        await target.execute(select(func.setval(sequence, func.max(table.c.id))))
    return copied
