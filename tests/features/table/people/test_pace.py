"""The end of a race, deadlines that count down, and a chat in which people talk."""

import pytest

from tests.features.table.live.steps import Log, live_game
from tests.features.table.long.steps import long_game
from tests.support.polyglot import choose
from tests.support.table import Table, other_than
from tests.support.world import DAY, HOUR

pytestmark = pytest.mark.slow


def deadlines_in(message):
    return [
        (e["unix_time"], e["date_time_format"])
        for e in message.entities
        if e["type"] == "date_time"
    ]


async def test_a_race_ends_three_seconds_after_the_right_tile_is_taken_and_not_a_wrong_one(world):
    table = await live_game(world, 4)
    await table.to_race()
    await table.press(table.players[1], "A1")
    await world.wait(5)
    log = Log(world)

    await table.press(table.players[2], "B3")
    await world.wait(2.999)
    assert log.to() == []
    await world.wait(0.001)

    assert "It was B3" in table.screen.text


async def test_every_finder_scores_and_the_first_one_more(world):
    table = await Table.gather(world, 4)
    await choose(table, "Every finder scores")
    await table.start()
    _, iwona, michal, basia = table.players
    await table.to_race()

    await table.press(michal, "B3")
    await world.wait(10)
    assert (await table.press(iwona, "B3")).text == "You pointed at B3, in 10.00 s."
    await table.press(basia, "A1")

    assert "✅ Michał, Iwona" in table.screen.text
    await world.wait(25)
    assert await table.scores() == [2, 4, 5, 1]


async def test_every_finder_scores_in_a_long_game_too(world):
    table = await Table.gather(world, 3)
    await choose(table, "Every finder scores")
    await table.start("/longgame")
    hidden = await table.flip()

    for visitor, seconds in zip(table.players[1:], (5, 2), strict=True):
        await table.visit(visitor, "B3", seconds, other_than(hidden))
    await world.wait(2)

    assert await table.scores() == [2, 4, 5]


async def test_each_live_screen_counts_down_to_its_own_deadline(world):
    table = await live_game(world)

    for seconds in (90, 30, 20, 25, 30):
        assert deadlines_in(table.screen) == [((await table.game()).clock.deadline // 1000, "r")]
        await world.wait(seconds)


async def test_a_long_deadline_is_in_the_readers_own_time_and_follows_an_outage(world):
    table = await long_game(world, 2)
    krysia, deadline = table.players[0], world.clock.now() // 1000 + DAY
    await world.wait(16 * HOUR)
    assert deadlines_in(table.screen) == [(deadline, "wdt"), (deadline, "r")]

    await world.whisper(krysia, "/settings Asia/Tokyo")
    assert "21:00 (Tokyo)" in table.private(krysia).text
    await world.restart(down_for=5 * HOUR)
    await world.wait(4 * HOUR)

    for message in (table.screen, table.private(krysia)):
        assert deadlines_in(message)[0] == (deadline + 5 * HOUR, "wdt")


async def test_in_a_chatty_supergroup_the_next_reveal_moves_to_the_foot_and_nothing_else_does(
    world,
):
    table = await live_game(world)
    await table.say(table.players[1], "what a board")
    await table.to_race()
    race = table.screen
    await table.say(table.players[1], "hmm")
    for racer in table.players[1:]:
        await table.press(racer, "Pass")
    await table.say(table.players[1], "oh no")
    assert table.screen is race

    await world.wait(25)

    assert race.deleted and table.screen is table.group.messages[-1]
    assert "Study again" in table.screen.text and table.screen.silent
    log = Log(world)
    await table.play_round()
    assert len(log.to(table.group, ("send", "edit"))) == 4


async def test_a_command_in_the_round_itself_moves_its_reveal(world):
    table = await live_game(world)
    await table.to_vote()
    ballot = table.screen

    await table.say(table.players[1], "/help")
    await world.wait(25)

    assert ballot.deleted and table.screen is table.group.messages[-1]


@pytest.mark.parametrize("kind", [{"supergroup": False}, {"forum": True, "thread_id": 7}])
async def test_a_jump_in_ids_means_nothing_in_a_basic_group_or_a_forum(world, kind):
    table = await live_game(world, **kind)
    table.group.last_message_id += 50
    log = Log(world)

    await table.play_round()

    assert len(log.sends(table.group)) == 1
