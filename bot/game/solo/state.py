"""A run's own state, and what a screen may learn of it. A mode subclasses both to keep more."""

from dataclasses import dataclass
from enum import StrEnum

from bot.game.race import RIGHT_TILE
from bot.game.scoring import RIGHT_HALF
from bot.game.solo.deal import ROUNDS
from bot.game.state import Game
from bot.game.waits import LONG_AGO, SECOND, Moment

BEST_SCORE = ROUNDS * (RIGHT_TILE + 2 * RIGHT_HALF)
LOOK, RACE = 30 * SECOND, 20 * SECOND
TO_HEAR_A_TILE = 3 * SECOND


class SoloRefusal(StrEnum):
    ROUND_GOES_ON = "round-goes-on"


@dataclass(frozen=True, slots=True)
class Mark:
    """How a round went, without its tile or cookie."""

    found: bool | None
    """None is a pass, or no answer."""
    shape: bool
    colour: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    """The part of a run that its screens may know."""

    marks: tuple[Mark, ...] = ()
    ms: int = 0
    """The time of all its races. A miss or a pass counts as the whole race."""
    listens: bool = False
    """It is played with boards in words, so its time cannot be compared with another's."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    sheet: Sheet
    flips: tuple[int, ...]
    """The tile of each round that has been dealt."""
    closes_at: Moment
    """When it stops waiting for a player who has gone quiet."""
    entered_at: Moment = LONG_AGO
    """When the current phase began."""
    looked: int = 0
    """The time already spent on the board that the next race will change."""
    unwatched: bool = False
    """The board was delivered so late that the player may have stopped watching."""
    returns: int = 0
    dealt_after: int = 0
    """How many rounds had been played when the present board was dealt."""


def of(game: Game) -> Run:
    assert isinstance(game.mode_state, Run)
    return game.mode_state
