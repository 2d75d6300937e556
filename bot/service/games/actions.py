"""All that can happen to a game. `submit` takes each of them."""

from dataclasses import dataclass

from bot.game.ids import UserId
from bot.game.moves import Move
from bot.game.screens import Screen
from bot.game.state import Cause, Termination
from bot.game.waits import Moment, Outage
from bot.service.matches.match import Audience


@dataclass(frozen=True, slots=True)
class Tapped:
    """The screen whose button carried a move."""

    audience: Audience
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
    """The player's name, for a mode in which a tap is enough to join."""


@dataclass(frozen=True, slots=True)
class CatchUp:
    """Only make up for the outages that were over by then. Every action does that first."""

    until: Moment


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
    """The game's own chat refuses our messages."""

    cause: Cause | None = None


@dataclass(frozen=True, slots=True)
class OutageEnded:
    """Time that this game alone has lost."""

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
    stand_in: UserId


# What delivery learns about an audience's current screen.


@dataclass(frozen=True, slots=True)
class Sending:
    audience: Audience
    at: Moment


@dataclass(frozen=True, slots=True)
class NotSent:
    audience: Audience
    call_began: Moment


@dataclass(frozen=True, slots=True)
class Shown:
    audience: Audience
    at: Moment


@dataclass(frozen=True, slots=True)
class Delayed:
    audience: Audience
    until: Moment


@dataclass(frozen=True, slots=True)
class Interrupted:
    """They asked for their screen again, or shut us out."""

    audience: Audience


Feedback = Sending | NotSent | Shown | Delayed | Interrupted
Action = (
    PlayerMove
    | CatchUp
    | TimePassed
    | End
    | ShutOut
    | OutageEnded
    | ChatMoved
    | QuietHoursChanged
    | Anonymise
    | Feedback
)
