"""Which screen each viewer should have now. A viewer is a seat, or None for the game's own chat."""

from dataclasses import replace

from bot.game.ids import SeatIndex
from bot.game.modes import mode_of
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Phase, Presence, Termination
from bot.game.waits import Wait

__all__ = ["Cue", "Screen", "cue_for", "public_cue", "table_cue"]

_TIMELESS = (Screen.FLIPPED, Screen.RESULT, Screen.AWAY)


def cue_for(game: Game, viewer: SeatIndex | None) -> Cue | None:
    if viewer is None:
        return public_cue(game)
    player, mode = game.players[viewer], mode_of(game)
    if game.phase is Phase.ENDED or not player.playing:
        return Cue(Screen.FAREWELL, 0, "farewell") if _is_owed_a_farewell(game, viewer) else None
    if game.phase is Phase.LOBBY or (cue := mode.private_cue(game, viewer)) is None:
        return None
    return _with_clock(cue, mode.private_clock(game, viewer) or game.clock)


def public_cue(game: Game) -> Cue:
    if game.phase is Phase.LOBBY:
        return _with_clock(Cue(Screen.LOBBY, 0, "lobby", take=game.lobby_revision), game.clock)
    if game.phase is Phase.ENDED:
        # A lobby that lapses is not worth a new message.
        lapsed = game.outcome is not None and game.outcome.termination is Termination.LOBBY_CLOSED
        slot = "lobby" if lapsed else "end"
        return Cue(Screen.END, game.round, slot, keeps_previous=game.wait is not None)
    return _with_clock(mode_of(game).public_cue(game), game.clock)


def _with_clock(cue: Cue, wait: Wait) -> Cue:
    timeless = cue.once or cue.screen in _TIMELESS
    return replace(cue, clock=wait.moved) if wait.moved and not timeless else cue


def _is_owed_a_farewell(game: Game, seat: SeatIndex) -> bool:
    """Whoever cannot be expected to read in the group how their game ended is told in private."""
    player = game.players[seat]
    if player.presence is Presence.REMOVED:
        return True
    if game.outcome is None or not player.playing:
        return False
    unannounced = game.outcome.termination is Termination.CHAT_UNREACHABLE
    unwatched = game.board is not None and not mode_of(game).real_time
    return player.away or unannounced or unwatched


table_cue = public_cue  # Its released name.
