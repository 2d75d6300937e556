"""Which screen each viewer should have now. A viewer is a seat, or None for the game's own chat."""

from dataclasses import replace

from bot.game.ids import SeatIndex
from bot.game.mode import mode_of
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Phase, Termination
from bot.game.waits import Wait

_WITHOUT_DEADLINE = (Screen.FLIPPED, Screen.RESULT, Screen.AWAY, Screen.FAREWELL)


def cue_for(game: Game, viewer: SeatIndex | None) -> Cue | None:
    if viewer is None:
        return public_cue(game)
    mode = mode_of(game)
    if (cue := mode.private_cue(game, viewer)) is None:
        return None
    return _with_clock(cue, mode.private_clock(game, viewer) or game.wait)


def public_cue(game: Game) -> Cue:
    if game.phase is not Phase.ENDED:
        return _with_clock(mode_of(game).public_cue(game), game.wait)
    # A lobby that closes without a game is edited in place, to save a new message.
    lapsed = game.outcome is not None and game.outcome.termination is Termination.LOBBY_CLOSED
    slot = "lobby" if lapsed else "end"
    return Cue(Screen.END, game.round, slot, keeps_previous=game.wait is not None)


def _with_clock(cue: Cue, wait: Wait | None) -> Cue:
    """A screen that shows a deadline is drawn again when an outage has moved that deadline."""
    if wait is None or not wait.moved or cue.once or cue.screen in _WITHOUT_DEADLINE:
        return cue
    return replace(cue, clock=wait.moved)
