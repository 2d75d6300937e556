"""An attempt's own state, and what a screen may learn of it."""

from dataclasses import dataclass
from enum import StrEnum

from bot.game.solo import state as solo
from bot.game.waits import Moment

WEEK, REGULAR = 7, 30


class PuzzleAchievement(StrEnum):
    PERFECT = "puzzle-perfect"
    WEEK = "puzzle-week"
    REGULAR = "puzzle-regular"


def deserved(best_score: int, best_streak: int, played: int) -> list[PuzzleAchievement]:
    earned = {
        PuzzleAchievement.PERFECT: best_score == solo.BEST_SCORE,
        PuzzleAchievement.WEEK: best_streak >= WEEK,
        PuzzleAchievement.REGULAR: played >= REGULAR,
    }
    return [achievement for achievement, is_true in earned.items() if is_true]


@dataclass(frozen=True, slots=True)
class Standing:
    """How a finished attempt compares with everybody else's, and when the next puzzle comes."""

    streak: int
    place: int
    players: int
    next_at: Moment | None = None
    """When the next puzzle begins, by the system clock. None if it has begun already."""
    zone: str | None = None
    fortnight: tuple[int | None, ...] = ()
    """Their scores of the last two weeks, ending with this one."""
    achievements: tuple[str, ...] = ()
    """Those that this attempt has earned."""
    offers_nudge: bool = False


@dataclass(frozen=True, slots=True)
class Sheet(solo.Sheet):
    number: int
    standing: Standing | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle(solo.Run):
    sheet: Sheet
