"""Games with many players. Each is stored in a separate row, so a tap loads only one."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.game.ids import SeatIndex
from bot.game.mode import GameMode
from bot.game.state import Game, Play, Player, Turn


@dataclass(frozen=True, slots=True)
class Progress:
    """A player's place and totals when the last round was scored."""

    seat: SeatIndex
    """Seats are numbered as people join. If all are loaded, it is the index in `Game.players`."""
    finds: int = 0
    find_ms: int = 0
    """The total time of their finds."""
    place: int | None = None
    climbed: int = 0
    last: Play | None = None
    quickest_ms: int | None = None
    named: int = 0
    """In how many rounds they had both halves of the cookie right."""
    rounds: int = 0
    """In how many rounds they did anything."""


@dataclass(frozen=True, slots=True)
class Guest:
    player: Player
    progress: Progress
    turn: Turn = field(default_factory=Turn)


class CrowdMode(GameMode):
    """`Game.players` holds only the guests who have been loaded: for a tap, whoever tapped."""

    @abstractmethod
    def guests(self, game: Game) -> Sequence[Guest]:
        """Return the players who have been loaded."""

    @abstractmethod
    def with_guests(self, game: Game, guests: Sequence[Guest]) -> Game:
        """Return the game with only these players. The game's own row is stored with none."""
