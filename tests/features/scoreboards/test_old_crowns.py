"""Months that were decided by rating keep their champions, and the current one gets its points."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import pytest
from alembic import command
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, insert

from db.address import parse_address
from db.engine import open_engine
from migrations.config import config_for
from migrations.runner import upgrade as migrate
from tests.features.privacy.test_erasure import forget
from tests.features.scoreboards.quick import HALF, NOTHING, PERFECT, QuickGame, win
from tests.features.scoreboards.reading import (
    board,
    crowned,
    leaders,
    rebuild,
    rebuilt,
    rows,
    tables_holding,
)
from tests.features.scoreboards.test_agreement import season  # noqa: F401
from tests.features.scoreboards.test_crowning import announce
from tests.service.test_upgrade import upgrade
from tests.support.clock import LoopClock
from tests.support.table import Table
from tests.support.world import DAY, MINUTE, World

FORMAT_1 = Path(__file__).parents[2] / "releases" / "format-1.db"
KRYSIA = 5000000001


def copy_unmigrated(connection, source):
    command.upgrade(config_for(connection), "0001")
    (schema := MetaData()).reflect(connection)
    for table in schema.sorted_tables:
        stored = [dict(row) for row in source.execute(f'SELECT * FROM "{table.name}"')]
        if stored and table.name not in ("alembic_version", "inbox", "outbox"):
            connection.execute(insert(table), stored)


@asynccontextmanager
async def upgraded_on(day, cluster, tmp_path):
    """Iwona won January's one game. Krysia is given the best rating, so the two rules differ."""
    path = shutil.copy(FORMAT_1, tmp_path)
    url = await cluster.new_database() if cluster else f"sqlite:///{path}"
    engine = open_engine(parse_address(url))
    with closing(sqlite3.connect(path, isolation_level=None)) as source:
        source.row_factory = sqlite3.Row
        source.execute("UPDATE standings SET mu = 40 WHERE user_id = ?", [KRYSIA])
        source.execute("DELETE FROM games WHERE running")
        for table in ("seats", "rounds"):
            source.execute(f"DELETE FROM {table} WHERE game_id NOT IN (SELECT id FROM games)")
        if cluster:
            async with engine.begin() as connection:
                await connection.run_sync(copy_unmigrated, source)
    with patch("time.time", day.timestamp):
        await migrate(engine)
    await engine.dispose()
    async with World(url, LoopClock(day), seed=2) as world:
        players = [world.tg.add_user(name) for name in ("Krysia", "Iwona", "Michał")]
        table = Table(world, world.tg.add_group("Kitchen", players, players[:1]), players)
        table.group.last_message_id = 1000
        await world.start()
        yield world, table


@pytest.mark.both_databases
@pytest.mark.slow
async def test_a_month_that_was_over_keeps_its_champion(simulated_time, cluster, tmp_path):
    async with upgraded_on(datetime(2027, 2, 1, tzinfo=UTC), cluster, tmp_path) as (world, table):
        assert await crowned(table) == ["January 2027: 👑 Krysia · 0 wins"]
        async with world.connection() as connection:
            await rebuild(connection, table.group.id)
        assert await crowned(table) == ["January 2027: 👑 Krysia · 0 wins"]
        text = (await announce(table)).text
        assert "Krysia takes the crown" in text and "Iwona" not in text


@pytest.mark.slow
@pytest.mark.both_databases
async def test_the_month_in_progress_gets_its_points(simulated_time, cluster, tmp_path):
    async with upgraded_on(datetime(2027, 1, 31, tzinfo=UTC), cluster, tmp_path) as (world, table):
        assert leaders(await board(table, "This month"))[0] == (1, "Iwona", "4", 1)
        await win(table, table.players[1], table.players[:2])
        await world.restart(down_for=DAY)
        assert await crowned(table) == ["January 2027: 👑 Iwona · 2 wins"]
        assert "7 points" in (await announce(table)).text


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.usefixtures("season")
async def test_the_revision_awards_the_points_that_play_does(world):
    await world.stop()
    await world.sql("ALTER TABLE standings DROP COLUMN firsts")
    played = await rows(world)
    for statement in (
        "DROP TABLE crowns",
        "DROP INDEX ix_standings_period",
        "DROP INDEX ix_standings_user",
        "ALTER TABLE standings DROP COLUMN points",
        "ALTER TABLE standings DROP COLUMN best_games",
    ):
        await world.sql(statement)

    def run_again(connection):
        revision = ScriptDirectory.from_config(config_for(connection)).get_revision("0006")
        with Operations.context(MigrationContext.configure(connection)):
            revision.module.upgrade()

    async with world.connection() as connection:
        await connection.run_sync(run_again)

    await world.engine.dispose()
    assert await rows(world) == played


async def crown_by_rating(table, user, month="2027-01"):
    await table.world.sql(
        "INSERT INTO crowns VALUES (:chat, 'live', :month, :user, 1, 0, NULL)",
        chat=table.group.id,
        month=month,
        user=user.id,
    )


@pytest.mark.both_databases
@pytest.mark.parametrize("merging", [False, True])
async def test_a_crown_follows_its_group(world, merging):
    table = await Table.gather(world, 2, supergroup=False)
    krysia, iwona = table.players
    closing = await win(table, iwona, announce=True)
    await crown_by_rating(table, krysia)
    await upgrade(table, "none" if merging else "to,from")
    if merging:
        await win(table, iwona)
        await crown_by_rating(table, krysia)
        await world.tap(krysia, closing, "Play again")
    await world.restart(down_for=31 * DAY)

    assert await crowned(table) == ["January 2027: 👑 Krysia · 0 wins"]
    assert await world.sql("SELECT chat_id FROM crowns") == [(table.group.id,)]
    assert await rows(world) == await rebuilt(world, table.group)


@pytest.mark.both_databases
@pytest.mark.parametrize("by_rating", [False, True])
async def test_an_erased_champions_crown_names_nobody_and_passes_to_nobody(world, by_rating):
    table = await Table.gather(world, ["Krysia", "Żaneta", "Iwona"])
    erased = table.players[1]
    await QuickGame(table).repeat(NOTHING, PERFECT, HALF).store(announce=False)
    if by_rating:
        await crown_by_rating(table, erased)
    await world.restart(down_for=31 * DAY)
    await world.wait(MINUTE)

    await forget(world, erased)

    assert await tables_holding(world, str(erased.id), "Żaneta") == set()
    (line,) = await crowned(table)
    assert "👑 A former player" in line


@pytest.mark.both_databases
async def test_a_month_that_was_decided_by_fewer_defeats_keeps_its_champion(world):
    """Both have 8 points. Krysia won twice and lost twice, and Iwona won once and lost once."""
    await world.stop()
    for statement in (
        "ALTER TABLE crowns DROP COLUMN points",
        "ALTER TABLE groups RENAME COLUMN announces_month TO announces_champion",
        "ALTER TABLE standings DROP COLUMN firsts",
        "INSERT INTO standings (chat_id, mode, period, user_id, games, wins, rated_games, mu,"
        " sigma, points) VALUES (-5, 'live', '2026-11', 1, 4, 2, 0, 25, 8, 8),"
        " (-5, 'live', '2026-11', 2, 2, 1, 0, 25, 8, 8)",
    ):
        await world.sql(statement)

    def run_again(connection):
        revision = ScriptDirectory.from_config(config_for(connection)).get_revision("0014")
        with Operations.context(MigrationContext.configure(connection)):
            revision.module.upgrade()

    async with world.connection() as connection:
        await connection.run_sync(run_again)

    await world.engine.dispose()
    assert await world.sql("SELECT period, user_id, points FROM crowns") == [("2026-11", 2, 8)]
    assert await world.sql("SELECT firsts FROM standings ORDER BY user_id") == [(2,), (1,)]
