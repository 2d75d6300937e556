"""The whole bot when calls are scarce."""

import pytest

from bot.chat.wording import words_in
from bot.game.state import Phase
from tests.support.table import Table


def uploads(world):
    return [call.chat_id for call in world.tg.calls if call.file_names]


async def test_toasts_never_wait_for_pacing(world):
    table = await Table.gather(world)
    lobby = await table.open()
    await world.pace()
    for number in range(40):
        stranger = world.tg.add_user(f"Stranger {number}")
        world.tg.say(stranger, world.tg.private(stranger), "/help")
    await world.settle()
    assert world.app.status.leader.scheduler.backlog

    began = world.clock.now()

    # More taps than the 30 calls a second that pacing allows.
    taps = [await world.tap(player, lobby, "I'm the youngest") for player in table.players * 12]

    assert all(tap.text for tap in taps)
    assert world.clock.now() == began and world.app.status.leader.scheduler.backlog


async def test_a_picture_that_repeats_is_uploaded_once(world):
    first = await (await Table.gather(world)).start()
    second = await (await Table.gather(world, first.players, "Den")).start()
    await first.all_ready()
    world.tg.calls.clear()

    await second.all_ready()

    assert second.screen.picture is first.screen.picture
    assert second.group.id not in uploads(world)


@pytest.mark.slow
async def test_beyond_capacity_new_games_are_asked_to_wait_and_running_ones_go_on(world):
    too_busy = words_in("en").text("refusal-no-room")
    await world.restart(most_live_games=1)
    running = await Table.gather(world)
    seated, late = [await Table.gather(world, running.players, title) for title in ("Den", "Hall")]
    lobby = await seated.open()
    await running.start()

    assert (await late.say(late.players[0], "/play")).text == too_busy
    assert (await world.tap(seated.players[0], lobby, "Start")).text == too_busy
    assert (await (await late.start("/longgame")).game()).phase is Phase.FLIP
    await running.play_round(running.players[1])
    assert await running.scores() == [2, 6, 2]

    await running.say(running.players[0], "/leave")
    await running.say(running.players[1], "/leave")
    await world.tap(seated.players[0], lobby, "Start")
    assert (await seated.game()).phase is Phase.STUDY
