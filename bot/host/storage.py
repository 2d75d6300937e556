"""Opening the database for a command, with each failure put into words."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncEngine

from bot.host import problems
from bot.host.problems import Problem
from db.address import Address, SqliteAddress
from db.engine import DATABASE_ERRORS, narrow_encoding, open_engine
from db.leadership import FileInUse, sole_use
from migrations.runner import Schema, inspect_schema, upgrade


@asynccontextmanager
async def migrated(address: Address) -> AsyncIterator[AsyncEngine]:
    """For writing: the schema is brought up to date, and a SQLite file is ours alone."""
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(sole_use(address))
            engine = open_engine(address)
            stack.push_async_callback(engine.dispose)
            if encoding := await narrow_encoding(engine):
                raise Problem(problems.narrow_encoding(encoding))
            schema = await upgrade(engine)
        except FileInUse:
            raise Problem(problems.file_in_use(address)) from None
        except DATABASE_ERRORS as error:
            raise Problem(problems.unreachable_database(address, error)) from None
        if schema is Schema.NEWER:
            raise Problem(problems.NEWER_DATABASE)
        if schema is Schema.FOREIGN:
            raise Problem(problems.FOREIGN_DATABASE)
        yield engine


@asynccontextmanager
async def as_it_is(address: Address) -> AsyncIterator[tuple[AsyncEngine, Schema]]:
    """For reading beside a running bot. Nothing is created or changed."""
    engine = open_engine(address)
    try:
        absent = isinstance(address, SqliteAddress) and not address.path.exists()
        schema = Schema.MISSING if absent else await inspect_schema(engine)
        if schema is Schema.FOREIGN:
            raise Problem(problems.FOREIGN_DATABASE)
        yield engine, schema
    except DATABASE_ERRORS as error:
        raise Problem(problems.unreachable_database(address, error)) from None
    finally:
        await engine.dispose()
