"""All that can happen to a game. `submit` takes each of them."""

from dataclasses import dataclass

from bot.game.ids import UserId
from bot.game.moves import Move
from bot.game.screens import Screen
from bot.game.state import Cause, Termination
from bot.game.waits import Moment, Outage


@dataclass(frozen=True, slots=True)
class Tapped:
    """The screen whose button carried a move."""

    audience: UserId
    screen: Screen
    round: int


@dataclass(frozen=True, slots=True)
class PlayerMove:
    user_id: UserId
    move: Move
    at: Moment
    tapped: Tapped | None = None
    """None for a command, which is not in the game's lane and so may not close its phases."""
    name: str = ""
    """For a game that a first tap enters."""


@dataclass(frozen=True, slots=True)
class FetchGuests:
    only: UserId | None = None


@dataclass(frozen=True, slots=True)
class TimePassed:
    """Deadlines fall, reminders come due, and computers make their moves."""

    until: Moment


@dataclass(frozen=True, slots=True)
class End:
    termination: Termination
    cause: Cause | None = None


@dataclass(frozen=True, slots=True)
class ShutOut:
    """The game's own chat will not have us."""

    cause: Cause | None = None


@dataclass(frozen=True, slots=True)
class OutageEnded:
    outage: Outage


@dataclass(frozen=True, slots=True)
class ChatMoved:
    """The players must find the board again, in their new supergroup."""


@dataclass(frozen=True, slots=True)
class QuietHoursChanged:
    pass


@dataclass(frozen=True, slots=True)
class Anonymise:
    user_id: UserId
    nobody: UserId


# What delivery learns about an audience's current screen.


@dataclass(frozen=True, slots=True)
class Sending:
    audience: UserId
    at: Moment


@dataclass(frozen=True, slots=True)
class NotSent:
    audience: UserId
    call_began: Moment


@dataclass(frozen=True, slots=True)
class Shown:
    audience: UserId
    at: Moment


@dataclass(frozen=True, slots=True)
class Delayed:
    audience: UserId
    until: Moment


@dataclass(frozen=True, slots=True)
class Interrupted:
    """They asked for their screen again, or shut us out."""

    audience: UserId


Feedback = Sending | NotSent | Shown | Delayed | Interrupted
Action = (
    PlayerMove
    | FetchGuests
    | TimePassed
    | End
    | ShutOut
    | OutageEnded
    | ChatMoved
    | QuietHoursChanged
    | Anonymise
    | Feedback
)
