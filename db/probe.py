"""Finding out whether a database can be written to and migrated, and how far away it is."""

import os
import statistics
import time

from sqlalchemy import delete, insert, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.tables import games, inbox, metadata, outbox

FILLER_BYTES = 256 * 1024

_OUR_TABLES = """
    FROM pg_class WHERE relkind = 'r' AND pg_table_is_visible(oid) AND relname = ANY(:names)
"""
_CANNOT_BE_WRITTEN = f"""
    SELECT min(relname) {_OUR_TABLES} AND NOT (
        has_table_privilege(oid, 'SELECT') AND has_table_privilege(oid, 'INSERT')
        AND has_table_privilege(oid, 'UPDATE') AND has_table_privilege(oid, 'DELETE')
    )
"""
_OWNED_BY_ANOTHER = f"SELECT min(relname) {_OUR_TABLES} AND NOT pg_has_role(relowner, 'USAGE')"
_CAN_CREATE = "SELECT has_schema_privilege(current_schema(), 'CREATE')"


async def round_trip_ms(connection: AsyncConnection) -> float:
    times = []
    for _ in range(7):
        start = time.perf_counter()
        await connection.execute(text("SELECT 1"))
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


async def why_postgres_cannot_write(connection: AsyncConnection) -> str | None:
    if await connection.scalar(text("SHOW transaction_read_only")) == "on":
        return "the database is read-only, as a replica is"
    if table := await connection.scalar(text(_CANNOT_BE_WRITTEN), {"names": [*metadata.tables]}):
        return f"this role may not read and write the table {table}"
    return None


async def why_postgres_cannot_migrate(connection: AsyncConnection) -> str | None:
    if not await connection.scalar(text(_CAN_CREATE)):
        return "this role may not create tables"
    if table := await connection.scalar(text(_OWNED_BY_ANOTHER), {"names": [*metadata.tables]}):
        return f"another role owns the table {table}"
    return None


async def try_writing(connection: AsyncConnection) -> None:
    """Writes rows and deletes them again. One is large, as a full disk still takes small writes."""
    # The filler is random so that Postgres cannot compress it.
    filler = os.urandom(FILLER_BYTES // 2).hex()
    await connection.execute(insert(outbox).values(id=0, chat_id=0, created_at=0, body=filler))
    await connection.execute(delete(outbox).filter_by(id=0))
    row = {"id": 0, "fingerprint": "", "update_id": 0, "stamp": 0, "pending": False, "failures": 0}
    await connection.execute(insert(inbox).values(row))
    await connection.execute(delete(inbox).filter_by(id=0))
    any_game = select(games.c.id).where(text("running")).limit(1)
    await connection.execute(
        update(games).where(games.c.id.in_(any_game)).values(state=games.c.state)
    )
