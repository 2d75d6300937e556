"""While Telegram cannot be reached, nobody's time runs."""

import pytest

from bot.game.state import Phase
from tests.support.table import Table
from tests.support.world import HOUR, MINUTE

pytestmark = pytest.mark.slow


async def cut_off(world, seconds, meanwhile=lambda: None):
    """Every call fails for this long."""
    fault = world.tg.fail(times=None, drop=True)
    # The poll in flight was made before the fault, so it has to be ended.
    world.tg.updates.wake_poller()
    await world.until(lambda: fault.hits > 1)
    for _ in range(4):
        world.clock.skip(seconds * 250)
        seen = fault.hits
        await world.until(lambda seen=seen: fault.hits > seen + 1)
    meanwhile()
    world.tg.clear_faults()
    await world.settle()


async def test_a_flipper_keeps_their_flip(world):
    table = await (await Table.gather(world)).start()
    await table.all_ready()
    await world.wait(25)
    await cut_off(world, 4 * MINUTE)
    await world.wait(29)
    assert (await table.press_private(table.players[0], "C2")).text == "You flipped C2."


async def test_the_race_stays_open_and_then_closes_by_itself(world):
    table = await (await Table.gather(world)).start()
    await table.to_race()
    await world.wait(15)
    taps = []
    await cut_off(
        world, 4 * MINUTE, lambda: taps.append(world.tg.tap(table.players[1], table.screen, "A1"))
    )
    assert taps[0].text == "You have A1, in 15.00 s."
    await world.wait(19)
    assert (await table.game()).phase is Phase.POINT
    await world.wait(1)
    assert (await table.game()).phase is Phase.VOTE


async def test_votes_are_kept_and_the_last_voter_still_votes(world):
    table = await (await Table.gather(world)).start()
    await table.to_vote()
    await table.press(table.players[1], "Heart", "Blue")
    await cut_off(world, 4 * MINUTE)
    await table.press(table.players[2], "Star", "Red")
    await world.wait(2)
    plays = (await table.game()).last.plays
    assert [(play.shape, play.colour) for play in plays] == [("heart", "blue"), ("star", "red")]


async def test_a_board_that_cannot_be_delivered_meanwhile_does_not_end_the_game(world):
    table = await (await Table.gather(world)).start()
    await table.all_ready()
    await table.flip("B3")
    world.tg.fail("editMessageMedia", times=None)
    await world.wait(3)
    await cut_off(world, 30 * MINUTE)
    while world.showing(table.group, "Pass") is None and not (await table.game()).outcome:
        await world.wait(1)
    assert (await table.press(table.players[1], "B3")).text.startswith("You have B3")


async def test_a_long_turn_is_extended_by_the_time_lost(world):
    table = await (await Table.gather(world)).start("/longgame")
    await world.wait(24 * HOUR - 5 * MINUTE)
    await cut_off(world, 20 * MINUTE)
    await world.wait(5 * MINUTE - 1)
    assert (await table.game()).phase is Phase.FLIP
    await world.wait(1)
    assert (await table.game()).phase is Phase.VISITS
