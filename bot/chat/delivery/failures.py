"""Deciding what to do after a failed call. `recovery.py` and `notice_calls.py` carry it out."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.telegram.errors import ErrorKind
from bot.service.matches.planner import CallKind


class Remedy(Enum):
    RETRY_UNSURE = auto()
    """Back off and try again, knowing that the call may have taken effect."""
    RETRY = auto()
    WAIT = auto()
    """Pause calls to that chat for as long as Telegram asks."""
    PLAN_AGAIN = auto()
    """The cause is dealt with, so whatever is needed now can go at once."""
    COVER_INSTEAD = auto()
    """The message cannot be deleted, so edit it to hide the board."""
    SEND_AS_TEXT = auto()
    """The chat forbids photos, so send the text alone."""
    SEND_ANEW = auto()
    FORGET = auto()
    """The message is gone, or out of reach for good."""
    GIVE_UP_ON_CHAT = auto()


@dataclass(frozen=True, slots=True)
class Failure:
    """A game's call, and Telegram's answer to it."""

    call: CallKind
    error: ErrorKind
    public: bool = True
    hides_a_board: bool = False
    closing_message: bool = False
    sent_to_old_chat: bool = False
    """The call went to the old id of a group that has since become a supergroup."""
    game_over: bool = False

    @property
    def cannot_hide_board(self) -> bool:
        return self.hides_a_board and self.error in (ErrorKind.REJECTED, ErrorKind.NO_PHOTOS)


_UNDELETABLE = (ErrorKind.REJECTED, ErrorKind.MIGRATED)
_FOR_A_GAME: tuple[tuple[Callable[[Failure], bool], Remedy], ...] = (
    (lambda f: f.error is ErrorKind.UNKNOWN, Remedy.RETRY_UNSURE),
    (lambda f: f.error is ErrorKind.FLOOD, Remedy.WAIT),
    (lambda f: f.call is CallKind.DELETE and f.error in _UNDELETABLE, Remedy.COVER_INSTEAD),
    (lambda f: f.error is ErrorKind.BAD_FILE_ID, Remedy.PLAN_AGAIN),
    (lambda f: f.error is ErrorKind.NO_PHOTOS and f.closing_message, Remedy.SEND_AS_TEXT),
    (
        lambda f: f.error is ErrorKind.MIGRATED and f.call is CallKind.COVER and f.sent_to_old_chat,
        Remedy.FORGET,
    ),
    (lambda f: f.error is ErrorKind.MIGRATED and f.sent_to_old_chat, Remedy.PLAN_AGAIN),
    (lambda f: f.error is ErrorKind.MIGRATED and f.call is not CallKind.COVER, Remedy.RETRY),
    (lambda f: f.error is ErrorKind.MESSAGE_GONE or f.sent_to_old_chat, Remedy.FORGET),
    (lambda f: f.cannot_hide_board and not f.public, Remedy.GIVE_UP_ON_CHAT),
    (lambda f: f.error is ErrorKind.BLOCKED or f.game_over, Remedy.GIVE_UP_ON_CHAT),
)
_FOR_A_NOTICE = {
    ErrorKind.UNKNOWN: Remedy.RETRY_UNSURE,
    ErrorKind.FLOOD: Remedy.WAIT,
    ErrorKind.BAD_FILE_ID: Remedy.RETRY,
    ErrorKind.MIGRATED: Remedy.SEND_ANEW,
    ErrorKind.MESSAGE_GONE: Remedy.SEND_ANEW,
    ErrorKind.NO_PHOTOS: Remedy.SEND_AS_TEXT,
}


def remedy_for(failure: Failure) -> Remedy:
    """Return the remedy of the first rule that matches."""
    return next((remedy for fits, remedy in _FOR_A_GAME if fits(failure)), Remedy.RETRY)


def remedy_for_notice(error: ErrorKind) -> Remedy:
    return _FOR_A_NOTICE.get(error, Remedy.FORGET)
