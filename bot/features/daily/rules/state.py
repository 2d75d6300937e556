"""An attempt's own state, and what a screen may learn of it."""

from dataclasses import dataclass

from bot.game.solo import state as solo
from bot.game.waits import Moment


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
class Sheet(solo.Sheet):
    number: int
    standing: Standing | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle(solo.Run):
    sheet: Sheet
