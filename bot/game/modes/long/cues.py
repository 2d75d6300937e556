"""Which screen each viewer of a long game should have now."""

from bot.game.ids import SeatIndex
from bot.game.modes.long import phases, visits
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Phase, Stage
from bot.game.waits import HOUR


def public_cue(game: Game) -> Cue:
    number = game.round
    if game.phase is Phase.REVEAL:
        return Cue(Screen.REVEAL, number, "last", board=number)
    take = len(phases.awaited(game)) if game.phase is Phase.VISITS else -1
    if game.covered:
        return Cue(Screen.STATUS, number, str(number), take)
    return Cue(Screen.WAITING, number, str(number), take, board=number - 1)


def private_cue(game: Game, seat: SeatIndex) -> Cue | None:
    if game.phase is Phase.REVEAL:
        return None
    number, turn = game.round, game.turns[seat]
    visit = turn.visit
    slot = f"{number}-reminder" if visit.reminded else str(number)
    if seat == game.flipper and game.flipped is not None:
        return Cue(Screen.FLIPPED, number, slot, edit_only=True)
    if game.clock.started is None:
        return None
    # These two screens give the deadline, which an outage may move.
    hour = game.clock.deadline // HOUR
    if game.phase is Phase.FLIP:
        flip = Cue(Screen.FLIP, number, slot, hour, board=number - 1)
        return flip if seat == game.flipper else None
    match visit.stage:
        case Stage.INVITED:
            return Cue(Screen.INVITE, number, slot, hour)
        case Stage.LOOK:
            return Cue(Screen.LOOK, number, slot, visit.attempt, board=number - 1)
        case Stage.EYES_CLOSED:
            return Cue(Screen.COVER, number, slot, visit.attempt)
        case Stage.RACE:
            return Cue(Screen.RACE, number, slot, visit.attempt, board=number)
        case Stage.BALLOT if visits.may_plan(game, seat) and phases.awaited(game):
            return Cue(Screen.PLAN, number, slot, board=number)
        case Stage.BALLOT:
            return Cue(Screen.VOTE, number, slot, int(turn.voted), board=number)
