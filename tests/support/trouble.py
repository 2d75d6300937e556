"""Making a World's database fail, breaking its games, and giving it a long history."""

import asyncio
import json
from contextlib import asynccontextmanager

import asyncpg
from sqlalchemy import event, insert, select
from sqlalchemy.engine import Engine

from db import tables

NO_SPACE = """
CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device';
END $$;
CREATE TRIGGER no_space BEFORE INSERT OR UPDATE ON {table} FOR EACH ROW EXECUTE FUNCTION no_space()
"""
_END_OTHER_SESSIONS = """
SELECT pg_terminate_backend(pid, 1000) FROM pg_stat_activity
WHERE datname = current_database() AND pid <> pg_backend_pid()
"""


def _is_sqlite(world):
    return world.engine.dialect.name == "sqlite"


@asynccontextmanager
async def full(world, table="games"):
    """Small writes still succeed. SQLite is held to its size; on Postgres one table cannot grow."""
    if _is_sqlite(world):
        ((free_pages,),) = await world.sql("PRAGMA freelist_count")
        await world.sql(f"CREATE TABLE ballast AS SELECT zeroblob({free_pages} * 4096)")
        async with _pragma("max_page_count", 1, 2**30):
            yield
        await world.sql("DROP TABLE ballast")
        return
    async with _session(world) as session:
        await session.execute(NO_SPACE.format(table=table))
        yield
        await session.execute("DROP FUNCTION no_space CASCADE")


@asynccontextmanager
async def read_only(world):
    if _is_sqlite(world):
        async with _pragma("query_only", 1, 0):
            yield
        return
    async with (
        _session(world) as session,
        _setting(world, session, "default_transaction_read_only"),
    ):
        yield


@asynccontextmanager
async def locked(world):
    """Postgres only: somebody holds the games, and the server gives up waiting for them."""
    async with _session(world) as session, _setting(world, session, "lock_timeout", "5ms"):
        await session.execute("BEGIN; LOCK games IN EXCLUSIVE MODE")
        yield
        await session.execute("ROLLBACK")


@asynccontextmanager
async def _pragma(name, during, after):
    """It belongs to a connection, so each is given it for one transaction at a time."""

    def setter(value):
        def apply(connection):
            if not connection.invalidated:
                connection.connection.cursor().execute(f"PRAGMA {name}={value}")

        return apply

    hooks = {"begin": setter(during), "commit": setter(after), "rollback": setter(after)}
    for moment, hook in hooks.items():
        event.listen(Engine, moment, hook)
    try:
        yield
    finally:
        event.remove(Engine, "begin", hooks.pop("begin"))
        await asyncio.get_running_loop().quiet()
        for moment, hook in hooks.items():
            event.remove(Engine, moment, hook)


@asynccontextmanager
async def _session(world):
    session = await asyncpg.connect(world.database_url)
    try:
        yield session
    finally:
        await session.close()


@asynccontextmanager
async def _setting(world, session, name, value="on"):
    """Only new sessions take it up, so the others are ended, as by a restart."""
    database = await session.fetchval("SELECT current_database()")
    await world.engine.dispose()
    await session.execute(f"ALTER DATABASE \"{database}\" SET {name} = '{value}'")
    await session.execute(_END_OTHER_SESSIONS)
    yield
    await world.engine.dispose()
    await session.execute(f'ALTER DATABASE "{database}" RESET {name}')
    await session.execute(_END_OTHER_SESSIONS)


async def garble(world, game_id):
    """It cannot be read until `mend`."""
    await _replace(world, game_id, '"rules":', '"ruins":')


async def mend(world, game_id):
    await _replace(world, game_id, '"ruins":', '"rules":')


async def _replace(world, game_id, old, new):
    statement = "UPDATE games SET state = replace(state, :old, :new) WHERE id = :id"
    await world.sql(statement, id=game_id, old=old, new=new)


async def copy_game(world, game_id, count, chat_ids=None):
    """Returns the copies' ids. Finished ones end a day apart, before the original."""
    ids = [f"{game_id}{number}" for number in range(count)]
    async with world.connection() as connection:
        game = (await connection.execute(select(tables.games).filter_by(id=game_id))).one()
        copies = [
            _copy_of(game._asdict(), new_id, days, chat_ids[days - 1] if chat_ids else game.chat_id)
            for days, new_id in enumerate(ids, 1)
        ]
        await connection.execute(insert(tables.games), copies)
        for table in (tables.seats, tables.rounds):
            rows = (await connection.execute(select(table).filter_by(game_id=game_id))).all()
            if rows:
                copied = [row._asdict() | {"game_id": new_id} for new_id in ids for row in rows]
                await connection.execute(insert(table), copied)
    return ids


def _copy_of(row, game_id, days, chat_id):
    state = json.loads(row["state"])
    state["id"], state["place"]["chat_id"] = game_id, chat_id
    if row["finished_at"] is not None:
        row["finished_at"] = state["game"]["outcome"]["at"] = row["finished_at"] - days * 86_400_000
    stored = json.dumps(state, separators=(",", ":"), ensure_ascii=False)
    return row | {"id": game_id, "chat_id": chat_id, "state": stored}
