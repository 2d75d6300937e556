"""Which screen each viewer of a long game should have now."""

from itertools import product

from bot.features.table.rules.long import phases, visits
from bot.features.table.rules.state import AWAY_CUE, Stage, table_of, visit_of
from bot.game.ids import SeatIndex
from bot.game.screens import ANY_SLOT, Cue, Screen
from bot.game.state import BIG_TABLE_SEATS, Game, Phase, Turn


def public_cue(game: Game) -> Cue:
    number = game.round
    if game.phase is Phase.REVEAL:
        return Cue(Screen.REVEAL, number, "last", board=number)
    if game.phase is Phase.DESERTED:
        return Cue(Screen.DESERTED, number, f"{number}-break", game.revision)
    awaited = len(phases.awaited(game)) if game.phase is Phase.VISITS else -1
    take = game.revision * (BIG_TABLE_SEATS + 1) + awaited
    if table_of(game).covered:
        return Cue(Screen.STATUS, number, str(number), take)
    return Cue(Screen.WAITING, number, str(number), take, board=number - 1)


def private_cue(game: Game, seat: SeatIndex) -> Cue | None:
    if game.phase is Phase.REVEAL:
        return None
    if game.players[seat].away:
        return AWAY_CUE
    if not game.is_in_round(seat):
        return None
    number, turn = game.round, game.turns[seat]
    slot = f"{number}-reminder" if visit_of(game, seat).reminded else str(number)
    if game.phase is Phase.DESERTED:
        return _result(game, seat)
    if seat == game.flipper and game.flipped is not None:
        return Cue(Screen.FLIPPED, number, ANY_SLOT)
    if game.phase is Phase.FLIP and seat != game.flipper:
        return _result(game, seat)
    if game.clock.started is None:
        return None
    if game.phase is Phase.FLIP:
        return Cue(Screen.FLIP, number, slot, board=number - 1)
    return _visit(game, seat, turn, slot)


def _result(game: Game, seat: SeatIndex) -> Cue | None:
    """In place of their ballot. A warning is a new message, so that it makes a sound."""
    if game.last is None or game.players[seat].first_round > game.last.number:
        return None
    slot = f"{game.last.number}-warning" if seat in game.last.warned else ANY_SLOT
    return Cue(Screen.RESULT, game.last.number, slot)


def _visit(game: Game, seat: SeatIndex, turn: Turn, slot: str) -> Cue:
    number, attempt = game.round, visit_of(game, seat).attempt
    votes = product((None, *game.size.shapes), (None, *game.size.colours))
    vote = list(votes).index((turn.shape, turn.colour))
    match visit_of(game, seat).stage:
        case Stage.INVITED:
            return Cue(Screen.INVITE, number, slot, attempt)
        case Stage.LOOK:
            return Cue(Screen.LOOK, number, slot, attempt, board=number - 1)
        case Stage.EYES_CLOSED:
            return Cue(Screen.COVER, number, slot, attempt)
        case Stage.RACE:
            return Cue(Screen.RACE, number, slot, attempt, board=number, pinned=True)
        case Stage.BALLOT if visits.may_plan(game, seat) and phases.awaited(game):
            return Cue(Screen.PLAN, number, slot, vote, board=number)
        case Stage.BALLOT:
            return Cue(Screen.VOTE, number, slot, vote, board=number)
