"""What shared code may ask of a mode. It never asks which mode it is.

Lobbies and ended games are the same in every mode, so a mode hears only of the phases between.
"""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple, Protocol

from bot.game import seats
from bot.game.board import TILES, Board
from bot.game.guests import Guest
from bot.game.ids import SeatIndex, UserId
from bot.game.moves import Move
from bot.game.screens import Cue
from bot.game.state import Game, Mode, Phase, Player, Rules
from bot.game.waits import Moment, Outage, Wait

Lengths = Mapping[Phase, Callable[[Rules], int]]


class Pool(StrEnum):
    """Games that share a limit."""

    LIVE = "live"
    LONG = "long"
    SOLO = "solo"
    PUZZLE = "puzzle"
    LOBBY = "lobby"


@dataclass(frozen=True, slots=True)
class Capacity:
    slot: Mode
    """A chat, or a topic, has at most one running game in each slot."""
    pool: Pool
    """Where it takes a place once it has begun."""
    rests_after: int | None = None
    """Left alone for this long, it takes no place until it is played again."""


class Alarm(NamedTuple):
    at: Moment
    ring: Callable[[Moment, Random], Game]
    """Gives the game after it."""


class GameMode(Protocol):
    """A mode subclasses this, and inherits the methods that it has no use for."""

    name: str
    lengths: Lengths
    """Its phases, and the time that each allows."""
    capacity: Capacity
    leaderboard: Mode
    """Where its results are counted."""
    rated: bool = True
    """If not, its games make no rating, career, rivalry or crown."""
    fewest_for_a_win: int = 1
    """Of a game with guests: with fewer, coming first is no win on its leaderboard."""
    real_time: bool
    """Its players are watching, so its screens are urgent and need make no sound."""
    gives_way: bool = False
    """Crowds begin it at one moment, so its calls and deadlines go behind every table's."""
    has_guests: bool = False
    """Anybody's first tap enters them, with no lobby or private chat. They are stored apart from
    the game, and `Game.players` holds only those who have been fetched: for a tap, the one."""

    # Moves

    def opening(self, rules: Rules, host: Player | None, now: Moment, rng: Random) -> Game:
        """The game that its command opens."""
        players = () if host is None else (host,)
        return seats.lobby(Mode(self.name), rules, players, self.lengths[Phase.LOBBY](rules), now)

    @abstractmethod
    def start(self, game: Game, board: Board, now: Moment, rng: Random) -> Game: ...

    @abstractmethod
    def play(self, game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
        """Raises `Refused`."""

    @abstractmethod
    def rematch(self, finished: Game, host: Player, now: Moment, rng: Random) -> Game:
        """The game that "Play again" opens."""

    # Timeouts

    @abstractmethod
    def alarms(self, game: Game) -> Iterable[Alarm]:
        """Never empty, so that no game gets stuck. Of two at one moment, the first rings first."""

    def resume(self, game: Game, outage: Outage) -> Game:
        """Give back an outage's time on every clock but `game.wait`."""
        return game

    def reminders(self, game: Game) -> Mapping[SeatIndex, Moment | None]:
        """Those whose turn is long enough to need a reminder, and when it is due if it is set."""
        return {}

    def with_reminder(self, game: Game, seat: SeatIndex, at: Moment) -> Game:
        return game

    # Who sees what

    @abstractmethod
    def public_cue(self, game: Game) -> Cue: ...

    def private_cue(self, game: Game, seat: SeatIndex) -> Cue | None:
        return None

    def awaited(self, game: Game) -> list[SeatIndex]:
        """Those whose private turn the game is waiting for."""
        return []

    def uncovered(self, game: Game, cue: Cue) -> Collection[int]:
        """The tiles of a board that are not under a napkin."""
        return TILES

    def sees_claim(self, viewer: SeatIndex | None, claimant: SeatIndex) -> bool:
        """Whether a viewer may learn where somebody pointed, before the reveal."""
        return viewer == claimant

    def mode_view(self, game: Game, viewer: SeatIndex | None, cue: Cue) -> object:
        """As much of `game.mode_state` as this screen may show."""
        return None

    # Guests

    def guests(self, game: Game) -> Sequence[Guest]:
        """Those who have been fetched."""
        return ()

    def with_guests(self, game: Game, guests: Sequence[Guest]) -> Game:
        """With these and no others. With none, it is the game as it is stored."""
        return game

    # What delivery learns

    def private_clock(self, game: Game, seat: SeatIndex) -> Wait | None:
        """The clock that this player's own screen starts, if it starts one."""
        return None

    def with_private_clock(self, game: Game, seat: SeatIndex, wait: Wait) -> Game:
        return game

    def shown(self, game: Game, viewer: SeatIndex | None, now: Moment, rng: Random) -> Game:
        """The viewer's screen is confirmed, and its clock, if it has one, has just started."""
        return game

    def delayed(self, game: Game, seat: SeatIndex, until: Moment) -> Game:
        """We are having trouble in showing this player their screen."""
        return game

    def interrupted(self, game: Game, seat: SeatIndex, now: Moment) -> Game:
        """This player has lost sight of their screen: they asked for it again, or shut us out."""
        return game

    def shut_out(self, game: Game, now: Moment) -> Game | None:
        """Its own chat will not have us. None ends the game."""
        return None
