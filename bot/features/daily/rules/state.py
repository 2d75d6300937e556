"""An attempt's own state, and what a screen may learn of it."""

from dataclasses import dataclass, replace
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
    """By the system's clock. None if a newer puzzle is waiting for them already."""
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
    """When its date is over everywhere."""
    entered_at: Moment = LONG_AGO
    """When this phase's screen was called for."""
    looked: int = 0
    """The time already spent on the board that the next race will change."""
    unwatched: bool = False
    """That board came so late that they may have stopped waiting for it."""
    returns: int = 0


def of(game: Game) -> Puzzle:
    assert isinstance(game.mode_state, Puzzle)
    return game.mode_state


def sheet_of(game: Game) -> Sheet | None:
    """None if the game is no puzzle."""
    return game.mode_state.sheet if isinstance(game.mode_state, Puzzle) else None


def with_sheet(game: Game, sheet: Sheet) -> Game:
    return replace(game, mode_state=replace(of(game), sheet=sheet))
