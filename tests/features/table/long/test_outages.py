"""Our own downtime during a long game."""

import pytest

from tests.features.table.live.steps import Log
from tests.features.table.long.steps import long_game, reminders_in
from tests.support.world import DAY, HOUR, MINUTE


async def flipped(world):
    table = await long_game(world, 2)
    await table.flip()
    return table, table.players[1]


async def test_a_stopwatch_is_not_charged_for_an_outage(world):
    table, iwona = await flipped(world)
    await table.visit_to_race(iwona)
    await world.wait(2)

    await world.restart(down_for=10 * MINUTE)
    await world.wait(1)

    assert (await table.press_private(iwona, "B3")).text == "You pointed at B3, in 3.00 s."


async def test_a_tap_made_during_an_outage_counts_when_the_bot_is_back(world):
    table, iwona = await flipped(world)
    await table.visit_to_race(iwona)
    await world.wait(2)

    await world.stop()
    world.tg.tap(iwona, table.private(iwona), "B3")
    await world.restart(down_for=MINUTE)

    assert "You found B3 in 2.00 s" in table.private(iwona).text


async def test_a_visit_cut_off_before_the_changed_board_waits_to_be_begun_again(world):
    table, iwona = await flipped(world)
    await table.press_private(iwona, "Take my turn")

    await world.restart(down_for=HOUR)
    await world.wait(HOUR)

    assert table.private(iwona).labels == ["Take my turn"]
    assert world.watcher.boards_in(world.tg.private(iwona)) == []


@pytest.mark.slow
async def test_a_deadline_is_extended_by_exactly_the_outage(world):
    table, _ = await flipped(world)
    await world.wait(23 * HOUR)

    await world.restart(down_for=2 * DAY)
    await world.wait(HOUR - 1)

    assert (await table.game()).round == 1
    await world.wait(1)
    assert (await table.game()).round == 2


async def test_an_outage_moves_the_reminder_with_the_deadline(world):
    _, iwona = await flipped(world)
    log = Log(world)
    await world.wait(HOUR)

    await world.restart(down_for=20 * HOUR)
    await world.wait(23 * HOUR - 1)

    assert reminders_in(log, iwona) == [("2027-01-13 03:12", False)]
