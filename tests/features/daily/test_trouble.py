"""Kills, outages and blocks give no second look or fresh stopwatch, and cost no attempt."""

import asyncio
from dataclasses import replace

import pytest

from bot.features.daily.rules.mode import DAILY
from tests.features.daily.steps import races_drawn
from tests.support.puzzle import COVER, GRACE, LOOK, PLAY, RACE, VOTE, Solver
from tests.support.table import Table, labels_of
from tests.support.world import HOUR, MINUTE

pytestmark = pytest.mark.slow


@pytest.fixture
async def anna(world):
    return await Solver(world, await world.person("Anna")).begin()


async def kill(world, down_for=0):
    await world.kill()
    world.clock.skip(down_for * 1000)
    await world.start()


async def test_a_kill_at_every_step_loses_nothing(world, anna):
    for _ in range(5):
        before = anna.faces
        await kill(world)
        await anna.press("Ready")
        await kill(world)
        await world.wait(COVER)
        right, _, hidden = anna.spot(before)
        for label in (right, *labels_of(hidden)):
            await kill(world)
            await anna.press(label)
        await kill(world)
        await world.wait(COVER)
    await kill(world)
    await anna.press("Ready")

    assert "20 out of 20" in anna.screen.text and "Streak: 1 day" in anna.screen.text
    assert races_drawn(world, anna.chat) == 5


@pytest.mark.parametrize("down_for", [5, HOUR])
async def test_the_stopwatch_runs_on_after_an_outage_and_is_not_charged_for_it(
    world, anna, down_for
):
    right, _, _ = await anna.to_race()
    await world.wait(6.5)

    await kill(world, down_for)
    await world.wait(2)

    seconds = float((await anna.press(right)).text.split()[-2])
    assert 7.5 <= seconds <= 8.5, "the heartbeat is written once a second"
    assert races_drawn(world, anna.chat) == 1


async def test_after_a_long_outage_the_race_waits_and_counts_as_the_slowest(world, anna):
    right, _, _ = await anna.to_race()

    await kill(world, HOUR)
    await world.wait(HOUR)

    assert (await anna.press(right)).text == f"You pointed at {right}, in 20.00 s."


async def test_a_short_outage_does_not_lengthen_the_look(world, anna):
    await world.wait(20)

    await kill(world, 5)
    await world.wait(12)

    assert "eyes closed" in anna.screen.text


@pytest.mark.parametrize("pressed_ready", [False, True])
async def test_after_a_long_outage_they_get_what_was_left_of_the_look(world, anna, pressed_ready):
    board = anna.faces
    await world.wait(12.5)
    if pressed_ready:
        await anna.press("Ready")

    await kill(world, HOUR)
    await world.wait(HOUR)

    assert world.watcher.boards_in(anna.chat) == [] and races_drawn(world, anna.chat) == 0
    await anna.press("I'm back")
    assert anna.faces == board and "in 18 s" in anna.screen.text
    assert "20 out of 20" in (await anna.play_out()).text


async def test_pausing_again_and_again_buys_no_time(world, anna):
    for _ in range(3):
        await world.wait(9.9)
        assert "is waiting for you" in (await anna.say("/pause")).text
        await anna.press("I'm back")

    assert "eyes closed" in anna.screen.text
    await world.wait(COVER)
    assert "cannot be paused" in (await anna.say("/pause")).text


@pytest.mark.parametrize("asking", ["/daily", "/board", "/start daily", "/help", "/settings Tokyo"])
async def test_a_race_that_was_deleted_is_never_shown_again(world, anna, asking):
    await anna.to_race()
    world.tg.delete_message(anna.screen)

    await anna.say(asking)
    await kill(world, 5)

    assert world.watcher.boards_in(anna.chat) == []
    await world.wait(RACE)
    assert "You did not point" in anna.screen.text
    assert races_drawn(world, anna.chat) == 1


async def test_blocking_the_bot_in_a_race_loses_that_round_and_no_more(world, anna):
    await anna.to_race()

    world.tg.block(anna.user)
    await world.wait(3 * HOUR)
    await anna.say("/start")

    assert world.watcher.boards_in(anna.chat) == []
    await anna.press("I'm back")
    result = await anna.play_out(rounds=range(2, 6))
    assert "16 out of 20, in 24.0 s" in result.text and "Streak: 1 day" in result.text
    assert races_drawn(world, anna.chat) == 5


async def test_a_block_that_only_a_failed_call_tells_of_keeps_the_unseen_race(world, anna):
    await world.wait(10)
    before = anna.faces
    await anna.press("Ready")
    blocked = "Forbidden: bot was blocked by the user"
    world.tg.fail("editMessageMedia", status=403, description=blocked)
    await world.wait(HOUR)

    await anna.say("/daily")
    await anna.press("I'm back")

    assert anna.faces == before and "in 20 s" in anna.screen.text
    assert "20 out of 20" in (await anna.play_out()).text


async def test_a_block_in_the_last_vote_still_finishes_it(world, anna):
    for _ in range(4):
        await anna.play_round()
    await anna.press((await anna.to_race())[0])

    world.tg.block(anna.user)
    await world.wait(HOUR)
    world.tg.unblock(anna.user)
    await world.settle()

    assert "18 out of 20" in anna.screen.text and world.watcher.boards_in(anna.chat) == []


async def test_a_board_that_comes_late_is_not_raced_on_unseen(world):
    anna = Solver(world, await world.person("Anna"))
    world.tg.fail("sendMessage", retry_after=2 * MINUTE)
    await anna.press(PLAY)

    await world.wait(2 * MINUTE + 1)
    await world.wait(LOOK + COVER + RACE + VOTE + GRACE)

    assert "Round 1 of 5 is next" in anna.screen.text
    await anna.press("I'm back")
    assert "20 out of 20" in (await anna.play_out()).text


@pytest.mark.logs_errors
async def test_a_puzzle_that_was_set_aside_is_not_called_stopped(world, anna):
    await world.sql("UPDATE games SET state = '{}'")
    await world.wait(LOOK + MINUTE)

    reply = await anna.say("/daily")

    assert "puzzle 376 was set aside" in reply.text and "Next puzzle" in reply.text


async def test_two_taps_on_play_at_once_are_one_attempt(world):
    anna = await world.person("Anna")
    offer = await world.whisper(anna, "/daily")

    for _ in range(2):
        world.tg.tap(anna, offer, PLAY)
    await asyncio.sleep(1)

    assert len(await world.sql("SELECT id FROM games")) == 1


@pytest.mark.parametrize("number", ["1", "378", "9" * 40, "-1", "x"])
async def test_a_button_cannot_name_a_puzzle_that_is_current_nowhere(world, number):
    anna = await world.person("Anna")

    await world.tap_data(anna, await world.whisper(anna, "/daily"), f"m:daily:{number}")

    assert await world.sql("SELECT number FROM puzzle_attempts") in ([], [(376,)])


async def test_puzzles_take_no_place_from_a_game_and_have_a_limit_of_their_own(world, monkeypatch):
    monkeypatch.setattr(DAILY, "pool", replace(DAILY.pool, in_all=2))
    await world.restart(most_live_games=1)
    table = await Table.gather(world)
    first, second, third = (Solver(world, player) for player in table.players)
    await first.begin(await table.say(first.user, "/daily"))
    await second.begin()

    assert "Your turn comes in about 3 min" in (await third.press(PLAY)).text
    await first.say("/stop")
    assert (await third.press(PLAY)).text == "Here we go!"
    assert "Study the board" in (await table.start()).screen.text
