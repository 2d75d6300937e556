"""Games for a crowd. Each player is stored in a row apart, so a tap reads only its own."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.ids import SeatIndex
from bot.game.mode import GameMode
from bot.game.state import Game, Play, Player, Turn


@dataclass(frozen=True, slots=True)
class Progress:
    """Where a guest stood when the last round was scored."""

    seat: SeatIndex
    """Seats go in the order of entering. It is their index in `Game.players` if all are loaded."""
    finds: int = 0
    find_ms: int = 0
    """The total time of their finds."""
    place: int | None = None
    climbed: int = 0
    last: Play | None = None


@dataclass(frozen=True, slots=True)
class Guest:
    player: Player
    progress: Progress
    turn: Turn = Turn()


class CrowdMode(GameMode):
    """`Game.players` holds only the guests who have been loaded: for a tap, whoever tapped."""

    @abstractmethod
    def guests(self, game: Game) -> Sequence[Guest]:
        """Those who have been loaded."""

    @abstractmethod
    def with_guests(self, game: Game, guests: Sequence[Guest]) -> Game:
        """The game with these guests and no others. With none, it is the game as it is stored."""
