"""A mode with no lobby, seats or flipper, and with state of its own, needs no shared code changed.

It is the example that docs/architecture.md points to.
"""

from dataclasses import dataclass, replace
from functools import partial
from random import Random

import pytest
from bot.game.modes.protocol import Capacity

from bot.chat.screens.mode import SCREENS
from bot.game import confirmations, deadlines, modes, moves, rounds
from bot.game.board import Size, deal
from bot.game.cues import cue_for
from bot.game.mode import Alarm, GameMode, Pool
from bot.game.moves import Ended, Refusal, Refused
from bot.game.play import events_between, play
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Phase, Rules, Termination
from bot.game.views import view_of
from bot.game.waits import SECOND, Outage
from bot.service.matches.match import PUBLIC, Match, Place
from bot.service.matches.planner import CallKind, pending_calls


@dataclass(frozen=True)
class Crowd:
    finders: tuple[int, ...] = ()


class FreeForAll(GameMode):
    """The bot flips, and anybody may point."""

    name = "free-for-all"
    lengths = {Phase.STUDY: lambda _: 20 * SECOND, Phase.POINT: lambda _: 12 * SECOND}  # noqa: RUF012
    capacity = Capacity("live", Pool.LIVE)
    leaderboard = "live"
    real_time = True

    def start(self, game, board, now, rng):
        return self._enter(replace(game, board=board, mode_state=Crowd()), Phase.STUDY, now)

    def rematch(self, finished, host, now, rng):
        return self.start(
            Game(self.name, Rules(), (), Phase.STUDY, None), deal(Size.CLASSIC, rng), now, rng
        )

    def play(self, game, user_id, move, now, rng):
        if game.phase is not Phase.POINT or move != moves.Point(game.flipped):
            raise Refused(Refusal.RACE_CLOSED)
        return replace(game, mode_state=Crowd((*game.mode_state.finders, user_id)))

    def alarms(self, game):
        yield Alarm(game.clock.due, partial(self._close, game))

    def public_cue(self, game):
        screen = Screen.STUDY if game.phase is Phase.STUDY else Screen.RACE
        return Cue(screen, game.round, "only", board=game.round)

    def mode_view(self, game, viewer, cue):
        return len(game.mode_state.finders)

    def _close(self, game, now, rng):
        if game.phase is Phase.POINT:
            return rounds.end(game, Termination.WON, now)
        return self._enter(rounds.turn_over(replace(game, round=1), 5), Phase.POINT, now)

    def _enter(self, game, phase, now):
        return rounds.enter(game, phase, self.lengths[phase](game.rules), now)


def test_it_plays_through_the_shared_code(monkeypatch):
    mode, rng = FreeForAll(), Random(1)
    monkeypatch.setitem(modes.MODES, mode.name, mode)
    game = mode.rematch(None, None, 0, rng)
    (call,) = pending_calls(Match(1, "id", Place(-1), "en", "secret", game, 0)).values()
    assert (call.kind, call.audience, call.real_time) == (CallKind.SEND, PUBLIC, True)

    game = confirmations.shown(game, None, 1000, rng)
    with pytest.raises(Refused):
        play(game, 7, moves.Point(5), 2000, rng)
    assert deadlines.due_at(game) == 21_000
    game = confirmations.shown(deadlines.time_out(game, 21_000, rng), None, 21_000, rng)
    for stranger in range(100, 600):
        game = play(game, stranger, moves.Point(5), 22_000, rng)
    view = view_of(game, None, cue_for(game, None))
    assert (view.screen, view.mode_view, view.marked) == (Screen.RACE, 500, None)

    game = deadlines.resume(game, Outage(23_000, 90_000))
    assert deadlines.due_at(game) == 102_000
    ended = deadlines.time_out(game, 102_000, rng)
    assert events_between(game, ended) == [Ended(ended.outcome)]
    assert (cue_for(ended, None).screen, deadlines.due_at(ended)) == (Screen.END, None)


@pytest.mark.parametrize("name", modes.MODES)
def test_every_mode_has_its_screens(name):
    assert SCREENS[name].public
