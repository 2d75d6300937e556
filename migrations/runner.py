"""Bringing a database up to date, and asking whether it is."""

from enum import Enum, auto
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select
from sqlalchemy.ext.asyncio import AsyncEngine

MIGRATION_LOCK = 0x636F6F6B_0002


class Schema(Enum):
    MISSING = auto()
    BEHIND = auto()
    CURRENT = auto()
    NEWER = auto()


def config_for(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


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
        command.upgrade(config_for(connection), "head")
    return _inspect(connection)


def _inspect(connection: Connection) -> Schema:
    scripts = ScriptDirectory.from_config(config_for(connection))
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None:
        return Schema.MISSING
    if current == scripts.get_current_head():
        return Schema.CURRENT
    known = any(script.revision == current for script in scripts.walk_revisions())
    return Schema.BEHIND if known else Schema.NEWER
