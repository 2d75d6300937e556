"""The few statements that every tap needs, which go straight to Postgres's driver.

SQLAlchemy's overhead is more than they take to run. It sends BEGIN only before a statement of its
own, so one that is run here joins a transaction that has begun, and otherwise commits by itself:
it must be a read, or the last write of its transaction.
"""

import asyncio
from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy.dialects.postgresql.asyncpg import dialect
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import Values


async def run(connection: AsyncConnection, statement: Any, values: Values) -> Sequence[Any]:
    """Return the rows as tuples. `statement` is cached forever, and no value is converted."""
    if connection.dialect.name == "postgresql":
        sql, names, constants = _compiled(statement)
        arguments = [values[name] if name in values else constants[name] for name in names]
        assert connection.sync_connection is not None
        driver: Any = connection.sync_connection.connection.driver_connection
        try:
            rows: Sequence[Any] = await driver.fetch(sql, *arguments)
            return rows
        except (TimeoutError, asyncio.CancelledError):
            await connection.invalidate()
            raise
        except Exception:
            # If it is closed, SQLAlchemy must fail on it too, so that it empties its pool.
            if not driver.is_closed():
                raise
    result = await connection.execute(statement, values)
    return result.all() if result.returns_rows else ()


@cache
def _compiled(statement: Any) -> tuple[str, Sequence[str], Values]:
    compiled = statement.compile(dialect=dialect())  # type: ignore[no-untyped-call]
    constants = {name: bind.value for name, bind in compiled.binds.items() if not bind.required}
    return compiled.string, compiled.positiontup or (), constants
