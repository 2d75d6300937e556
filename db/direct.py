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

from db.fence import CONDITION, REFUSAL, Fence, LeadershipLost
from db.statements import Values


async def run(connection: AsyncConnection, statement: Any, values: Values) -> Sequence[Any]:
    """Return the rows as tuples. `statement` is cached for good, and no value is converted.

    On the leader's connection, the statement also checks that this process still leads.
    """
    if connection.dialect.name == "postgresql":
        driver = driver_of(connection)
        if (fence := connection.info.get(Fence)) is not None:
            statement, values = _fenced(statement), {**values, "leader_token": fence.token}
        sql, names, constants = _compiled(statement)
        arguments = [values[name] if name in values else constants[name] for name in names]
        try:
            rows: Sequence[Any] = await driver.fetch(sql, *arguments)
        except (TimeoutError, asyncio.CancelledError):
            await connection.invalidate()
            raise
        except Exception as error:
            if REFUSAL in str(error):
                raise LeadershipLost(REFUSAL) from None
            # If it is closed, SQLAlchemy must fail on it too, so that it empties its pool.
            if not driver.is_closed():
                raise
        else:
            if fence is not None:
                fence.checked = driver.is_in_transaction()
            return rows
    result = await connection.execute(statement, values)
    return result.all() if result.returns_rows else ()


def driver_of(connection: AsyncConnection) -> Any:
    assert connection.sync_connection is not None
    return connection.sync_connection.connection.driver_connection


@cache
def _fenced(statement: Any) -> Any:
    return statement.where(CONDITION)


@cache
def _compiled(statement: Any) -> tuple[str, Sequence[str], Values]:
    compiled = statement.compile(dialect=dialect())  # type: ignore[no-untyped-call]
    constants = {name: bind.value for name, bind in compiled.binds.items() if not bind.required}
    return compiled.string, compiled.positiontup or (), constants
