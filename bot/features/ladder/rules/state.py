"""A climb's own state. Its level and lives are worked out from its rounds."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot.game.solo.state import Mark, Run, Sheet
from bot.game.state import Game

LIVES, NAMED_FOR_A_LIFE = 3, 3


class LadderAchievement(StrEnum):
    HEAD_FOR_HEIGHTS = "head-for-heights"
    TOP_SHELF = "top-shelf"
    SECOND_HELPING = "second-helping"


LEVELS_THAT_EARN = {LadderAchievement.HEAD_FOR_HEIGHTS: 10, LadderAchievement.TOP_SHELF: 15}


@dataclass(frozen=True, slots=True)
class Progress:
    level: int = 1
    """The level that they are on. After a miss they try it again, on a new board."""
    lives: int = LIVES
    named: int = 0
    """How many whole cookies they have named in a row. After three the count begins again."""
    lives_won: int = 0

    def after(self, mark: Mark) -> "Progress":
        named = self.named % NAMED_FOR_A_LIFE + 1 if mark.shape and mark.colour else 0
        # The vote comes after the race, so it can win back the life that has just been lost.
        lives = self.lives - (not mark.found)
        won = named == NAMED_FOR_A_LIFE and lives < LIVES
        return Progress(self.level + bool(mark.found), lives + won, named, self.lives_won + won)


def progress(marks: Iterable[Mark]) -> Progress:
    so_far = Progress()
    for mark in marks:
        so_far = so_far.after(mark)
    return so_far


def deserved(reached: Progress) -> list[LadderAchievement]:
    heights = [name for name, level in LEVELS_THAT_EARN.items() if reached.level >= level]
    return heights + [LadderAchievement.SECOND_HELPING] * bool(reached.lives_won)


@dataclass(frozen=True, slots=True)
class Best:
    """A person's record. Climbs with boards in words have one of their own."""

    level: int
    climbs: int
    listens: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class ClimbSheet(Sheet):
    """Its own fields are set when a climb that counts has ended."""

    best: Best | None = None
    is_new_best: bool = False
    achievements: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Climb(Run):
    sheet: ClimbSheet


def climb_of(game: Game) -> Climb:
    assert isinstance(game.mode_state, Climb)
    return game.mode_state
