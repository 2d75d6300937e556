"""From any point of any game, ending it, or bending it, leaves nobody better off."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple

import pytest

from bot.game import deadlines, majority, moves, rounds, verdicts
from bot.game.moves import Refused
from bot.game.play import play
from bot.game.state import Basis, Presence, Termination
from bot.game.waits import DAY
from tests.game.random_players import random_game, random_steps
from tests.game.support import Bare


class Worth(NamedTuple):
    won: bool = False
    beaten: int = 0
    defeats: int = 0


def merits_as_it_stands(game, mode):
    """Who is ahead of whom, worked out from the manual and not by the code under test."""
    counted = {
        seat: p
        for seat, p in enumerate(game.players)
        if p.presence is not Presence.REMOVED
        and (game.rounds_scored if p.playing else p.rounds_before_going) >= max(1, p.first_round)
    }
    if mode == "party":
        progress = game.mode_state.progress
        return {
            seat: (1, p.score, progress[seat].finds, -progress[seat].find_ms) if p.playing else (0,)
            for seat, p in enumerate(game.players)
            # A guest who left during their first round is still ranked, as their move was scored.
            if p.presence is not Presence.REMOVED and p.first_round <= game.rounds_scored
        }
    best = max((p.score for p in counted.values() if p.present), default=None)
    return {
        seat: (1, p.present and p.score == best, p.score) if p.playing else (0,)
        for seat, p in counted.items()
    }


def worth(merits, seat, won):
    if seat not in merits:
        return Worth()
    others = merits.values()
    return Worth(won, sum(m < merits[seat] for m in others), sum(m > merits[seat] for m in others))


def recorded(game, seat):
    results = verdicts.results(game)
    merits = {other: -result.place for other, result in results.items()}
    return worth(merits, seat, seat in results and results[seat].won)


def deeds(game, seat, now, rng):
    """Each thing that this player could do, were they an admin too, and the game after it."""
    user_id = game.players[seat].user_id
    yield "stop", rounds.end(game, Termination.STOPPED, now, by=user_id)
    yield "stop anonymously", rounds.end(game, Termination.STOPPED, now)
    yield "mute", deadlines.shut_out(game, now)
    others = [game.players[other].user_id for other in game.people if other != seat]
    plays = [moves.Leave(), moves.AskToStop(), moves.Pause(), moves.Resume()]
    plays += [moves.Remove(other, by_admin) for other in others[:6] for by_admin in (False, True)]
    for move in plays:
        with suppress(Refused):
            yield move, play(game, user_id, move, now, rng)


def check_every_deed(game, mode, now, rng, seen):
    for seat in game.people[:6]:
        user_id = game.players[seat].user_id
        for deed, after in deeds(game, seat, now, rng):
            if after.rounds_scored > game.rounds_scored:
                continue  # It closed a round whose votes were all in, and that is ordinary play.
            # Any player who is away may come back, and most commands of theirs do that.
            came_back = after.players[seat].present and game.players[seat].away
            before = play(game, user_id, moves.Back(), now, rng) if came_back else game
            merits = merits_as_it_stands(before, mode)
            top = max(merits.values(), default=None)
            leaders = [s for s in merits if merits[s] == top and game.players[s].playing]
            stood = worth(merits, seat, seat in leaders and before.players[seat].present)

            ended = rounds.end(after, Termination.STOPPED, now)
            got = recorded(ended, seat)
            seen[ended.verdict.basis] += 1

            assert got.won <= stood.won and got.beaten <= stood.beaten, (deed, seat, game)
            excused = leaders_agreed(after, leaders) or ended.verdict.basis is Basis.UNPLAYED
            if mode == "party":
                # A party is not rated, so a defeat matters only as the leader's win.
                if stood.defeats and not excused and game.players[leaders[0]].score > 2:
                    assert ended.verdict.counts and got.defeats, (deed, seat, game)
            elif not excused:
                assert got.defeats >= stood.defeats, (deed, seat, game)


def leaders_agreed(game, leaders):
    removed = [s for s, p in enumerate(game.players) if p.presence is Presence.REMOVED]
    removers = {remover for seat in removed for remover in majority.removers(game, seat)}
    return any(seat in removers or majority.wants_to_stop(game, seat) for seat in leaders)


@pytest.mark.parametrize("mode", ["live", "long", "party"])
@pytest.mark.parametrize("games", [12, pytest.param(200, marks=pytest.mark.slow)])
def test_no_stop_kick_ban_mute_pause_resume_or_departure_pays(mode, games):
    seen = Counter()
    for rng in map(Random, range(games)):
        table = random_game(mode, rng)
        for _ in random_steps(table, rng):
            game = table.game
            if game.verdict is None and game.rounds_scored >= 2 and rng.random() < 0.03:
                check_every_deed(game, mode, table.now, Random(0), seen)

    assert min(seen[basis] for basis in (Basis.CUT_SHORT, Basis.REMOVAL, Basis.AGREED)) > 10, seen


@pytest.mark.parametrize("mode", ["live", "long", "party"])
@pytest.mark.slow
def test_nothing_that_is_played_after_a_removal_changes_the_result(mode):
    played_on = 0
    for rng in map(Random, range(30)):
        table = random_game(mode, rng)
        steps = random_steps(table, rng)
        game = next((table.game for _ in steps if table.game.rounds_scored == 2), None)
        leaders = [] if game is None or game.verdict else verdicts.leaders(game)
        if len(leaders) != 1 or leaders[0] not in game.people:
            continue
        table.do(99, moves.Remove(game.players[leaders[0]].user_id, by_admin=True))
        settled = verdicts.results(table.game)
        if not settled:
            continue

        list(steps)
        table.wait(30 * DAY)

        assert verdicts.results(table.game) == settled and settled[leaders[0]].place == 1
        played_on += table.game.rounds_scored > 2
    assert played_on


def after_two_rounds(*scores):
    table = Bare(len(scores))
    table.play_round()
    table.play_round()
    table.set_scores(*scores)
    return table


@pytest.mark.parametrize(
    ("scores", "stopper", "basis"),
    [
        ((2, 6, 4), 0, Basis.CUT_SHORT),
        ((2, 6, 4), 1, Basis.AGREED),
        ((6, 6, 4), 0, Basis.AGREED),
        ((4, 4, 4), 99, Basis.LEVEL),
    ],
)
def test_a_stopped_game_counts_unless_a_leader_stopped_it_or_it_had_none(scores, stopper, basis):
    table = after_two_rounds(*scores)

    game = rounds.end(table.game, Termination.STOPPED, table.now, by=stopper + 1)

    assert game.verdict.basis is basis


@pytest.mark.parametrize(("askers", "counts"), [((0, 2), True), ((0, 1), False)])
def test_a_majority_voids_a_game_only_if_the_leader_is_in_it(askers, counts):
    table = after_two_rounds(2, 6, 4)

    for seat in askers:
        table.do(seat, moves.AskToStop())

    assert table.game.verdict.counts is counts


@pytest.mark.parametrize(
    ("admin", "target", "settles"), [(0, 1, True), (0, 2, True), (2, 0, False), (1, 2, False)]
)
def test_a_removal_settles_a_table_if_the_player_was_ahead_of_the_remover(admin, target, settles):
    table = after_two_rounds(2, 6, 4)

    table.do(admin, moves.Remove(target + 1, by_admin=True))

    assert (table.game.verdict is not None, table.game.outcome) == (settles, None)
