"""What can be done to a game, why it may be refused, and what follows from it."""

from dataclasses import dataclass
from enum import StrEnum

from bot.game.board import Colour, Shape
from bot.game.ids import SeatIndex, UserId
from bot.game.state import Outcome, RoundResult


@dataclass(frozen=True, slots=True)
class Join:
    name: str


@dataclass(frozen=True, slots=True)
class Leave:
    pass


@dataclass(frozen=True, slots=True)
class Youngest:
    pass


@dataclass(frozen=True, slots=True)
class AddComputer:
    pass


@dataclass(frozen=True, slots=True)
class ChangeComputer:
    user_id: UserId


@dataclass(frozen=True, slots=True)
class RemoveComputer:
    user_id: UserId


@dataclass(frozen=True, slots=True)
class ChooseWait:
    hours: int


@dataclass(frozen=True, slots=True)
class Start:
    pass


@dataclass(frozen=True, slots=True)
class Ready:
    pass


@dataclass(frozen=True, slots=True)
class Flip:
    tile: int


@dataclass(frozen=True, slots=True)
class Point:
    tile: int | None
    """None passes."""


@dataclass(frozen=True, slots=True)
class Vote:
    shape: Shape | None = None
    colour: Colour | None = None
    in_private: bool = False


@dataclass(frozen=True, slots=True)
class BeginVisit:
    pass


@dataclass(frozen=True, slots=True)
class PlanFlip:
    tile: int


@dataclass(frozen=True, slots=True)
class AskToStop:
    pass


@dataclass(frozen=True, slots=True)
class MoreSeats:
    pass


@dataclass(frozen=True, slots=True)
class Back:
    """Shows that a player is there, and nothing else."""


@dataclass(frozen=True, slots=True)
class Pause:
    pass


@dataclass(frozen=True, slots=True)
class Resume:
    pass


@dataclass(frozen=True, slots=True)
class Remove:
    user_id: UserId
    by_admin: bool = False


LobbyMove = Youngest | AddComputer | ChangeComputer | RemoveComputer | ChooseWait | Start
RoundMove = Ready | Flip | Point | Vote | BeginVisit | PlanFlip | Pause | Resume
AnyTimeMove = Join | Back | Pause | Resume
"""Its button is good for as long as the game runs, whichever screen it was on."""
Move = Join | Leave | AskToStop | Back | Remove | MoreSeats | LobbyMove | RoundMove


class Refusal(StrEnum):
    GAME_OVER = "game-over"
    TOO_LATE = "too-late"
    ALREADY_STARTED = "already-started"
    ALREADY_SEATED = "already-seated"
    TABLE_FULL = "table-full"
    NOT_SEATED = "not-seated"
    NOT_PLAYING = "not-playing"
    NEEDS_PLAYERS = "needs-players"
    NOT_THE_FLIPPER = "not-the-flipper"
    FLIPPER_SITS_OUT = "flipper-sits-out"
    ALREADY_FLIPPED = "already-flipped"
    FLIPPED_FOR_YOU = "flipped-for-you"
    ALREADY_POINTED = "already-pointed"
    RACE_CLOSED = "race-closed"
    VOTE_CLOSED = "vote-closed"
    NO_SECOND_LOOK = "no-second-look"
    NOT_STARTED = "not-started"
    NO_ROOM = "no-room"
    LOBBY_FULL = "lobby-full"
    NO_REJOINING = "no-rejoining"
    JOIN_FIRST = "join-first"
    FROM_NEXT_ROUND = "from-next-round"
    NO_PAUSING = "no-pausing"
    NO_PAUSES_LEFT = "no-pauses-left"
    ALREADY_PAUSED = "already-paused"
    ABOUT_TO_PAUSE = "about-to-pause"
    NOT_PAUSED = "not-paused"
    NOT_YOURSELF = "not-yourself"
    ALREADY_GONE = "already-gone"
    JOINED_TOO_LATE = "joined-too-late"
    NEEDS_AN_ADMIN = "needs-an-admin"
    PARTY_FULL = "party-full"
    PARTY_GOES_ON = "party-goes-on"
    ROUND_GOES_ON = "round-goes-on"
    NOT_THE_OPENER = "not-the-opener"


class Refused(Exception):
    """The move changes nothing."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class RoundScored:
    result: RoundResult


@dataclass(frozen=True, slots=True)
class TurnsOpened:
    """A long game has begun to wait for somebody, who may need reminding."""

    seats: tuple[SeatIndex, ...] | None = None
    """None is all whom it waits for."""


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: Outcome


Event = RoundScored | TurnsOpened | Ended
