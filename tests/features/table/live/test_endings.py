"""Every way that a live game ends, and what follows."""

import pytest

from bot.features.table.pictures.winner import WinnerScene
from tests.features.table.live.steps import live_game, lower_the_target, saying
from tests.support.table import labels_of


async def test_the_winner_follows_the_last_reveal_and_play_again_seats_whoever_presses(
    world, monkeypatch
):
    lower_the_target(monkeypatch)
    table = await live_game(world)
    krysia, iwona, michal = table.players
    await table.play_round(iwona)
    assert "That was the last round!" in table.screen.text

    await world.wait(10)

    end = table.screen
    assert "Iwona wins with 6 points!" in end.text
    assert isinstance(world.watcher.scene(end), WinnerScene)
    assert not end.protected
    assert [world.watcher.boards_in(chat) for chat in world.tg.chats.values()] == [[]] * 4
    await world.tap(michal, end, "Play again")
    await world.tap(krysia, end, "Play again")
    (lobby,) = saying(world, table.group, "Seats taken")
    assert "Michał, Krysia" in lobby.text
    assert not end.deleted


async def test_a_tie_is_a_shared_win(world, monkeypatch):
    lower_the_target(monkeypatch, 4)
    table = await live_game(world)
    _, iwona, michal = table.players
    hidden = await table.to_vote()

    await table.press(iwona, *labels_of(hidden))
    await table.press(michal, *labels_of(hidden))
    await world.wait(12)

    assert "Iwona and Michał share the win with 4 points!" in table.screen.text
    assert (await world.export())[0]["winners"] == [iwona.id, michal.id]


async def test_commands_during_the_last_reveal_do_not_take_the_win_away(world, monkeypatch):
    lower_the_target(monkeypatch)
    table = await live_game(world, 2)
    krysia, iwona = table.players
    await table.play_round(iwona)

    await table.say(iwona, "/leave")
    await table.say(krysia, "/stop")
    await world.wait(10)

    assert len(saying(world, table.group, "Iwona wins")) == 1
    assert [game["termination"] for game in await world.export()] == ["won"]


async def test_a_departure_that_leaves_one_player_is_announced_and_recorded_once(world):
    table = await live_game(world, 2)
    await table.to_race()

    for player in table.players:
        world.tg.say(player, table.group, "/leave")
    await world.wait(120)

    assert len(saying(world, table.group, "too few players are left")) == 1
    (game,) = await world.export()
    assert (game["termination"], game["winners"], game["rounds"]) == ("too_few_players", [], [])
    assert world.watcher.boards_in(table.group) == []


async def test_an_admin_who_is_not_playing_can_stop_a_game_and_a_spectator_cannot(world):
    table = await live_game(world, 2)
    admin, spectator = world.tg.add_user("Admin"), world.tg.add_user("Olek")
    table.group.admins.append(admin)

    assert "Only an admin" in (await table.say(spectator, "/stop")).text
    assert await world.export() == []
    await table.say(admin, "/stop")

    assert len(saying(world, table.group, "The game was stopped")) == 1
    assert [game["termination"] for game in await world.export()] == ["stopped"]


async def test_it_takes_a_majority_of_different_players_to_stop(world):
    table = await live_game(world, 4)
    _, iwona, michal, basia = table.players

    await table.say(iwona, "/stop")
    assert "from 2 more players" in (await table.say(iwona, "/stop")).text
    assert "from one more player" in (await table.say(michal, "/stop")).text
    assert await world.export() == []

    assert "The game was stopped" in (await table.say(basia, "/stop")).text


@pytest.mark.slow
async def test_a_player_who_does_nothing_for_two_rounds_is_away(world):
    table = await live_game(world)
    krysia, iwona, michal = table.players

    for racer in (iwona, krysia):
        assert "away" not in table.screen.text
        await table.press(krysia, "Ready")
        assert (await table.press(iwona, "Ready")).text == "Ready! Waiting for Michał."
        await world.wait(90 if racer is iwona else 30)
        await table.flip()
        await world.wait(3)
        await table.press(racer, "Pass")
        await world.wait(20 + 25)

    assert "Michał is away, but can return." in table.screen.text
    assert "Krysia flips next" in table.screen.text
    assert (await table.press(michal, "Ready")).text == "Ready! Waiting for Krysia and Iwona."
