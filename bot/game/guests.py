"""A player of a game with a crowd. Each is stored apart, so that a tap reads only its own."""

from dataclasses import dataclass

from bot.game.ids import SeatIndex
from bot.game.state import Play, Player, Turn


@dataclass(frozen=True, slots=True)
class Progress:
    """Where a guest stood when the last round was scored."""

    seat: SeatIndex
    """In the order of entering. It is their index in `Game.players` once all are fetched."""
    finds: int = 0
    find_ms: int = 0
    """The time that those took, in all."""
    place: int | None = None
    climbed: int = 0
    last: Play | None = None


@dataclass(frozen=True, slots=True)
class Guest:
    player: Player
    turn: Turn
    progress: Progress
