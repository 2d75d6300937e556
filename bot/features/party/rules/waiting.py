"""Ending a phase early, once those who played the last round have acted.

A tap loads only its own guest, so the party keeps a count of those whom it still waits for.
"""

from dataclasses import replace

from bot.features.party.rules import state
from bot.game import rounds
from bot.game.guests import Progress
from bot.game.state import Game, Phase, Rules, Turn
from bot.game.waits import SECOND, Moment


def for_newcomers(rules: Rules) -> int:
    """How long a phase stays open after the last of its players has acted."""
    return (3 + rules.pace) * SECOND


def begin(game: Game) -> Game:
    """Every guest must be loaded. Until a round has been played, nobody knows who will come."""
    party = state.of(game)
    known = any(state.took_part(own.last) for own in party.progress)
    return replace(game, mode_state=replace(party, awaited=_awaited(game) if known else None))


def after_move(before: Game, game: Game, now: Moment) -> Game:
    party = state.of(game)
    if party.awaited is None or game.wait is None:
        return game
    awaited = party.awaited + _awaited(game) - _awaited(before)
    game = replace(game, mode_state=replace(party, awaited=awaited))
    if awaited or game.clock.started is None:
        # Somebody who has just joined in with half a vote gets the time to finish it.
        return replace(game, wait=replace(game.clock, early=None))
    return rounds.close_early(game, game.clock.moved_on(now) + for_newcomers(game.rules))


def _awaited(game: Game) -> int:
    guests = zip(game.players, state.of(game).progress, game.turns, strict=True)
    return sum(p.playing and _is_awaited(game.phase, own, turn) for p, own, turn in guests)


def _is_awaited(phase: Phase, own: Progress, turn: Turn) -> bool:
    """Whoever sat out the last round is not waited for, until they tap again."""
    is_here = state.took_part(own.last) or turn.acted or turn.ready
    is_done = {Phase.POINT: turn.acted, Phase.VOTE: turn.voted, Phase.REVEAL: turn.ready}
    return is_here and not is_done.get(phase, False)
