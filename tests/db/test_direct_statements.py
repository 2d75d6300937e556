"""Statements that go past SQLAlchemy on Postgres still respect its transactions and its pool."""

import asyncpg
import pytest
from sqlalchemy import bindparam, insert, select

from db import direct
from db.address import parse_address
from db.blame import is_trouble
from db.engine import DATABASE_ERRORS, open_engine
from db.tables import memory

ADD = insert(memory).values(name=bindparam("key"), value="kept")
NAMES = select(memory.c.name)


@pytest.fixture
async def url(postgres):
    return await postgres.new_database()


@pytest.fixture
async def engine(url):
    engine = open_engine(parse_address(url))
    async with engine.begin() as connection:
        await connection.run_sync(memory.create)
    yield engine
    await engine.dispose()


async def names(engine):
    async with engine.connect() as connection:
        return [name for (name,) in await direct.run(connection, NAMES, {})]


async def test_a_last_write_that_fails_takes_the_earlier_ones_with_it(engine):
    with pytest.raises(DATABASE_ERRORS) as raised:
        async with engine.begin() as connection:
            await connection.execute(ADD, {"key": "twice"})
            await direct.run(connection, ADD, {"key": "twice"})
    async with engine.begin() as connection:
        await direct.run(connection, ADD, {"key": "once"})

    assert not is_trouble(raised.value)
    assert await names(engine) == ["once"]


async def test_one_failure_clears_the_pool_of_dead_connections(engine, url):
    async with engine.connect(), engine.connect(), engine.connect():
        pass
    admin = await asyncpg.connect(url)
    await admin.execute(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    await admin.close()

    with pytest.raises(DATABASE_ERRORS) as raised:
        await names(engine)

    assert is_trouble(raised.value)
    assert [await names(engine) for _ in range(3)] == [[]] * 3
