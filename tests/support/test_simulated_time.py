"""The bot's own timers run on the tests' time, with nothing patched."""

import asyncio
from itertools import pairwise

import pytest

from tests.support.table import Table


async def outages(world):
    return await world.sql("SELECT began_at, ended_at FROM outages")


def times_of(world, method):
    return [call.at for call in world.tg.calls if call.method == method]


@pytest.mark.both_databases
async def test_work_takes_no_time_and_a_wait_takes_just_its_own(world):
    began = world.clock.now()

    await (await Table.gather(world)).start()
    assert world.clock.now() == began
    await world.wait(7.25)

    assert world.clock.now() == began + 7250


async def test_a_call_that_hangs_is_given_up_after_twenty_seconds(world):
    ania = await world.person("Ania")
    world.tg.calls.clear()
    world.tg.fail("sendMessage", hold=asyncio.Event())

    await world.whisper(ania, "/help")
    await world.wait(1)

    hung, retried = times_of(world, "sendMessage")
    # aiohttp rounds a timeout up to a whole second, and the first back-off follows.
    assert 20.25 <= round(retried - hung, 3) <= 21.25


async def test_retries_back_off_to_thirty_seconds(world):
    ania = await world.person("Ania")
    world.tg.calls.clear()
    world.tg.fail("sendMessage", times=None)

    await world.whisper(ania, "/help")
    await world.wait(100)

    pauses = [round(b - a, 3) for a, b in pairwise(times_of(world, "sendMessage"))]
    assert pauses == [0.25, 0.5, 1, 2, 4, 8, 16, 30, 30]


@pytest.mark.both_databases
async def test_the_heartbeat_tells_the_next_start_how_long_a_kill_lasted(world):
    began = world.clock.now()
    await world.wait(10.5)

    await world.kill()
    await asyncio.sleep(40)
    await world.start()

    assert await outages(world) == [(began + 10_000, began + 50_500)]


async def test_a_process_that_was_frozen_notices_an_outage(world):
    began = world.clock.now()

    asyncio.get_running_loop().freeze_for(8)
    await world.wait(1)

    assert await outages(world) == [(began, began + 8000)]


async def test_a_silent_network_is_noticed_when_the_poll_is_overdue(world):
    world.tg.fail("getUpdates", times=None, hold=asyncio.Event())

    # The poll in flight ends after 5 s, and the next is given up after 9 s more.
    await world.wait(13.9)
    assert world.app.idle
    await world.wait(1.2)

    assert not world.app.idle


async def test_pacing_spreads_a_burst_over_time_and_meets_no_flood_limit(world):
    await world.pace()
    world.tg.latency = 0.2

    for number in range(70):
        stranger = world.tg.add_user(f"Stranger {number}")
        world.tg.say(stranger, world.tg.private(stranger), "/help")
    await world.wait(4)

    sent = times_of(world, "sendMessage")
    assert len(sent) == 70 and 429 not in {call.status for call in world.tg.calls}
    assert all(later - earlier > 1 for earlier, later in zip(sent, sent[30:], strict=False))
