import asyncio

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from bot.chat.content import Content
from bot.chat.notices import Notice, outbox_entry
from bot.cli.export import export
from bot.host import problems, storage
from bot.host.problems import Problem
from db import outbox
from db.address import parse_address
from db.engine import open_engine
from db.tables import metadata
from migrations.config import config_for
from migrations.runner import Schema, upgrade
from tests.support.remote import eventually

_INDEXES = {
    "sqlite": "SELECT sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL",
    "postgresql": "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'",
}


@pytest.mark.both_databases
async def test_the_migrations_match_the_models(database_url):
    def differences(connection):
        options = {"compare_type": True, "compare_server_default": True}
        return compare_metadata(MigrationContext.configure(connection, opts=options), metadata)

    async with storage.migrated(parse_address(database_url)) as engine, engine.begin() as db:
        assert await db.run_sync(differences) == []
        # Alembic compares neither primary keys nor the conditions of partial indexes.
        indexes = text(_INDEXES[engine.dialect.name])
        migrated = set(await db.scalars(indexes))
        await db.run_sync(metadata.drop_all)
        await db.run_sync(metadata.create_all)
        assert set(await db.scalars(indexes)) == migrated


@pytest.mark.both_databases
async def test_a_newer_database_is_refused_and_left_alone(world):
    await world.stop()
    await world.sql("UPDATE alembic_version SET version_num = '9999'")

    for attempt in (world.start(), export(parse_address(world.database_url))):
        with pytest.raises(Problem) as problem:
            await attempt
        assert str(problem.value) == problems.NEWER_DATABASE
    assert await world.sql("SELECT version_num FROM alembic_version") == [("9999",)]


@pytest.mark.slow
async def test_a_standby_does_not_take_over_a_database_upgraded_meanwhile(on_postgres):
    leader = await on_postgres.launch()
    standby = await on_postgres.launch("Standing by")

    await on_postgres.sql("UPDATE alembic_version SET version_num = '9999'")
    leader.process.kill()

    assert await standby.finished() == 1
    assert standby.err.splitlines()[-1] == problems.NEWER_DATABASE


async def test_upgrades_that_begin_at_the_same_moment_take_turns(postgres):
    address = parse_address(await postgres.new_database())
    engines = [open_engine(address) for _ in range(4)]

    try:
        assert await asyncio.gather(*map(upgrade, engines)) == [Schema.CURRENT] * 4
    finally:
        for engine in engines:
            await engine.dispose()


async def test_two_processes_started_together_make_one_leader(on_postgres):
    both = [await on_postgres.launch(until=None) for _ in range(2)]

    await eventually(lambda: all("Running as" in p.err or "Standing by" in p.err for p in both))

    assert sorted("Running as" in program.err for program in both) == [False, True]
    assert [program.process.returncode for program in both] == [None, None]
    assert len(await on_postgres.sql("SELECT * FROM alembic_version")) == 1


@pytest.mark.both_databases
async def test_notices_that_wait_through_an_upgrade_can_still_be_replaced(database_url):
    bodies = ['{"replaces":[-5,7]}', '{"replaces":null,"card":"abc"}', '{"replaces":null}', "{"]
    insert = text("INSERT INTO outbox (chat_id, created_at, body) VALUES (-5, 0, :body)")
    engine = open_engine(parse_address(database_url))
    try:
        async with engine.begin() as db:
            await db.run_sync(lambda connection: command.upgrade(config_for(connection), "0008"))
            await db.execute(insert, [{"body": body} for body in bodies])

        assert await upgrade(engine) is Schema.CURRENT

        async with engine.begin() as db:
            await outbox.remove(db, chat_id=-5, edits="-5:70")
            assert len(await outbox.waiting(db)) == 4
            await outbox.remove(
                db, chat_id=-5, edits=outbox_entry(-5, Notice(Content(""), replaces=(-5, 7))).edits
            )
            await outbox.remove(db, chat_id=-5, subject="abc")
            assert list(await db.scalars(text("SELECT body FROM outbox ORDER BY id"))) == bodies[2:]
    finally:
        await engine.dispose()
