"""Pausing a live game."""

from bot.game.state import Phase
from tests.features.table.live.steps import live_game, saying
from tests.support.table import Table, labels_of
from tests.support.world import MINUTE


async def test_a_pause_covers_the_board_until_its_asker_resumes_and_a_fresh_study_follows(world):
    table = await live_game(world)
    krysia, iwona, michal = table.players
    await table.play_round(iwona)
    await table.press(krysia, "Ready")

    assert (await table.press(michal, "Pause")).text == "Paused."

    assert "Paused by Michał" in table.screen.text
    assert world.watcher.boards_in(*world.tg.chats.values()) == []
    await world.wait(14 * MINUTE)
    assert "not in this game" in (await table.press(world.tg.add_user("Olek"), "Resume")).text
    assert "Only whoever asked" in (await table.press(iwona, "Resume")).text
    await table.press(michal, "Resume")
    assert table.screen is table.group.messages[-1] and not table.screen.silent
    assert len(world.watcher.faces(table.screen)) == 16 and "in 90 s" in table.screen.text
    assert (await table.press(iwona, "Ready")).text == "Ready! Waiting for Krysia and Michał."


async def test_a_pause_asked_for_in_a_race_waits_for_the_end_of_the_round(world):
    table = await live_game(world)
    krysia, iwona, michal = table.players
    hidden = await table.to_race()

    assert "begins when this round is over" in (await table.say(michal, "/pause")).text
    assert "Only whoever asked" in (await table.say(krysia, "/resume")).text
    await table.press(iwona, "B3")
    await world.wait(3)
    await table.press(iwona, *labels_of(hidden))
    await world.wait(25)

    assert "Paused by Michał" in table.screen.text and "Iwona: 6 (+4)" in await table.details()
    await table.say(michal, "/resume")
    assert "Under B3" in await table.details()


async def test_a_pause_ends_by_itself_and_a_game_has_two(world):
    table = await live_game(world)
    krysia = table.players[0]

    await table.say(krysia, "/pause")
    await table.say(krysia, "/pause")
    assert saying(world, table.group, "already waiting")
    await world.wait(15 * MINUTE)
    assert (await table.game()).phase is Phase.STUDY
    await table.press(krysia, "Pause")
    await table.press(krysia, "Resume")

    assert "⏸ Pause" not in table.screen.labels
    assert "two pauses" in (await table.say(krysia, "/pause")).text


async def test_a_pause_ends_when_its_asker_leaves(world):
    table = await live_game(world)
    await table.press(table.players[1], "Pause")

    await table.say(table.players[1], "/leave")

    assert (await table.game()).phase is Phase.STUDY


async def test_a_pause_outlasts_a_kill(world):
    table = await live_game(world)
    await table.press(table.players[1], "Pause")

    await world.kill()
    await world.start()
    await table.press(table.players[1], "Resume")

    assert (await table.game()).mode_state.breaks.pauses == 1
    assert "Study the board" in table.screen.text


async def test_pause_says_why_where_there_is_nothing_to_pause(world):
    table = await Table.gather(world, 2)
    krysia = table.players[0]

    assert "no such game" in (await table.say(krysia, "/pause")).text
    await table.open("/longgame")
    assert "not started" in (await table.say(krysia, "/pause")).text
    await table.press(krysia, "Start")
    assert "needs no pause" in (await table.say(krysia, "/pause")).text
