"""Bringing a database up to date, and asking whether it is."""

import re
from enum import Enum, auto
from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from db.tables import metadata

MIGRATION_LOCK = 0x636F6F6B_0002
_VERSIONS = Path(__file__).with_name("versions")
_REVISION = text("SELECT version_num FROM alembic_version")
_IN_EVERY_VERSION = {"games", "seats", "inbox"}


class Schema(Enum):
    MISSING = auto()
    BEHIND = auto()
    CURRENT = auto()
    NEWER = auto()
    FOREIGN = auto()
    """It holds another program's migrations, or tables with the same names as ours."""


async def inspect_schema(engine: AsyncEngine) -> Schema:
    async with engine.connect() as connection:
        return await connection.run_sync(_inspect)


async def upgrade(engine: AsyncEngine, revision: str = "head") -> Schema:
    """Returns the schema's new state. A NEWER or FOREIGN database is left alone."""
    async with engine.begin() as connection:
        return await upgrade_in(connection, revision)


async def upgrade_in(connection: AsyncConnection, revision: str = "head") -> Schema:
    """Upgrades inside the caller's transaction."""
    if connection.dialect.name == "postgresql":
        # Two processes may start together; the second waits here and finds nothing to do.
        await connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    return await connection.run_sync(_upgrade, revision)


async def revision_of(connection: AsyncConnection) -> str:
    return str((await connection.execute(_REVISION)).scalar_one())


def _upgrade(connection: Connection, revision: str) -> Schema:
    if _inspect(connection) in (Schema.MISSING, Schema.BEHIND):
        # Imported late: Alembic would hold 5 MB in every process that has nothing to migrate.
        from alembic import command

        from migrations.config import config_for

        command.upgrade(config_for(connection), revision)
    return _inspect(connection)


def _inspect(connection: Connection) -> Schema:
    tables, versions = set(inspect(connection).get_table_names()), []
    if "alembic_version" in tables:
        versions = list(connection.scalars(_REVISION))
    if not versions:
        return Schema.FOREIGN if tables & metadata.tables.keys() else Schema.MISSING
    current, *others = versions
    # Other programs number their revisions as we do, so the number alone proves nothing.
    if others or not re.fullmatch(r"[0-9]{4}", current) or not tables >= _IN_EVERY_VERSION:
        return Schema.FOREIGN
    # Revisions are numbered in order, and each file's name begins with its number.
    known = sorted(path.name.partition("_")[0] for path in _VERSIONS.glob("[0-9]*.py"))
    if current == known[-1]:
        return Schema.CURRENT
    return Schema.BEHIND if current in known else Schema.NEWER
