"""/kick removes a player, and is no way to win."""

import pytest

from bot.game.state import Termination
from tests.features.table.live.steps import live_game, lower_the_target, saying
from tests.features.table.people.steps import ratings, round_without
from tests.support.polyglot import choose
from tests.support.table import Table
from tests.support.world import MINUTE


async def kick(table, asker, name):
    menu = await table.say(asker, "/kick")
    return menu, await table.world.tap(asker, menu, name)


@pytest.mark.slow
async def test_an_admin_removes_a_player_who_is_told_is_unrated_and_cannot_rejoin(world):
    table = await live_game(world)
    krysia, iwona, michal = table.players
    await table.play_round(michal)

    menu, _ = await kick(table, krysia, "Michał")

    assert menu.text.startswith("🚪 An admin has removed Michał")
    assert menu.labels == ["Back to Kitchen"]
    assert "You have been removed" in world.last(world.tg.private(michal)).text
    assert "You were removed" in (await table.press(michal, "Join")).text
    await table.play_out(iwona)
    assert (await ratings(world)).keys() == {"Krysia", "Iwona"}
    (game,) = await world.export()
    assert (game["players"][2]["presence"], game["players"][2]["removed"]) == ("dropped", True)
    assert len(saying(world, world.tg.private(michal), "removed")) == 1


async def test_players_need_a_majority_of_the_others(world):
    table = await live_game(world, 4)
    krysia, iwona, michal, _ = table.players

    await kick(table, iwona, "Krysia")
    (menu,) = saying(world, table.group, "Iwona asks to remove Krysia")
    await world.tap(iwona, menu, "I agree")

    assert "It takes one more player" in menu.text
    assert "own players" in (await world.tap(world.tg.add_user("Olek"), menu, "I agree")).text
    assert "yourself" in (await world.tap(krysia, menu, "I agree")).text
    await world.tap(michal, menu, "I agree")
    assert "The other players have removed Krysia" in menu.text
    assert "Krysia: 2 · removed" in await table.details()


async def test_one_of_two_cannot_remove_the_other_and_an_admin_only_stops_the_game(world):
    table = await live_game(world, 2)
    krysia, iwona = table.players
    await table.play_round(iwona)

    assert "only an admin" in (await kick(table, iwona, "Krysia"))[1].text
    await kick(table, krysia, "Iwona")

    assert "a player was removed" in table.screen.text
    assert (await table.game()).outcome.termination is Termination.STOPPED
    assert await ratings(world) == {}


@pytest.mark.slow
async def test_removing_the_last_one_present_does_not_place_the_remover_first(world):
    table = await live_game(world)
    krysia, iwona, michal = table.players
    await round_without(table, michal, finder=iwona)
    await round_without(table, michal)

    await kick(table, krysia, "Iwona")
    await world.wait(11 * MINUTE)

    assert (await table.game()).outcome.termination is Termination.STOPPED
    assert (await ratings(world))["Krysia"] < 1000 < (await ratings(world))["Iwona"]


async def test_a_target_that_the_removed_leader_reached_no_longer_ends_the_game(world, monkeypatch):
    lower_the_target(monkeypatch)
    table = await Table.gather(world, 3)
    await choose(table, "Equal turns")
    await table.start()
    await table.play_round(table.players[2])

    await kick(table, table.players[0], "Michał")
    await table.play_round()

    assert (await table.game()).outcome is None


async def test_somebody_removed_from_a_lobby_stays_out(world):
    table = await Table.gather(world, 3)
    lobby = await table.open()

    menu = await table.say(table.players[0], "/kick")
    assert menu.labels == ["Iwona", "Michał", "Cancel"]
    await world.tap(table.players[0], menu, "Iwona")

    assert "Iwona" not in lobby.text
    assert "You were removed" in (await world.tap(table.players[1], lobby, "Join")).text


async def test_kick_says_why_when_it_cannot_be_used(world):
    table = await Table.gather(world, 2)
    krysia = table.players[0]

    assert "no such game" in (await table.say(krysia, "/kick")).text
    assert "works in a group" in (await world.whisper(krysia, "/kick")).text
    await table.say(krysia, "/play")
    assert "nobody else" in (await table.say(krysia, "/kick")).text
    assert "own players" in (await table.say(table.players[1], "/kick")).text


async def test_a_friend_who_joins_late_cannot_tip_a_removal_or_a_stop(world):
    table = await live_game(world, 2)
    iwona, olek = table.players[1], await world.person("Olek")
    await table.play_round()
    await table.press(olek, "Join")

    assert "only an admin" in (await kick(table, iwona, "Krysia"))[1].text
    assert "joined late" in (await kick(table, olek, "Krysia"))[1].text
    await table.say(iwona, "/stop")
    assert "joined late" in (await table.say(olek, "/stop")).text
    assert (await table.game()).outcome is None


async def test_removing_somebody_who_is_away_does_not_cancel_anothers_walking_off(world):
    table = await live_game(world)
    for _ in range(2):
        await round_without(table, *table.players[1:])

    await kick(table, table.players[0], "Michał")
    await world.wait(11 * MINUTE)

    assert "Michał: 2 · removed" in table.screen.text
    assert (await ratings(world))["Krysia"] > (await ratings(world))["Iwona"]
