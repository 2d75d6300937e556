"""What a player is told about the move they have just made, and no more."""

from dataclasses import dataclass

from bot.game.board import Colour, Shape
from bot.game.ids import SeatIndex, UserId
from bot.game.modes import mode_of
from bot.game.moves import Move, Point
from bot.game.seats import stop_requests_missing
from bot.game.state import Game, Phase
from bot.game.views import Seat, seats_of
from bot.game.waits import Moment


@dataclass(frozen=True, slots=True)
class Receipt:
    seats: tuple[Seat, ...]
    over: bool
    stop_requests_missing: int
    not_ready: tuple[SeatIndex, ...] = ()
    ms: int = 0
    beaten_by: SeatIndex | None = None
    beaten_by_ms: int = 0
    shape: Shape | None = None
    colour: Colour | None = None


def receipt_for(game: Game, user_id: UserId, move: Move, stamp: Moment) -> Receipt:
    """`game` is the game after the move."""
    seats, over, missing = seats_of(game), game.outcome is not None, stop_requests_missing(game)
    seat = game.seat_of(user_id)
    if seat is None or not game.turns:
        return Receipt(seats, over, missing)
    own, holder = game.turns[seat], None
    if isinstance(move, Point) and move.tile is not None and own.tile != move.tile:
        holder = game.holder_of(move.tile)
        holder = holder if holder is not None and mode_of(game).sees_claim(seat, holder) else None
    studying = game.people if game.phase in (Phase.STUDY, Phase.REVEAL) else []
    return Receipt(
        seats,
        over,
        missing,
        not_ready=tuple(other for other in studying if not game.turns[other].ready),
        ms=own.ms,
        beaten_by=holder,
        beaten_by_ms=0 if holder is None else max(0, stamp - game.turns[holder].stamp),
        shape=own.shape,
        colour=own.colour,
    )
