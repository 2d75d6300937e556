"""An attempt's own state, and what a screen may learn of it."""

from dataclasses import dataclass
from enum import StrEnum

from bot.features.daily.rules.deal import ROUNDS
from bot.game.race import RIGHT_TILE
from bot.game.scoring import RIGHT_HALF
from bot.game.state import Game
from bot.game.waits import LONG_AGO, SECOND, Moment

BEST_SCORE = ROUNDS * (RIGHT_TILE + 2 * RIGHT_HALF)
LOOK, RACE = 30 * SECOND, 20 * SECOND


class PuzzleRefusal(StrEnum):
    ROUND_GOES_ON = "round-goes-on"


@dataclass(frozen=True, slots=True)
class Mark:
    """How a round went, without its tile or cookie."""

    found: bool | None
    """None is a pass, or no answer."""
    shape: bool
    colour: bool


@dataclass(frozen=True, slots=True)
class Standing:
    """How a finished attempt compares with everybody else's, and when the next puzzle comes."""

    streak: int
    place: int
    players: int
    next_at: Moment | None = None
    """When the next puzzle begins, by the system clock. None if it has begun already."""
    zone: str | None = None


@dataclass(frozen=True, slots=True)
class Sheet:
    """The part of a puzzle that its screens may know."""

    number: int
    marks: tuple[Mark, ...] = ()
    ms: int = 0
    standing: Standing | None = None


@dataclass(frozen=True, slots=True)
class Puzzle:
    sheet: Sheet
    flips: tuple[int, ...]
    closes_at: Moment
    """When the puzzle's date has ended in every time zone."""
    entered_at: Moment = LONG_AGO
    """When the current phase began."""
    looked: int = 0
    """The time already spent on the board that the next race will change."""
    unwatched: bool = False
    """The board was delivered so late that the player may have stopped watching."""
    returns: int = 0


def of(game: Game) -> Puzzle:
    assert isinstance(game.mode_state, Puzzle)
    return game.mode_state
