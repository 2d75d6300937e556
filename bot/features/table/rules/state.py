"""The state of a table's game, apart from the fields that every game has."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bot.features.table.rules.awards import Award
from bot.features.table.rules.highlights import Highlight
from bot.game.ids import FIRST_SEAT, SeatIndex, UserId
from bot.game.screens import Cue, Screen
from bot.game.state import Flipping, Game
from bot.game.waits import Moment, Wait

MOST_PAUSES = 2


class Stage(StrEnum):
    """How far a player is in a long game's private visit."""

    INVITED = "invited"
    LOOK = "look"
    EYES_CLOSED = "eyes_closed"
    RACE = "race"
    BALLOT = "ballot"
    PLAN = "plan"
    """The next flipper has asked to see the whole board again, so their vote is final."""


@dataclass(frozen=True, slots=True)
class Visit:
    stage: Stage = Stage.INVITED
    wait: Wait | None = None
    begun_at: Moment | None = None
    attempt: int = 0
    remind_at: Moment | None = None
    reminded: bool = False
    next_flip: int | None = None
    looked: int = 0
    """The time already spent on the old board."""


class Unrated(StrEnum):
    COMPUTER = "computer"
    SAME_LINE_UP = "same-line-up"
    FAMILY = "family"
    UNFINISHED = "unfinished"


@dataclass(frozen=True, slots=True)
class Honour:
    """What a finished game changed for one seat."""

    seat: SeatIndex
    rating: int | None = None
    change: int = 0
    provisional: bool = False
    achievements: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Breaks:
    pauses: int = 0
    asked_by: SeatIndex | None = None
    """Set from when a pause is asked for until it is over."""
    ended: int = 0
    """How many breaks are over. Each is followed by a new message."""

    @property
    def pauses_left(self) -> int:
        return MOST_PAUSES - self.pauses


@dataclass(frozen=True, slots=True)
class Table:
    invited: tuple[tuple[UserId, str], ...] = ()
    """The last game's players and their names, while the lobby of a rematch is open."""
    barred: tuple[UserId, ...] = ()
    """Those who were removed from the lobby."""
    first_flipper: SeatIndex = FIRST_SEAT
    target_reached: bool = False
    breaks: Breaks = Breaks()
    visits: dict[SeatIndex, Visit] = field(default_factory=dict)
    """The visits in this round of a long game that have begun or have a reminder."""
    covered: bool = False
    """A visit has begun in this round, so the group must not see the board."""
    first_visitor: SeatIndex | None = None
    """Whose visit covered the group's board, until they have had time to finish it."""
    honours: tuple[Honour, ...] = ()
    unrated: Unrated | None = None
    highlight: Highlight | None = None
    """Of the last scored round."""
    deficits: dict[SeatIndex, int] = field(default_factory=dict)
    """The furthest that each seat has trailed since it last had the top score."""
    awards: dict[SeatIndex, Award] = field(default_factory=dict)


def table_of(game: Game) -> Table:
    assert isinstance(game.mode_state, Table)
    return game.mode_state


def with_table(game: Game, **changes: Any) -> Game:
    return replace(game, mode_state=replace(table_of(game), **changes))


def visit_of(game: Game, seat: SeatIndex) -> Visit:
    return table_of(game).visits.get(seat) or Visit()


def with_visit(game: Game, seat: SeatIndex, visit: Visit) -> Game:
    return with_table(game, visits=table_of(game).visits | {seat: visit})


def next_flipper(game: Game) -> SeatIndex:
    start = game.flipper + 1 if game.round else table_of(game).first_flipper
    in_turn = sorted(game.present or game.playing, key=lambda s: (s - start) % len(game.players))
    # Whoever has already chosen their tile keeps the turn, even if somebody has come back.
    planned = (seat for seat in in_turn if visit_of(game, seat).next_flip is not None)
    return next(planned, in_turn[0])


def is_told_of_the_flip(game: Game) -> bool:
    """A toast is enough for a flipper who has just tapped their tile, and can see it."""
    return game.flipping is not Flipping.CHOSEN or game.players[game.flipper].listens


AWAY_CUE = Cue(Screen.AWAY, 0, "away")
"""The cue never changes, so an absent player gets only one message."""
