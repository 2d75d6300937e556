"""Who sits at a game, and what they may decide together."""

from dataclasses import replace

from bot.game import rounds
from bot.game.ids import SeatIndex
from bot.game.state import Game, Mode, Phase, Player, Rules, Termination
from bot.game.waits import Moment, Wait

COMPUTER_NAME = "Computer"
"""For the export. Players see a translated name."""
STOP_REQUEST_ROUNDS = 2
"""A request to stop lapses after this many further rounds."""


def lobby(mode: Mode, rules: Rules, players: tuple[Player, ...], length: int, now: Moment) -> Game:
    return Game(mode, rules, players, Phase.LOBBY, Wait.pending(length, now))


def ask_to_stop(game: Game, seat: SeatIndex, now: Moment) -> Game:
    game = game.with_player(seat, replace(game.players[seat], asked_to_stop_in=game.round))
    return game if stop_requests_missing(game) else rounds.end(game, Termination.STOPPED, now)


def stop_requests_missing(game: Game) -> int:
    """How many more people must ask before a majority wants to stop."""
    asked = [game.players[seat].asked_to_stop_in for seat in game.people]
    standing = sum(at is not None and game.round - at <= STOP_REQUEST_ROUNDS for at in asked)
    return max(0, len(asked) // 2 + 1 - standing)
