"""A duel: people play the same five changes, each in their own time, and compare scores."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from bot.game.board import Size
from bot.game.ids import UserId
from bot.game.race import RIGHT_TILE, WRONG_TILE
from bot.game.scoring import RIGHT_HALF
from bot.game.solo.deal import ROUNDS, common, disguised
from bot.game.solo.mode import SoloMode
from bot.game.solo.state import RACE, Mark, Run, Sheet
from bot.game.state import Game, Player
from bot.game.waits import DAY, Moment

LINK_LASTS, RUN_WAITS = 7 * DAY, DAY
MOST_RIVALS = 50
MOST_OPEN = 20
"""A person may have this many open links, and as many rematches that wait for an answer."""
CROWD = 5


class DuelAchievement(StrEnum):
    FIRST = "duellist"
    WIN = "duel-win"
    CROWD = "duel-crowd"


@dataclass(frozen=True, slots=True)
class Attempt:
    """One person's five rounds, or as many as they played."""

    marks: tuple[Mark, ...]
    ms: int
    listens: bool = False

    @classmethod
    def of(cls, sheet: Sheet) -> "Attempt":
        """A round that was not played takes as long as a miss."""
        return cls(sheet.marks, sheet.ms + (ROUNDS - len(sheet.marks)) * RACE, sheet.listens)

    @property
    def gains(self) -> list[int]:
        gains: list[int] = []
        for mark in self.marks:
            pointing = {True: RIGHT_TILE, False: WRONG_TILE, None: 0}[mark.found]
            gains.append(max(pointing, -sum(gains)) + RIGHT_HALF * (mark.shape + mark.colour))
        return gains

    @property
    def score(self) -> int:
        return sum(self.gains)

    def beats(self, other: "Attempt") -> bool:
        """Listening to a board is slower than seeing it, so then time decides nothing."""
        if self.score != other.score or self.listens or other.listens:
            return self.score > other.score
        return self.ms < other.ms


@dataclass(frozen=True, slots=True)
class Duellist:
    user_id: UserId | None
    """None once they are erased."""
    name: str


@dataclass(frozen=True, slots=True)
class Side:
    who: Duellist
    attempt: Attempt


def ranked(sides: Iterable[Side]) -> list[tuple[int, Side]]:
    """Each side with its place, the best first."""
    everybody = sorted(sides, key=lambda side: (-side.attempt.score, side.attempt.ms))
    attempts = [side.attempt for side in everybody]
    places = [1 + sum(other.beats(own) for other in attempts) for own in attempts]
    return sorted(zip(places, everybody, strict=True), key=lambda placed: placed[0])


@dataclass(frozen=True, slots=True)
class Posting:
    """What became of a challenge, once its five rounds were played."""

    expires_at: Moment
    """By the system clock."""
    zone: str | None
    is_link: bool


@dataclass(frozen=True, slots=True)
class Comparison:
    """How an attempt stands against its rival's, and among all who have played the link."""

    wins: int
    losses: int
    place: int = 1
    players: int = 2
    earned: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class DuelSheet(Sheet):
    duel_id: str
    rival: Duellist | None = None
    """The challenger, or whom a rematch is for."""
    to_beat: Attempt | None = None
    """None in the challenger's own game."""
    posting: Posting | None = None
    comparison: Comparison | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class DuelRun(Run):
    sheet: DuelSheet
    seed: str


def run_of(game: Game) -> DuelRun:
    assert isinstance(game.mode_state, DuelRun)
    return game.mode_state


def with_sheet(game: Game, sheet: DuelSheet) -> Game:
    return replace(game, mode_state=replace(run_of(game), sheet=sheet))


class DuelMode(SoloMode):
    name = category = slot = "duel"
    state_type = DuelRun

    def open(
        self, player: Player, sheet: DuelSheet, seed: str, size: Size, now: Moment, rng: Random
    ) -> Game:
        """Every game gets a new disguise, so an earlier look at this duel is of no help."""
        deal = disguised(common(size, Random(seed)), rng)
        run = DuelRun(sheet=sheet, seed=seed, flips=deal.flips, closes_at=now + RUN_WAITS)
        return self.begin(player, deal.board, run, now)

    def also_names(self, game: Game) -> Iterable[UserId]:
        rival = run_of(game).sheet.rival
        return () if rival is None or rival.user_id is None else (rival.user_id,)

    def forget(self, game: Game, user_id: UserId) -> Game:
        if user_id not in self.also_names(game):
            return game
        return with_sheet(game, replace(run_of(game).sheet, rival=Duellist(None, "")))


DUEL = DuelMode()
