"""Copying one database into another.

The tables are read from the database itself, so this works at any revision, and a new table or
column needs no change here.
"""

from collections.abc import Callable, Sequence

from sqlalchemy import MetaData, Table, delete, func, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.schema import DropTable

from db.tables import metadata

ROWS_AT_ONCE = 1000


async def all_tables(connection: AsyncConnection) -> list[Table]:
    """Every table but Alembic's own, each after those that it refers to."""
    found = MetaData()
    await connection.run_sync(found.reflect)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


async def own_tables(connection: AsyncConnection, from_newer_release: bool) -> list[Table]:
    """Leaves out any tables that the host keeps in the same database.

    A newer release's tables are recognised by the way that we name primary keys.
    """
    return [
        table
        for table in await all_tables(connection)
        if table.name in metadata.tables
        or (from_newer_release and table.primary_key.name == f"pk_{table.name}")
    ]


async def count_rows(connection: AsyncConnection, tables: Sequence[Table]) -> dict[str, int]:
    return {
        table.name: await connection.scalar(select(func.count()).select_from(table)) or 0
        for table in tables
    }


async def has_been_used(connection: AsyncConnection, tables: Sequence[Table]) -> bool:
    """Whether any row belongs to a person or a chat.

    A bot that was started and never used has stored only notes about itself. Those have no such
    id, or the id 0.
    """
    ids = (c for table in tables for c in table.columns if c.name in ("user_id", "chat_id"))
    for column in ids:
        if await connection.scalar(select(column).where(column != 0).limit(1)):
            return True
    return False


async def allow_pauses(connection: AsyncConnection) -> None:
    """Postgres cuts a leader off after a few silent seconds. Reading a big source takes longer."""
    if connection.dialect.name == "postgresql":
        await connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = '5min'"))


async def drop_tables(connection: AsyncConnection, tables: Sequence[Table]) -> None:
    # A backup reads this table first. Dropping it first waits for any backup that is under way.
    await connection.execute(text("DROP TABLE IF EXISTS alembic_version"))
    for table in reversed(tables):
        await connection.execute(DropTable(table))


async def copy_rows(
    source: AsyncConnection,
    target: AsyncConnection,
    tables: Sequence[Table],
    on_copied: Callable[[int], None],
) -> None:
    """Fills the target's newly made tables from the source, which has the same revision."""
    # A migration may have put in rows of its own, which the source has too.
    for table in reversed(tables):
        await target.execute(delete(table))
    for table in tables:
        async with source.stream(select(table)) as result:
            async for rows in result.mappings().partitions(ROWS_AT_ONCE):
                await target.execute(insert(table), [dict(row) for row in rows])
                on_copied(len(rows))
        serial = table.autoincrement_column
        if serial is not None and target.dialect.name == "postgresql":
            # Unlike SQLite, Postgres would hand out the copied ids again.
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            await target.execute(select(func.setval(sequence, func.max(serial))))
