"""The moves that only a table has."""

from dataclasses import dataclass

from bot.game.ids import UserId
from bot.game.moves import Flip, Move, Pause, Point, Ready, Resume, Vote


@dataclass(frozen=True, slots=True)
class Youngest(Move):
    pass


@dataclass(frozen=True, slots=True)
class AddComputer(Move):
    pass


@dataclass(frozen=True, slots=True)
class ChangeComputer(Move):
    user_id: UserId


@dataclass(frozen=True, slots=True)
class RemoveComputer(Move):
    user_id: UserId


@dataclass(frozen=True, slots=True)
class ChooseWait(Move):
    hours: int


@dataclass(frozen=True, slots=True)
class ChooseFamily(Move):
    """It says which way, so that two people who tap together do not undo each other."""

    on: bool


@dataclass(frozen=True, slots=True)
class ChooseEqualTurns(Move):
    on: bool


@dataclass(frozen=True, slots=True)
class Start(Move):
    pass


@dataclass(frozen=True, slots=True)
class MoreSeats(Move):
    pass


@dataclass(frozen=True, slots=True)
class AskForBallot(Move):
    pass


@dataclass(frozen=True, slots=True)
class BeginVisit(Move):
    pass


@dataclass(frozen=True, slots=True)
class BeginPlan(Move):
    pass


@dataclass(frozen=True, slots=True)
class PlanFlip(Move):
    tile: int


ChooseRule = ChooseWait | ChooseFamily | ChooseEqualTurns
LobbyMove = Youngest | AddComputer | ChangeComputer | RemoveComputer | ChooseRule | Start


RoundMove = (
    Ready | Flip | Point | Vote | AskForBallot | BeginVisit | BeginPlan | PlanFlip | Pause | Resume
)
