"""The system's clock is stepped. Telegram's time, and the players', stays true."""

import asyncio
import re
from itertools import pairwise

import pytest

from bot.game.state import Phase
from bot.service.clock import TRUSTED_AFTER
from tests.features.table.long.steps import long_game
from tests.support.clock import LoopClock
from tests.support.table import Table
from tests.support.world import DAY, HOUR, MINUTE


def shown_deadline(world, chat):
    """The Unix time in the last call that had one."""
    texts = [repr(call.params) for call in world.tg.calls if call.chat_id == chat.id]
    return int(re.findall(r'unix=\\*"(\d+)', " ".join(texts))[-1])


@pytest.mark.usefixtures("simulated_time")
async def test_the_clock_never_runs_back_and_returns_to_the_systems_time():
    clock = LoopClock()
    readings = [clock.now()]

    for error in (-60_000, 3_600_000, 0, -5, 400, -120_000):
        clock.error = error
        for _ in range(30):
            await asyncio.sleep(1)
            readings.append(clock.now())
    promised = clock.real(alarm := clock.now() + 600_000)
    while clock.now() < alarm:
        await clock.wait(asyncio.Event(), alarm)

    assert all(940 <= b - a <= 1300 for a, b in pairwise(readings))
    assert clock.true() + clock.error == pytest.approx(promised, abs=3)
    await asyncio.sleep(40 * MINUTE)
    assert clock.now() == clock.true() + clock.error


@pytest.mark.parametrize("step", [-60, 3, HOUR])
async def test_a_step_in_a_race_costs_nobody_a_turn(world, step):
    table = await (await Table.gather(world)).start()
    await table.to_race()
    await world.wait(4)
    await table.press(table.players[1], "Pass")

    world.clock.error = step * 1000
    await world.wait(15)
    assert (await table.press(table.players[2], "B3")).text.startswith("You have B3")
    await world.wait(20)

    assert "heart" in (await table.press(table.players[1], "Heart")).text
    assert (await table.game()).phase is Phase.VOTE


async def test_a_step_forward_that_is_taken_back_leaves_no_trace(world):
    world.clock.error = 3650 * DAY * 1000
    await world.wait(30)
    world.clock.error = 0
    await world.wait(2)

    assert world.clock.now() == world.clock.true()


async def test_a_step_forward_that_lasts_is_followed_and_given_back(world):
    table = await long_game(world, 2)
    world.clock.suspend(2 * DAY)

    await world.wait(TRUSTED_AFTER / 1000 + 5)
    await table.say(table.players[0], "/board")

    game = await table.game()
    assert (world.clock.ahead, game.flipped) == (0, None)
    left = (game.clock.deadline - world.clock.now()) / 1000
    assert left == pytest.approx(DAY - TRUSTED_AFTER / 1000, abs=10)


async def test_a_sleep_that_shows_only_as_a_step_restarts_short_clocks(world):
    table = await (await Table.gather(world)).start()
    await table.to_race()
    await world.wait(18)

    world.clock.error = HOUR * 1000
    await world.wait(18)

    assert (await table.game()).phase is Phase.POINT


@pytest.mark.slow
async def test_after_an_hour_on_and_back_times_are_shown_true_and_an_outage_is_refunded(world):
    world.clock.error = HOUR * 1000
    await world.restart(check_clock=False)
    latest, world.clock.error = world.clock.now(), 0
    await world.restart()
    assert world.clock.now() >= latest
    table = await (await Table.gather(world)).start()
    assert shown_deadline(world, table.group) - world.tg.now() == pytest.approx(90 / 0.95, abs=1)
    await table.all_ready()
    await world.wait(25)

    await world.kill()
    await asyncio.sleep(120)
    await world.start()
    await world.wait(25)

    assert (await table.game()).flipped is None
    await world.wait(DAY)
    assert world.clock.now() == world.clock.true()


async def test_quiet_hours_follow_the_systems_time(world):
    table = await Table.gather(world, 2)
    await world.sql("UPDATE people SET quiet_from = 8, quiet_until = 11")
    # From noon to nine in the morning.
    world.clock.error = -3 * HOUR * 1000

    await table.start("/longgame")

    chat_id = table.players[0].id
    sends = [c for c in world.tg.calls if c.chat_id == chat_id and c.method.startswith("send")]
    assert sends[-1].params["disable_notification"] in (True, "true")


async def test_the_time_in_ones_settings_is_the_systems(world):
    krysia = await world.person("Krysia")
    world.clock.error = -HOUR * 1000

    assert "· 11:00" in (await world.whisper(krysia, "/settings")).text
    assert "· 12:00" in (await world.whisper(krysia, "/settings Warszawa")).text
