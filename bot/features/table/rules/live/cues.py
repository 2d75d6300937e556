"""Which screen each viewer of a live game should have now."""

from bot.features.table.rules.state import AWAY_CUE, table_of
from bot.game.ids import SeatIndex
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Phase

_BREAKS = {Phase.PAUSED: Screen.PAUSED, Phase.DESERTED: Screen.DESERTED}


def public_cue(game: Game) -> Cue:
    """A round is one message. A break is another, and so is the study after it, to be noticed."""
    number, slot, take = game.round, str(game.round), game.revision
    restarts = table_of(game).breaks.ended
    match game.phase:
        case Phase.STUDY:
            slot = f"{number}-study-{restarts}" if restarts else slot
            return Cue(Screen.STUDY, number, slot, take, board=number)
        case Phase.FLIP:
            return Cue(Screen.COVER, number, slot, pinned=True)
        case Phase.POINT:
            return Cue(Screen.RACE, number, slot, board=number, pinned=True)
        case Phase.VOTE:
            return Cue(Screen.VOTE, number, slot, board=number, pinned=True)
        case Phase.REVEAL:
            return Cue(Screen.REVEAL, number, slot, take, board=number)
    return Cue(_BREAKS[game.phase], number, f"{number}-break-{restarts}", take)


def private_cue(game: Game, seat: SeatIndex) -> Cue | None:
    number, slot, player = game.round, str(game.round), game.players[seat]
    in_round = game.phase not in (Phase.STUDY, *_BREAKS) and game.is_in_round(seat)
    if in_round and seat == game.flipper:
        if game.flipped is not None:
            return Cue(Screen.FLIPPED, number, slot, edit_only=True)
        shown = game.clock.started is not None
        return Cue(Screen.FLIP, number, slot, board=number - 1) if shown else None
    if player.away:
        return AWAY_CUE if game.outcome is None else None
    if in_round and game.phase is Phase.VOTE:
        return Cue(Screen.BALLOT, number, slot)
    if not in_round or game.phase is not Phase.REVEAL:
        return None
    if player.idle_rounds and game.outcome is None:
        # A new message, so that a phone that was put down makes a sound.
        return Cue(Screen.RESULT, number, f"{number}-warning")
    # Deleting the ballot costs nothing, but whoever voted on it is still looking at it.
    return (
        Cue(Screen.RESULT, number, slot, edit_only=True)
        if game.turns[seat].votes_in_private
        else None
    )
