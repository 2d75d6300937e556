"""Taps that wait in one lane share a transaction, and behave as if each had its own."""

from unittest.mock import patch

import pytest

from bot.features.party.rules.mode import PartyMode
from bot.game.moves import Point
from db import games, guests
from tests.service.faults.test_bad_updates import SET_ASIDE, fail_after_handling
from tests.support.party import Party


async def racing(world, players):
    party = await (await Party.gather(world, players)).start()
    right, _, _ = await party.to_race()
    return party, right


async def finders_in_order(party):
    game = await party.game()
    claims = zip(game.turns, game.players, strict=True)
    return [player.user_id for _, player in sorted(claims, key=lambda claim: claim[0].order)]


async def test_a_crowd_is_read_and_written_together(world):
    party, right = await racing(world, 60)

    with (
        patch.object(guests, "among", wraps=guests.among) as reads,
        patch.object(games, "save_last", wraps=games.save_last) as commits,
    ):
        await party.together([(player, right) for player in party.players])

    assert [len(call.args[2]) for call in reads.call_args_list] == [60]
    assert [len(call.args[2]) for call in commits.call_args_list if call.args[1]] == [60]
    assert await finders_in_order(party) == [player.id for player in party.players]


@pytest.mark.logs_errors
@pytest.mark.parametrize("failures", [2, 100])
async def test_one_that_fails_is_blamed_alone_and_the_order_holds(world, monkeypatch, failures):
    party, right = await racing(world, 5)
    taps = [world.tg.tap(player, party.screen, right) for player in party.players]
    fail_after_handling(monkeypatch, taps[2], times=failures)
    await world.settle()

    lost = [taps[2]] if failures > 2 else []
    assert [tap for tap in taps if "did not count" in tap.text] == lost
    assert await world.sql(SET_ASIDE) == [(tap.update_id, 3) for tap in lost]
    assert await finders_in_order(party) == [tap.user.id for tap in taps if tap not in lost]
    assert [tap.answers for tap in taps] == [1] * 5


@pytest.mark.logs_errors
async def test_taps_before_the_one_that_breaks_the_game_still_count(world, monkeypatch):
    party, right = await racing(world, 3)
    play = PartyMode.play

    def faulty(mode, game, user_id, move, *rest):
        if user_id == party.players[2].id and isinstance(move, Point):
            raise RuntimeError("a bug")
        return play(mode, game, user_id, move, *rest)

    monkeypatch.setattr(PartyMode, "play", faulty)
    taps = await party.together([(player, right) for player in party.players])

    assert ["set aside" in tap.text for tap in taps] == [False, False, True]
    stored = await world.sql("SELECT user_id FROM guests ORDER BY seat")
    assert stored == [(player.id,) for player in party.players[:2]]
