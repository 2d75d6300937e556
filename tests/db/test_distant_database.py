"""Postgres as hosted services offer it: some way off, and quick to close idle connections."""

import asyncio
import logging

import asyncpg
import pytest

from bot.chat.receiving.intake import Intake
from bot.service.clock import Clock
from db import inbox
from db.fence import SETTING
from migrations.runner import upgrade
from tests.host.test_failover import HOLDER
from tests.support.table import Table


@pytest.fixture
async def migrated_url(postgres):
    return await postgres.new_database()


async def test_updates_that_arrive_during_a_commit_share_the_next(on_postgres, monkeypatch):
    await upgrade(on_postgres.engine)
    intake, store, sizes = Intake(on_postgres.engine, Clock()), inbox.store, []

    async def counted(connection, rows, senders):
        sizes.append(len(rows))
        return await store(connection, rows, senders)

    monkeypatch.setattr(inbox, "store", counted)

    await asyncio.gather(*(intake.store([{"update_id": n % 40}]) for n in range(50)))

    assert sizes == [1, 40]
    assert await on_postgres.sql("SELECT count(*) FROM inbox") == [(40,)]


@pytest.mark.parametrize("numbers", [range(5), [0] * 5], ids=["new", "repeated"])
async def test_an_update_is_on_disk_before_it_is_acknowledged(on_postgres, monkeypatch, numbers):
    await upgrade(on_postgres.engine)
    intake, store, logged = Intake(on_postgres.engine, Clock()), inbox.store, []

    async def noted(connection, rows, senders):
        stored = await store(connection, rows, senders)
        logged.extend(await on_postgres.sql("SELECT pg_current_wal_insert_lsn()::text"))
        return stored

    monkeypatch.setattr(inbox, "store", noted)
    for number in numbers:
        await intake.store([{"update_id": number}])

        flushed = f"SELECT pg_current_wal_flush_lsn() >= '{logged[-1][0]}'"
        assert await on_postgres.sql(flushed) == [(True,)]


async def test_a_request_that_is_given_up_loses_no_other_update(on_postgres):
    await upgrade(on_postgres.engine)
    intake = Intake(on_postgres.engine, Clock())
    requests = [asyncio.create_task(intake.store([{"update_id": n}])) for n in range(4)]
    await requests[0]

    assert requests[1].cancel()
    await asyncio.gather(*requests[2:])

    assert {(2,), (3,)} <= set(await on_postgres.sql("SELECT update_id FROM inbox"))


@pytest.mark.slow
async def test_an_idle_connection_that_the_server_closed_is_no_outage(world, caplog):
    await world.person("Ania")
    leader = world.app.status.leader
    assert await world.sql(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        f" WHERE datname = current_database() AND pid <> pg_backend_pid() AND pid NOT IN ({HOLDER})"
    )

    ola = await world.person("Ola")

    assert world.last(world.tg.private(ola)) and world.app.status.leader is leader
    assert [r.getMessage() for r in caplog.records if r.levelno >= logging.WARNING] == []


@pytest.mark.slow
async def test_a_tap_checks_the_leadership_without_a_statement_of_its_own(world, monkeypatch):
    table = await (await Table.gather(world)).start()
    fetch, statements = asyncpg.Connection.fetch, []

    def noted(connection, sql, *arguments):
        statements.append(sql)
        return fetch(connection, sql, *arguments)

    monkeypatch.setattr(asyncpg.Connection, "fetch", noted)
    tap = world.tg.tap(table.players[0], table.screen, "Ready")
    await world.until(lambda: tap.answered)

    store, _, read, write = statements[:4]
    assert "INSERT INTO inbox" in store and "FROM games" in read and "UPDATE games" in write
    assert SETTING in read and SETTING in write
    assert not any(sql.startswith("SELECT true") for sql in statements)
