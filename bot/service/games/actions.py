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
    """None for a command, which is not ordered with the game's taps and so fires no deadline."""
    name: str = ""
    """The player's name, for a mode in which a tap is enough to join."""


@dataclass(frozen=True, slots=True)
class CatchUp:
    """Give the game back the time lost in outages up to `until`. Every action does this first."""

    until: Moment


@dataclass(frozen=True, slots=True)
class TimePassed:
    """Deadlines fall, reminders come due, and computers make their moves."""

    until: Moment


@dataclass(frozen=True, slots=True)
class End:
    termination: Termination
    cause: Cause | None = None
    by: UserId | None = None


@dataclass(frozen=True, slots=True)
class ShutOut:
    """The game's own chat refuses our messages."""

    cause: Cause | None = None
    by: UserId | None = None


@dataclass(frozen=True, slots=True)
class OutageEnded:
    """An outage that affected only this game has ended."""

    outage: Outage


@dataclass(frozen=True, slots=True)
class ClockSetBack:
    by: int


@dataclass(frozen=True, slots=True)
class ChatMoved:
    """The players must find the board again, in their new supergroup."""


@dataclass(frozen=True, slots=True)
class QuietHoursChanged:
    """A player's reminders must be rescheduled."""


@dataclass(frozen=True, slots=True)
class Anonymise:
    user_id: UserId
    stand_in: UserId


@dataclass(frozen=True, slots=True)
class Feedback:
    """What delivery has learnt about an audience's current screen."""

    audience: Audience
    at: Moment


class Sending(Feedback):
    """An edit is about to be made."""


class NotSent(Feedback):
    """Telegram refused the edit that began at `at`."""


class Shown(Feedback):
    """The screen has arrived."""


class Delayed(Feedback):
    """The screen cannot arrive before `at`."""


class Interrupted(Feedback):
    """The player asked for their screen again, or blocked the bot."""


Action = (
    PlayerMove
    | CatchUp
    | TimePassed
    | End
    | ShutOut
    | OutageEnded
    | ChatMoved
    | ClockSetBack
    | QuietHoursChanged
    | Anonymise
    | Feedback
)
