"""Opening the database for a command, with each failure put into words."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncEngine

from bot.host import problems
from bot.host.problems import Problem
from db import pooler, sqlite_file
from db.address import Address, SqliteAddress
from db.engine import DATABASE_ERRORS, narrow_encoding, open_engine
from db.leadership import FileInUse, sole_use
from migrations.runner import Schema, inspect_schema, upgrade


@asynccontextmanager
async def migrated(address: Address) -> AsyncIterator[AsyncEngine]:
    """Opens the database for writing, and brings its schema up to date."""
    async with for_writing(address, if_in_use=problems.file_in_use(address)) as engine:
        await migrate(address, engine)
        yield engine


async def migrate(address: Address, engine: AsyncEngine, *, unless_behind: bool = False) -> None:
    """With `unless_behind`, an older release's database is left as that release can open it."""
    try:
        if unless_behind and await inspect_schema(engine) is Schema.BEHIND:
            return
        schema = await upgrade(engine)
    except DATABASE_ERRORS as error:
        raise Problem(problems.unreachable_database(address, error)) from None
    if schema is Schema.NEWER:
        raise Problem(problems.NEWER_DATABASE)
    if schema is Schema.FOREIGN:
        raise Problem(problems.FOREIGN_DATABASE)


@asynccontextmanager
async def for_writing(address: Address, if_in_use: str) -> AsyncIterator[AsyncEngine]:
    """Opens the database without migrating it. A SQLite file is created, and locked for us."""
    async with AsyncExitStack() as stack:
        try:
            if isinstance(address, SqliteAddress):
                sqlite_file.create(address.path)
            stack.enter_context(sole_use(address))
            if isinstance(address, SqliteAddress):
                sqlite_file.make_private(address.path)
            engine = open_engine(address)
            stack.push_async_callback(engine.dispose)
            if await pooler.shares_sessions(engine):
                raise Problem(problems.POOLED_DATABASE)
            if encoding := await narrow_encoding(engine):
                raise Problem(problems.narrow_encoding(encoding))
        except FileInUse:
            raise Problem(if_in_use) from None
        except DATABASE_ERRORS as error:
            raise Problem(problems.unreachable_database(address, error)) from None
        yield engine


@asynccontextmanager
async def as_it_is(address: Address) -> AsyncIterator[tuple[AsyncEngine, Schema]]:
    """Opens the database beside a running bot, without creating or migrating it."""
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
