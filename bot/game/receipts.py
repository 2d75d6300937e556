"""The facts that a player may be told about the move that they have just made."""

from dataclasses import dataclass, replace

from bot.game.board import Colour, Shape, Size
from bot.game.ids import SeatIndex, UserId
from bot.game.majority import removal_requests_missing, stop_requests_missing
from bot.game.mode import mode_of
from bot.game.moves import Move, Remove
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
    phase: Phase = Phase.LOBBY
    holds_the_tile: bool = False
    """No rival can still take it from them."""
    removal_requests_missing: int = 0
    size: Size = Size.CLASSIC
    newcomer: bool = False


def receipt_for(game: Game, user_id: UserId, move: Move, stamp: Moment) -> Receipt:
    """Pass the game as it is after the move."""
    over = game.outcome is not None
    target = game.seat_of(move.user_id) if isinstance(move, Remove) else None
    receipt = Receipt(
        seats_of(game), over, stop_requests_missing(game), phase=game.phase, size=game.size
    )
    if target is not None and target in game.people:
        return replace(receipt, removal_requests_missing=removal_requests_missing(game, target))
    if (seat := game.seat_of(user_id)) is None or not game.turns:
        return receipt
    own, contested = game.turns[seat], len(game.players) > 1 and not game.rules.every_finder
    studying = game.attending if game.phase in (Phase.STUDY, Phase.REVEAL) else []
    return replace(
        receipt,
        not_ready=tuple(other for other in studying if not game.turns[other].ready),
        ms=own.ms,
        newcomer=game.players[seat].newcomer,
        beaten_by=None if own.missed is None else game.holder_of(own.missed),
        beaten_by_ms=own.margin,
        shape=own.shape,
        colour=own.colour,
        holds_the_tile=mode_of(game).claims_are_public and contested,
    )
