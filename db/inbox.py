"""Updates as they came from Telegram."""

from collections.abc import Collection, Sequence
from functools import cache

from sqlalchemy import Update, delete, func, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db import blocks, direct
from db.leadership import INBOX_CHANNEL
from db.statements import Values, insert_into, one_of
from db.tables import inbox

# SQLite uses a partial index only if the condition is spelt the same way.
_IS_PENDING = text("pending")


_GIVEN = ("fingerprint", "update_id", "stamp", "payload")
# The same statement finds the blocked senders, as rows with no fingerprint, to save a round trip.
_STORE_COLUMNS = text(
    f"WITH stored AS (INSERT INTO inbox ({', '.join(_GIVEN)}, pending, failures)"
    " SELECT given.*, true, 0 FROM set_config('synchronous_commit', 'off', true), unnest("
    "CAST(:fingerprint AS text[]), CAST(:update_id AS bigint[]), CAST(:stamp AS bigint[]),"
    " CAST(:payload AS text[])) given ON CONFLICT DO NOTHING RETURNING fingerprint, id)"
    " SELECT * FROM stored UNION ALL"
    " SELECT NULL, chat_id FROM blocks WHERE chat_id = ANY(CAST(:senders AS bigint[]))"
)
# Locking a row is the smallest write there is, and this lock does not hold up the row's handling.
_LOCK_ONE = (
    select(inbox.c.id)
    .where(one_of("postgresql", inbox.c.fingerprint, "fingerprints"))
    .limit(1)
    .with_for_update(read=True, key_share=True)
)
_STORE_ROWS = (
    insert_into("sqlite", inbox)
    .values(pending=True, failures=0)
    .on_conflict_do_nothing()
    .returning(inbox.c.fingerprint, inbox.c.id)
)


async def store(
    connection: AsyncConnection, rows: Sequence[Values], senders: Collection[int]
) -> tuple[dict[str, int], set[int]]:
    """Return the id of each new row by fingerprint, and those of `senders` who are blocked.

    On Postgres this may commit at once, and a crash can undo it until `make_durable` returns.
    """
    if connection.dialect.name == "postgresql":
        columns = {name: [row[name] for row in rows] for name in _GIVEN}
        found = await direct.run(connection, _STORE_COLUMNS, columns | {"senders": list(senders)})
        ids = {fingerprint: row_id for fingerprint, row_id in found if fingerprint is not None}
        return ids, {sender for fingerprint, sender in found if fingerprint is None}
    ids = {row.fingerprint: row.id for row in await connection.execute(_STORE_ROWS, rows)}
    return ids, await blocks.among(connection, senders)


async def make_durable(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    """Wait until rows that this connection has committed are on disk.

    Postgres writes its log in order, so an ordinary commit takes every earlier one to disk with it.
    That is also why nothing that was done with an update can outlast the update itself.
    """
    if connection.dialect.name == "postgresql":
        await direct.run(connection, _LOCK_ONE, {"fingerprints": [r["fingerprint"] for r in rows]})


async def tell_the_leader(connection: AsyncConnection) -> None:
    if connection.dialect.name == "postgresql":
        await connection.execute(select(func.pg_notify(INBOX_CHANNEL, "")))


async def pending(connection: AsyncConnection) -> list[tuple[int, int, str]]:
    """Return the id, stamp and payload of each unhandled update, in the order of handling."""
    query = select(inbox.c.id, inbox.c.stamp, inbox.c.payload).where(_IS_PENDING)
    rows = await connection.execute(query.order_by(inbox.c.stamp, inbox.c.update_id))
    return [(row.id, row.stamp, row.payload) for row in rows]


async def finish(connection: AsyncConnection, ids: Sequence[int]) -> None:
    """Mark updates as handled. This must be the last write of its transaction."""
    if ids:
        await direct.run(connection, finishing(connection.dialect.name), {"ids": ids})


@cache
def finishing(dialect: str) -> Update:
    handled = update(inbox).where(one_of(dialect, inbox.c.id, "ids"))
    return handled.values(pending=False, payload=None)


async def count_failure(connection: AsyncConnection, row_id: int, set_aside_at: int) -> bool:
    """Count a failure, and return whether the update should be tried again."""
    failed = update(inbox).where(inbox.c.id == row_id).returning(inbox.c.pending)
    failures = inbox.c.failures + 1
    counted = failed.values(failures=failures, pending=failures < set_aside_at)
    return bool(await connection.scalar(counted))


async def count_set_aside(connection: AsyncConnection) -> int:
    aside = select(func.count()).where(~inbox.c.pending, inbox.c.payload.is_not(None))
    return await connection.scalar(aside) or 0


async def oldest_pending(connection: AsyncConnection) -> int | None:
    # SQL's min() would scan the index on stamps through every handled row.
    return min(await connection.scalars(select(inbox.c.stamp).where(_IS_PENDING)), default=None)


async def prune(connection: AsyncConnection, before: int, most: int) -> int:
    old = select(inbox.c.id).where(inbox.c.stamp < before, ~inbox.c.pending)
    old = old.order_by(inbox.c.stamp).limit(most)
    return (await connection.execute(delete(inbox).where(inbox.c.id.in_(old)))).rowcount
