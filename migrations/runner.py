"""Bringing a database up to date, and asking whether it is."""

from enum import Enum, auto
from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncEngine

MIGRATION_LOCK = 0x636F6F6B_0002
_VERSIONS = Path(__file__).with_name("versions")


class Schema(Enum):
    MISSING = auto()
    BEHIND = auto()
    CURRENT = auto()
    NEWER = auto()


async def inspect_schema(engine: AsyncEngine) -> Schema:
    async with engine.connect() as connection:
        return await connection.run_sync(_inspect)


async def upgrade(engine: AsyncEngine) -> Schema:
    """CURRENT, or NEWER if a later version wrote the database, which is then left alone."""
    async with engine.begin() as connection:
        if connection.dialect.name == "postgresql":
            # Two processes may start together; the second waits here and finds nothing to do.
            await connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        return await connection.run_sync(_upgrade)


def _upgrade(connection: Connection) -> Schema:
    if _inspect(connection) in (Schema.MISSING, Schema.BEHIND):
        # Imported late: Alembic would hold 5 MB in every process that has nothing to migrate.
        from alembic import command

        from migrations.config import config_for

        command.upgrade(config_for(connection), "head")
    return _inspect(connection)


def _inspect(connection: Connection) -> Schema:
    current = None
    if inspect(connection).has_table("alembic_version"):
        current = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if current is None:
        return Schema.MISSING
    # Revisions are numbered in order, and each file's name begins with its number.
    known = sorted(path.name.partition("_")[0] for path in _VERSIONS.glob("[0-9]*.py"))
    if current == known[-1]:
        return Schema.CURRENT
    return Schema.BEHIND if current in known else Schema.NEWER
