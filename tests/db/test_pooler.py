"""A real PgBouncer in front of a real Postgres, at an address that does not look like a pooler."""

import asyncio
import os
import re
import shutil
import subprocess
from contextlib import AsyncExitStack

import pytest
from sqlalchemy import bindparam, select, update

from db import direct, memory, pooler, tables
from db.address import parse_address
from db.engine import open_engine
from db.fence import LeadershipLost
from db.leadership import try_to_lead
from tests.support.postgres import free_port
from tests.support.process import run_program
from tests.support.remote import QuickTable, eventually
from tests.support.tools import require

pytestmark = pytest.mark.slow

READ = select(tables.memory.c.value)
WRITE = update(tables.memory).values(value=bindparam("new"))


def require_pgbouncer():
    require("pgbouncer", "--version")
    version = re.search(r"(\d+)\.(\d+)", subprocess.getoutput("pgbouncer --version"))
    if tuple(map(int, version.groups())) < (1, 21):
        pytest.skip(f"pgbouncer is {version[0]}, and must be 1.21 or later")


@pytest.fixture
async def pgbouncer(postgres, on_postgres):
    """Starts one with the given settings, and returns the database's address through it."""
    require_pgbouncer()
    started = []

    async def start(**settings):
        port = free_port()
        defaults = {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": ""}
        defaults |= {"auth_type": "any", "pool_mode": "transaction", "max_prepared_statements": 200}
        file = postgres.folder / f"pooler-{port}.ini"
        file.write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=cookieflip\n[pgbouncer]\n"
            + "".join(f"{name} = {value}\n" for name, value in (defaults | settings).items())
        )
        user = "nobody" if os.geteuid() == 0 else None
        started.append(
            await asyncio.create_subprocess_exec(
                shutil.which("pgbouncer"), file, user=user, stderr=subprocess.DEVNULL
            )
        )
        await eventually(lambda: is_open(port))
        return on_postgres.database_url.replace(f":{postgres.port}/", f":{port}/")

    yield start
    for process in started:
        process.kill()
        await process.wait()


async def is_open(port):
    try:
        _, writer = await asyncio.open_connection("127.0.0.1", port)
    except ConnectionError:
        return False
    writer.close()
    return True


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


def engine_for(url, stack):
    engine = open_engine(parse_address(url))
    stack.push_async_callback(engine.dispose)
    return engine


@pytest.mark.parametrize(
    "settings",
    [{}, {"default_pool_size": 1}, {"server_round_robin": 1}, {"max_prepared_statements": 0}],
    ids=str,
)
@pytest.mark.parametrize("warm", [0, 2])
async def test_a_transaction_pooler_is_recognised(pgbouncer, stack, settings, warm):
    url = await pgbouncer(**settings)
    async with AsyncExitStack() as others:
        for _ in range(min(warm, settings.get("default_pool_size", warm))):
            other = await others.enter_async_context(engine_for(url, stack).connect())
            await direct.driver_of(other).execute("BEGIN")
            others.push_async_callback(direct.driver_of(other).execute, "COMMIT")

    assert await pooler.shares_sessions(engine_for(url, stack))


async def test_run_and_doctor_refuse_it_and_write_nothing(pgbouncer, on_postgres, tmp_path):
    env = on_postgres.env(DATABASE_URL=await pgbouncer())

    run = await run_program(tmp_path, "run", env=env)
    doctor = await run_program(tmp_path, "doctor", env=env)

    assert run.status == 1 and "transaction pooler" in run.err
    assert doctor.status == 1 and "transaction pooler" in doctor.out
    assert await on_postgres.sql("SELECT 1 FROM pg_tables WHERE schemaname = 'public'") == []


async def test_through_a_session_pooler_a_standby_takes_over(pgbouncer, on_postgres):
    url = await pgbouncer(pool_mode="session")
    leader = await on_postgres.launch(DATABASE_URL=url)
    standby = await on_postgres.launch("Standing by", DATABASE_URL=url)
    table = await QuickTable.begin(on_postgres)

    leader.process.kill()
    await standby.says("Running as")
    await table.all_ready()

    assert "B3" in table.private(table.players[0]).labels


@pytest.mark.parametrize(
    "attempt",
    [
        lambda connection: memory.write(connection, "who", "first"),
        lambda connection: direct.run(connection, WRITE, {"new": "first"}),
        lambda connection: direct.run(connection, READ, {}),
    ],
    ids=["transaction", "lone write", "lone read"],
)
async def test_if_two_get_the_lock_only_the_later_can_commit(
    pgbouncer, on_postgres, stack, attempt
):
    """With one server session, Postgres grants the lock to both. This skips the start's check."""
    async with on_postgres.connection() as connection:
        await connection.run_sync(tables.memory.create)
    url = await pgbouncer(default_pool_size=1)
    first = await stack.enter_async_context(try_to_lead(engine_for(url, stack)))
    async with first.transaction() as connection:
        await attempt(connection)
    second = await stack.enter_async_context(try_to_lead(engine_for(url, stack)))
    async with second.transaction() as connection:
        await memory.write(connection, "who", "second")

    with pytest.raises(LeadershipLost):
        async with first.transaction() as connection:
            await attempt(connection)

    assert await on_postgres.sql("SELECT value FROM memory") == [("second",)]


async def test_a_leader_that_is_moved_to_another_session_cannot_commit(
    pgbouncer, on_postgres, stack
):
    async with on_postgres.connection() as connection:
        await connection.run_sync(tables.memory.create)
    url = await pgbouncer()
    leadership = await stack.enter_async_context(try_to_lead(engine_for(url, stack)))

    async with engine_for(url, stack).begin() as occupier:
        await occupier.execute(READ)
        with pytest.raises(LeadershipLost):
            async with leadership.transaction() as connection:
                await memory.write(connection, "who", "first")

    assert await on_postgres.sql("SELECT value FROM memory") == []
