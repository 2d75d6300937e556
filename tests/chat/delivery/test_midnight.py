"""A crowd wants to play alone at one moment."""

from dataclasses import replace

import pytest

from bot.features.table.rules.practice import PRACTICE
from bot.game.mode import ALONE_POOL
from bot.game.solo.mode import SoloMode
from tests.chat.delivery.midnight import LATENCY, Midnight
from tests.support.party import Party
from tests.support.puzzle import PLAY, Solver
from tests.support.table import Table

BEGUN = "Here we go!"
WAYS = [("/daily", PLAY), ("/duel", "Classic"), ("/ladder", "Climb"), ("/play", "Easy")]


def leave_places(monkeypatch, places):
    for mode in (SoloMode, PRACTICE):
        monkeypatch.setattr(mode, "pool", replace(ALONE_POOL, in_all=places))


async def tries(world, command="/daily", label=PLAY):
    """Somebody new is offered a game. Returns a function that taps it, and gives the toast."""
    user = world.tg.add_user("Anna")
    offer = await world.whisper(user, command)
    label = next(it for it in offer.labels if label in it)

    async def tap():
        return (await world.tap(user, offer, label)).text

    return tap


@pytest.mark.slow
@pytest.mark.parametrize(("people", "seconds"), [(0, 60), (120, 45)])
async def test_a_live_race_waits_for_no_puzzle_nor_a_puzzle_for_the_crowd(world, people, seconds):
    midnight = await Midnight(world).run(people, seconds)

    races, votes = midnight.waits[False, "race"], midnight.waits[False, "vote"]
    assert len(races) >= seconds // 40
    # A deletion and an edit, and on a busy night the tap may wait for one more poll.
    assert max(races) <= 3 * LATENCY and max(votes) <= 1 + 2 * LATENCY
    assert not midnight.floods
    if people:
        assert len(midnight.waits[True, "study"]) + len(midnight.told) == people
        assert len(midnight.waits[True, "reveal"]) > people // 6
        # All who are let in begin together, and each first board takes two calls.
        assert max(midnight.waits[True, "study"]) < 15
        for screen in ("race", "vote", "reveal"):
            assert max(midnight.waits[True, screen]) < 5, screen


@pytest.mark.slow
async def test_whoever_comes_back_when_they_were_told_to_is_let_in(world, monkeypatch):
    leave_places(monkeypatch, 4)

    midnight = await Midnight(world).run(7)

    assert len(midnight.finished) == 7 and len(midnight.told) == 4
    assert {minutes for told in midnight.told.values() for minutes in told} == {2, 3, 4, 5}
    assert all(len(told) == 1 for told in midnight.told.values())


@pytest.mark.parametrize("way", WAYS)
async def test_every_game_played_alone_shares_the_places_and_tells_the_wait(
    world, monkeypatch, way
):
    leave_places(monkeypatch, 1)
    await world.restart(most_live_games=10)
    first, second, third = [await tries(world, *it) for it in (way, WAYS[0], way)]

    assert await first() == BEGUN
    assert "about 4 min" in await second()
    assert ["about 6 min" in await third() for _ in range(2)] == [True, True]


@pytest.mark.both_databases
async def test_a_turn_outlives_a_restart_and_a_newcomer_cannot_take_it(world, monkeypatch):
    leave_places(monkeypatch, 1)
    await world.restart(most_live_games=10)
    player = await Solver(world, await world.person("Olek")).begin()
    waiting, newcomer = await tries(world), await tries(world)
    assert "about 4 min" in await waiting()
    await player.say("/stop")

    await world.restart(down_for=4 * 60)
    await player.begin()

    assert "Your turn comes" in await newcomer()
    assert await waiting() == BEGUN


async def test_a_live_game_takes_away_a_place_but_never_the_last(world, monkeypatch):
    leave_places(monkeypatch, 2)
    await world.restart(most_live_games=10)
    for _ in range(2):
        await (await Table.gather(world, 2)).start()

    assert [await (await tries(world))() == BEGUN for _ in range(2)] == [True, False]


@pytest.mark.both_databases
async def test_an_answer_that_waits_for_an_unopened_chat_takes_away_no_place(world, monkeypatch):
    leave_places(monkeypatch, 4)
    await world.restart(most_live_games=10)
    party = await (await Party.gather(world, 3)).start()
    for guest in party.players:
        await party.say(guest, "/rules")

    assert [await (await tries(world))() == BEGUN for _ in range(4)] == [True, True, True, False]
