"""Somebody who stops tapping is away, not expelled."""

import pytest

from bot.game.state import Phase
from tests.features.table.live.steps import live_game, lower_the_target
from tests.features.table.long.steps import long_game
from tests.features.table.people.steps import ratings, round_without
from tests.support.polyglot import choose
from tests.support.table import Table
from tests.support.world import DAY, HOUR, MINUTE

pytestmark = pytest.mark.slow


async def gone_quiet(world):
    """Michał has missed two rounds."""
    table = await live_game(world)
    for _ in range(2):
        await round_without(table, table.players[2])
    return table


async def test_one_idle_round_brings_a_warning_in_the_group_and_a_sound_in_private(world):
    table = await live_game(world)
    michal = table.players[2]

    await round_without(table, michal)

    assert "Michał, still there?" in table.screen.text
    warning = table.private(michal)
    assert "Kitchen" in warning.text and "Still there?" in warning.text and not warning.silent
    await table.press_private(michal, "I'm back")
    assert warning.deleted
    await round_without(table, michal)
    assert not (await table.game()).players[2].away


async def test_nobody_waits_for_somebody_away_and_they_are_passed_over_as_flipper(world):
    table = await gone_quiet(world)
    began = world.clock.now()

    await round_without(table, table.players[2])

    assert world.clock.now() - began <= 6000
    assert "Krysia: 2 · flipped" in await table.details()
    assert "Michał: 2 (0) · away" in await table.details()
    assert "You are away" in table.private(table.players[2]).text


@pytest.mark.parametrize("way", ["in private", "in the group", "ready", "an old button"])
async def test_any_tap_brings_them_back_with_their_seat_and_score(world, way):
    table = await live_game(world)
    michal, study = table.players[2], table.screen
    old = study.button("Ready").data
    for _ in range(2):
        await round_without(table, michal)
    notice = table.private(michal)

    if way == "an old button":
        await world.tap_data(michal, study, old)
    else:
        press = table.press_private if way == "in private" else table.press
        await press(michal, "Ready" if way == "ready" else "I'm back")

    assert notice.deleted
    assert "away" not in table.screen.text and "Michał flips next" in table.screen.text


async def test_somebody_away_can_come_back_in_the_middle_of_a_race_and_score(world):
    table = await gone_quiet(world)
    krysia, iwona, michal = table.players
    await table.press(krysia, "Ready")
    await table.press(iwona, "Ready")
    await table.flip()
    await world.wait(3)

    assert (await table.press(michal, "B3")).text.startswith("You have B3")
    await world.wait(3 + 25)

    assert await table.scores() == [2, 2, 4]


async def test_with_one_player_left_the_game_waits_covered_and_then_goes_on(world):
    table = await live_game(world, 2)
    krysia, iwona = table.players
    for _ in range(2):
        await round_without(table, iwona)
    assert "the game will wait" in table.screen.text
    await table.press(krysia, "Ready")

    assert "Waiting for players. Away: Iwona" in table.screen.text and not table.screen.silent
    assert world.watcher.boards_in(table.group) == []
    await world.wait(9 * MINUTE)
    await table.press(iwona, "I'm back")

    assert "Study the board" in table.screen.text and "in 90 s" in table.screen.text
    await table.play_round(iwona)
    assert await table.scores() == [2, 6]


async def test_walking_off_does_not_cancel_a_defeat_or_keep_a_lead(world):
    table = await live_game(world, 2)
    iwona = table.players[1]
    await table.play_round(iwona)
    await table.play_round()
    for _ in range(2):
        await round_without(table, iwona)

    await world.wait(11 * MINUTE)

    assert "1. Krysia" in table.screen.text and "2. Iwona: 6 · away" in table.screen.text
    assert not set("🥇🥈") & set(table.screen.text)
    assert (await ratings(world))["Krysia"] > (await ratings(world))["Iwona"]
    assert "nobody came back" in world.last(world.tg.private(iwona)).text
    (game,) = await world.export()
    assert [p["presence"] for p in game["players"]] == ["playing", "dropped"]
    assert game["winners"] == []


async def test_a_long_game_warns_stops_waiting_and_takes_them_back(world):
    table = await long_game(world)
    krysia, iwona, michal = table.players
    await table.flip()
    await table.visit(iwona, "Pass", 1, ("Heart", "Blue"))
    await world.wait(DAY)
    assert "Still there?" in table.private(michal).text and not table.private(michal).silent
    await table.flip()
    await table.visit(krysia, "Pass", 1, ("Heart", "Blue"))
    await world.wait(DAY)
    assert "Kitchen" in table.private(michal).text and "You are away" in table.private(michal).text

    await table.play_long_round()
    assert (await table.game()).round == 4
    await table.flip()
    await table.press_private(michal, "I'm back")

    assert "Michał" in table.screen.text.partition("Still to play")[2]
    await table.visit(michal, "B3", 2)
    assert "You found B3" in table.private(michal).text


async def test_a_deserted_long_game_waits_one_more_wait(world):
    table = await long_game(world, 2)
    await world.wait(4 * DAY + 23 * HOUR)
    assert (await table.game()).phase is Phase.DESERTED

    for player in table.players:
        await table.press_private(player, "I'm back")

    assert "Your flip!" in table.private(table.players[0]).text


async def test_whoever_is_losing_cannot_cancel_the_game_while_the_leader_is_away(world):
    table = await Table.gather(world, 2)
    table.group.admins.clear()
    await table.start()
    krysia, iwona = table.players
    await table.play_round(iwona)
    for _ in range(2):
        await round_without(table, iwona)

    assert "one more player" in (await table.say(krysia, "/stop")).text
    await table.say(krysia, "/leave")

    assert (await ratings(world))["Iwona"] > (await ratings(world))["Krysia"]


async def test_coming_back_on_the_last_reveal_changes_no_result(world, monkeypatch):
    lower_the_target(monkeypatch)
    table = await gone_quiet(world)
    await round_without(table, table.players[2], finder=table.players[1])
    before = await world.export()

    await table.press(table.players[2], "Ready")

    assert await world.export() == before != []


async def test_with_equal_turns_the_others_play_on_while_the_leader_is_away(world, monkeypatch):
    lower_the_target(monkeypatch)
    table = await Table.gather(world, 4)
    await choose(table, "Equal turns")
    await table.start()
    basia = table.players[3]
    await table.play_round(basia)
    for _ in range(3):
        await round_without(table, basia)
    assert (await table.game()).outcome is None

    await table.press(basia, "I'm back")
    await table.play_out(basia)

    assert "Basia wins" in table.screen.text


async def test_with_equal_turns_the_game_ends_when_the_last_still_to_flip_leaves(
    world, monkeypatch
):
    lower_the_target(monkeypatch)
    table = await Table.gather(world, 3)
    await choose(table, "Equal turns")
    await table.start()
    await table.play_round(table.players[1])
    await table.play_round()

    await table.say(table.players[2], "/leave")
    await table.all_ready()

    assert "Iwona wins" in table.screen.text and (await table.game()).round == 2


async def test_somebody_who_comes_back_during_the_visits_is_reminded_too(world):
    table = await long_game(world)
    michal = table.players[2]
    for visitor in table.players[1::-1]:
        await table.flip()
        await table.visit(visitor, "Pass", 1, ("Heart", "Blue"))
        await world.wait(DAY)
    await table.flip()

    await table.press_private(michal, "I'm back")
    await world.wait(20 * HOUR)

    assert "Reminder" in table.private(michal).text
