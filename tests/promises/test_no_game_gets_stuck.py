"""Every wait has a stored deadline, and our downtime costs nobody a turn."""

import pytest

from tests.features.table.live.steps import live_game, saying
from tests.features.table.long.steps import long_game
from tests.support.table import Table
from tests.support.world import DAY, HOUR, MINUTE

LIVE_WAITS = (
    ("Study the board.", 90),
    ("Round 1: eyes closed", 30),
    ("which tile changed?", 20),
    ("Which cookie was on", 25),
    ("flips next, in 30 s", 30),
)


async def test_a_lobby_closes_after_ten_minutes_and_frees_the_chat(world):
    table = await Table.gather(world, 2)
    lobby = await table.open()

    await world.wait(10 * MINUTE - 1)
    assert "Start" in lobby.labels
    await world.wait(1)

    assert "This lobby has closed" in lobby.text
    assert "Seats taken: 1 of 4" in (await table.say(table.players[1], "/play")).text


@pytest.mark.usefixtures("every_size")
async def test_an_abandoned_live_game_runs_through_its_deadlines_and_ends(world):
    table = await live_game(world)

    for caption, seconds in LIVE_WAITS:
        await world.wait(seconds - 0.001)
        assert caption in table.screen.text
        await world.wait(0.001)
        assert caption not in table.screen.text
    await world.wait(2 * MINUTE)
    assert "Waiting for players" in table.screen.text
    await world.wait(10 * MINUTE)

    assert world.posts(table.group) == saying(world, table.group, "too few players") != []
    assert [game["termination"] for game in await world.export()] == ["too_few_players"]
    assert await world.sql("SELECT id FROM games WHERE due_at IS NOT NULL") == []


@pytest.mark.usefixtures("every_size")
@pytest.mark.slow
async def test_an_abandoned_long_game_ends_by_itself(world):
    table = await long_game(world)

    await world.wait(5 * DAY + MINUTE)

    assert "too few players" in table.screen.text
    assert saying(world, table.group, "as nobody came back")
    assert world.watcher.boards_in(*world.tg.chats.values()) == []
    assert await world.sql("SELECT id FROM games WHERE due_at IS NOT NULL") == []


@pytest.mark.usefixtures("every_size")
@pytest.mark.slow
async def test_each_short_clock_starts_afresh_after_an_outage_and_then_fires(world):
    table = await live_game(world)

    for caption, seconds in LIVE_WAITS:
        await world.wait(seconds - 1)
        await world.restart(down_for=HOUR)
        await world.wait(seconds - 1)
        assert caption in table.screen.text
        await world.wait(1)
        assert caption not in table.screen.text


async def test_a_game_whose_board_cannot_be_delivered_ends_and_says_why(world):
    table = await live_game(world, 2)
    world.tg.allow_photos(table.group, False)

    await world.wait(90 + 10 * MINUTE)

    assert "I could not post its board here" in table.screen.text
    assert [game["termination"] for game in await world.export()] == ["chat_unreachable"]
