"""Connections to Postgres or SQLite."""

import sqlite3
from typing import Any

import asyncpg
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from db.address import Address, PostgresAddress, SqliteAddress

STATEMENT_SECONDS = 60

DATABASE_ERRORS = (
    SQLAlchemyError,
    OSError,
    sqlite3.Error,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
"""The drivers' own errors are listed because SQLAlchemy does not wrap those from connecting."""


def open_engine(address: Address) -> AsyncEngine:
    return _sqlite(address) if isinstance(address, SqliteAddress) else _postgres(address)


async def narrow_encoding(engine: AsyncEngine) -> str | None:
    """Returns the database's encoding if it cannot hold every name. SQL_ASCII takes any bytes."""
    if engine.dialect.name == "sqlite":
        return None
    async with engine.connect() as connection:
        encoding = (await connection.exec_driver_sql("SHOW server_encoding")).scalar()
    return None if encoding in ("UTF8", "SQL_ASCII") else str(encoding)


def explain(error: BaseException) -> str:
    """Returns the first line of the driver's message, which leaves out the SQL statement."""
    cause = getattr(error, "orig", None) or error
    lines = str(cause).strip().splitlines()
    return lines[0].rstrip(".") if lines else type(cause).__name__


def _postgres(address: PostgresAddress) -> AsyncEngine:
    async def connect() -> Any:
        return await asyncpg.connect(
            address.dsn, timeout=address.connect_seconds, command_timeout=STATEMENT_SECONDS
        )

    # Parameters hold hidden faces and votes, so errors must not quote them.
    return create_async_engine(
        "postgresql+asyncpg://", async_creator=connect, pool_size=3, hide_parameters=True
    )


def _sqlite(address: SqliteAddress) -> AsyncEngine:
    # With one connection, writers queue in the pool, which is quicker than SQLite's busy-wait.
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(address.path)),
        pool_size=1,
        max_overflow=0,
        pool_timeout=STATEMENT_SECONDS,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=1", "secure_delete=1"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        # The driver's own BEGIN would leave migrations outside the transaction.
        connection.exec_driver_sql("BEGIN")

    return engine
