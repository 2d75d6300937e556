"""Which screen each viewer should have now. A viewer is a seat, or None for the game's own chat."""

from bot.game.ids import SeatIndex
from bot.game.modes import mode_of
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Phase, Termination

__all__ = ["Cue", "Screen", "cue_for", "public_cue", "table_cue"]


def cue_for(game: Game, viewer: SeatIndex | None) -> Cue | None:
    if viewer is None:
        return public_cue(game)
    if game.phase in (Phase.LOBBY, Phase.ENDED) or not game.players[viewer].playing:
        return None
    return mode_of(game).private_cue(game, viewer)


def public_cue(game: Game) -> Cue:
    if game.phase is Phase.LOBBY:
        return Cue(Screen.LOBBY, 0, "lobby", take=game.lobby_revision)
    if game.phase is Phase.ENDED:
        # A lobby that lapses is not worth a new message.
        lapsed = game.outcome is not None and game.outcome.termination is Termination.LOBBY_CLOSED
        slot = "lobby" if lapsed else "end"
        return Cue(Screen.END, game.round, slot, keeps_previous=game.wait is not None)
    return mode_of(game).public_cue(game)


table_cue = public_cue  # Its released name.
