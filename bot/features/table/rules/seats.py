"""Who sits at a game: coming late, going away and coming back."""

from dataclasses import replace

from bot.features.table.rules.state import table_of
from bot.game.ids import SeatIndex, UserId
from bot.game.moves import Refusal, Refused, why_shut_out
from bot.game.state import BIG_TABLE_SEATS, Game, Phase, Player, Pointing, Turn

COMPUTER_NAME = "Computer"
"""For the export. Players see a translated name."""


def has_a_free_seat(game: Game) -> bool:
    """Leaving frees a seat, but at most eight different players can ever join one game."""
    return len(game.playing) < game.rules.seats and len(game.players) < BIG_TABLE_SEATS


def why_not_seated(game: Game, user_id: UserId) -> Refusal | None:
    if (seat := game.seat_of(user_id)) is not None:
        player = game.players[seat]
        return Refusal.ALREADY_SEATED if player.playing else why_shut_out(player)
    if user_id in table_of(game).barred:
        return Refusal.REMOVED
    if has_a_free_seat(game):
        return None
    may_grow = game.phase is Phase.LOBBY and game.rules.seats < BIG_TABLE_SEATS
    return Refusal.LOBBY_FULL if may_grow else Refusal.TABLE_FULL


def join_late(game: Game, player: Player) -> Game:
    if (refusal := why_not_seated(game, player.user_id)) is not None:
        raise Refused(refusal)
    player = replace(player, first_round=game.round + 1, late=game.rounds_scored > 0)
    return replace(game, players=(*game.players, player), turns=(*game.turns, Turn())).revised()


def come_back(game: Game, seat: SeatIndex) -> Game:
    """Mark a player as present again. Any action of theirs calls this."""
    player, turn = game.players[seat], game.turns[seat]
    # Coming back must not change a game that is already decided.
    if not player.idle_rounds or game.outcome is not None:
        return game
    game = game.with_player(seat, replace(player, idle_rounds=0, away=False))
    if turn.no_tile is Pointing.AWAY and game.phase is not Phase.VOTE:
        game = game.with_turn(seat, replace(turn, no_tile=None))
    return game.revised()
