"""The order of calls to Telegram.

Live play goes first, then whoever has just asked, then turns in slow games, then games played
alone, then what nobody asked for. So that none of them is starved, every tenth call goes to the
tier that has been without one for longest. Only a live race goes ahead of that call.
"""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

from bot.game.mode import Urgency
from bot.game.screens import Screen
from bot.service.matches.planner import CallKind, PendingCall
from bot.service.unit_of_work import Reason

ONE_IN = 10


class Tier(IntEnum):
    LIVE = 0
    ASKED = 1
    TURNS = 2
    ALONE = 3
    UNASKED = 4


class Step(IntEnum):
    """What goes first within a tier."""

    RACE = 0
    """The changed board, and hiding the boards that hold it back."""
    FLIP = 1
    """The flipper's board, for which a whole table waits with its eyes closed."""
    ROUND = 2
    BALLOT = 3
    NEWS = 4
    """A reply that reports a change to a game."""
    LOBBY = 5
    REPLY = 6
    INVITATION = 7
    """Telling somebody of their turn in a slow game, or reminding them."""


class Priority(NamedTuple):
    """The lowest goes first, and among equals the oldest."""

    tier: Tier
    can_wait: bool
    step: Step


LIVE_RACE = Priority(Tier.LIVE, False, Step.RACE)
_OF_NOTICE = {
    Reason.NEWS: Priority(Tier.ASKED, False, Step.NEWS),
    Reason.ANSWER: Priority(Tier.ASKED, False, Step.REPLY),
    Reason.TIDINGS: Priority(Tier.UNASKED, False, Step.REPLY),
    Reason.ROUTINE: Priority(Tier.UNASKED, True, Step.REPLY),
}
_TURN_NEWS = (
    Screen.INVITE,
    Screen.FLIP,
    Screen.CALL_OUT,
    Screen.RESULT,
    Screen.AWAY,
    Screen.FAREWELL,
)


def of_notice(reason: Reason) -> Priority:
    return _OF_NOTICE[reason]


def of_call(call: PendingCall, *, asked: bool, followed: bool) -> Priority:
    """Somebody has just acted in the call's chat if `asked`, and in its game if `followed`."""
    step, live = _step(call), call.urgency is Urgency.LIVE
    awaited = asked or followed or call.watched
    if call.urgency is Urgency.CROWDED:
        tier = Tier.ALONE
    elif live and call.watched and step < Step.LOBBY:
        tier = Tier.LIVE
    elif asked or (live and followed):
        tier = Tier.ASKED
    elif not live and (awaited or step is Step.INVITATION):
        tier = Tier.TURNS
    else:
        tier = Tier.UNASKED
    return Priority(tier, not awaited, step)


def _step(call: PendingCall) -> Step:
    if call.hides_a_board:
        return Step.RACE
    if call.kind is CallKind.REPOST:
        return Step.REPLY
    if call.cue is None or call.kind in (CallKind.DELETE, CallKind.COVER):
        return Step.BALLOT
    match call.cue.screen:
        case Screen.RACE:
            return Step.RACE
        case Screen.FLIP if call.urgency is Urgency.LIVE:
            return Step.FLIP
        case Screen.LOBBY:
            return Step.LOBBY
        case Screen.STUDY if call.urgency is Urgency.CROWDED and call.kind is CallKind.SEND:
            # When many begin together, those who are already remembering a board go first.
            return Step.LOBBY
        case Screen.END if call.cue.round == 0:
            # Anyone can open and stop games very quickly, so these must not crowd out play.
            return Step.LOBBY
        case screen if (
            screen in _TURN_NEWS and call.urgency is Urgency.TURNS and call.kind is CallKind.SEND
        ):
            return Step.INVITATION
        case Screen.BALLOT | Screen.STATUS | Screen.RESULT | Screen.AWAY | Screen.FAREWELL:
            return Step.BALLOT
    return Step.ROUND


class Shares:
    """Keeps track of which tier is owed the tenth call."""

    def __init__(self) -> None:
        self._overtaken = 0
        self._longest_without = [tier for tier in Tier if tier is not Tier.LIVE]

    def owed(self, waiting: Collection[Tier]) -> Tier | None:
        if self._overtaken < ONE_IN - 1:
            return None
        return next((tier for tier in self._longest_without if tier in waiting), None)

    def note_call(self, tier: Tier, waiting: Collection[Tier]) -> None:
        """`waiting` includes the call's own tier."""
        if tier is self.owed(waiting) or len(waiting) == 1:
            self._overtaken = 0
        else:
            self._overtaken += 1
        self._longest_without.sort(key=lambda it: it is tier)

    def give_back(self, tier: Tier) -> None:
        """The call that the tier was owed turned out not to be needed, so it is still owed one."""
        self._overtaken = ONE_IN - 1
        self._longest_without.sort(key=lambda it: it is not tier)
