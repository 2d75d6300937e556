"""The database's trouble is never a game's or an update's."""

import sqlite3
from contextlib import closing

import pytest

from bot.game.state import Phase
from bot.service.records import memory
from tests.features.scoreboards.quick import in_the_bot
from tests.features.table.long.steps import long_game
from tests.host.test_webhook import start_hooked
from tests.support import trouble
from tests.support.table import Table
from tests.support.world import HOUR

BLAMED = """SELECT id FROM games WHERE phase = 'set_aside'
    UNION ALL SELECT fingerprint FROM inbox WHERE failures > 0"""


def is_healthy(world):
    return world.app.status.check()[0]


@pytest.mark.slow
@pytest.mark.both_databases
async def test_twenty_games_that_fall_due_while_it_is_full_all_resume(world):
    table = await long_game(world, 4)
    await world.wait(24 * HOUR - 10)
    await world.stop()
    # So that each row all but fills a SQLite page, and cannot grow within it.
    padding = "x" * (3950 - len((await world.sql("SELECT state FROM games"))[0].state.encode()))
    await world.sql("UPDATE games SET state = replace(state, 'Kitchen', :title)", title=padding)
    groups = [world.tg.add_group("Copy", table.players) for _ in range(19)]
    ids = await trouble.copy_game(world, table.id, 19, [group.id for group in groups])
    await world.start()

    async with trouble.full(world):
        await world.wait(12)
        health = [(await world.wait(0.5), is_healthy(world))[1] for _ in range(8)]
    await world.wait(15)

    assert health == [False] * 8 and is_healthy(world)
    assert await world.sql(BLAMED) == []
    for game_id in (table.id, *ids):
        assert (await world.stored(game_id)).game.phase is Phase.VISITS


@pytest.mark.parametrize("fault", [trouble.read_only, trouble.locked])
@pytest.mark.both_databases
@pytest.mark.slow
async def test_a_tap_made_meanwhile_counts_and_the_clock_is_held(world, cluster, fault):
    if fault is trouble.locked and cluster is None:
        fault = trouble.full
    table = await (await Table.gather(world)).start()
    await table.to_race()
    await world.wait(10)

    async with fault(world):
        # Too large for any room that is left in a page.
        world.tg.say(table.players[0], table.group, "/help " + "ż" * 4000)
        world.tg.tap(table.players[1], table.screen, "A1")
        await world.wait(12)
        healthy, why = world.app.status.check()
    await world.wait(9)

    assert not healthy and "cannot be written" in why
    game = await table.game()
    assert (game.phase, game.turns[1].tile) == (Phase.POINT, 0)
    assert await world.sql(BLAMED) == []


async def test_nothing_is_sent_again_and_again_while_it_cannot_be_recorded(world):
    ania = await world.person("Ania")
    world.tg.latency = 0.2
    world.tg.say(ania, world.tg.private(ania), "/help")
    await world.until(lambda: world.app.status.leader.scheduler.backlog)

    async with trouble.read_only(world):
        await world.wait(30)
    await world.wait(5)

    # The welcome, and the help before and after.
    assert len(world.posts(world.tg.private(ania))) == 3


@pytest.mark.both_databases
@pytest.mark.slow
async def test_clocks_are_held_while_a_webhook_cannot_store_taps(world):
    await start_hooked(world)
    table = await (await Table.gather(world)).start()
    await table.to_race()
    await world.wait(19.5)

    async with trouble.full(world, "inbox"):
        world.tg.say(table.players[0], table.group, "/help " + "ż" * 4000)
        await world.wait(8)
        assert not is_healthy(world)
    await world.wait(3)

    assert (await table.game()).phase is Phase.POINT


@pytest.mark.parametrize("cluster", [None], ids=["sqlite"])
async def test_another_programs_write_in_mid_transaction_is_no_outage(world):
    leader, runs = world.app.status.leader, []

    async def read_then_write(work):
        runs.append(await memory.recall(work, "theirs"))
        with closing(sqlite3.connect(world.engine.url.database)) as other, other:
            other.execute("INSERT OR IGNORE INTO memory VALUES ('theirs', 'written')")
        await memory.keep(work, "ours", "written")

    await in_the_bot(world, read_then_write)

    assert runs == ["", "written"] and world.app.status.leader is leader
