"""A call waiting to be made, and how urgent it is."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum

from bot.chat.telegram.errors import ErrorKind
from bot.game.ids import ChatId
from bot.game.mode import Urgency
from bot.game.screens import Screen
from bot.service.matches.match import PUBLIC
from bot.service.matches.planner import CallKind, PendingCall


class Priority(IntEnum):
    RACE = 0
    """The changed board, and hiding the boards that hold it back."""
    FLIP = 1
    """The flipper's board, for which a whole table waits with its eyes closed."""
    ROUND = 2
    BALLOT = 3
    ANNOUNCEMENT = 4
    """A reply that reports a change to a game."""
    LOBBY = 5
    ALONE_ROUND = 6
    """A solo game's screens from the cover to the vote, while its player is remembering a board."""
    REPLY = 7
    INVITATION = 8
    """Telling somebody of their turn in a slow game, or reminding them."""
    ALONE_BETWEEN_ROUNDS = 9
    ALONE_START = 10
    """A solo game's first screen goes last, so that games in progress are served first."""


@dataclass(eq=False, slots=True)
class Job:
    owner: str | int
    """A game's id, or a notice's."""
    chat_id: ChatId
    call: PendingCall | None = None
    failures: int = 0
    not_before: int = 0
    since: int = 0
    urgent: bool = False
    deletes: bool = False
    held: bool = False
    """It is a notice that has had to wait for its chat's game."""
    background: bool = False
    """Nobody is waiting to see it, so it goes behind all that are awaited, in order of age."""
    uploads: bool = False
    """True if it must upload a picture, and the uplink had no room at `wanted_link_at`."""
    wanted_link_at: int = 0
    early_retries: int = 0
    ticket: int = 0
    priority: Priority = field(init=False)

    def __post_init__(self) -> None:
        reply = Priority.ANNOUNCEMENT if self.urgent else Priority.REPLY
        self.priority = reply if self.call is None else _priority(self.call)

    @property
    def part(self) -> int:
        return PUBLIC if self.call is None else self.call.audience

    @property
    def free(self) -> bool:
        """Deleting is not counted against the flood limits."""
        return self.deletes if self.call is None else self.call.kind is CallKind.DELETE

    @property
    def leaves_room(self) -> bool:
        """Whether it must leave calls, connections and uplink free for games against a clock."""
        return self.background or (self.call is not None and self.call.urgency is Urgency.CROWDED)

    @property
    def low_priority(self) -> bool:
        return self.priority >= Priority.LOBBY

    @property
    def closes_game(self) -> bool:
        return self.call is not None and self.call.screen is Screen.END

    @property
    def reposts_a_board(self) -> bool:
        """A repost of a board takes two calls, because a board is only ever added by an edit."""
        cue = self.call.cue if self.call and self.call.kind is CallKind.REPOST else None
        return cue is not None and cue.board is not None

    @property
    def moves_a_reveal(self) -> bool:
        call = self.call
        return call is not None and call.sends(Screen.REVEAL) and call.urgency is Urgency.LIVE

    @property
    def opens_round(self) -> bool:
        call = self.call
        return call is not None and call.sends(Screen.COVER) and call.audience == PUBLIC


@dataclass(frozen=True, slots=True)
class Report:
    called: bool = True
    error_kind: ErrorKind | None = None
    retry: bool = False
    flood_ms: int = 0
    refused: bool = False
    """The chat refused the call, and will keep refusing until somebody there changes a setting."""
    needs_link: bool = False
    held_for: int = 0
    """No call was made, and the job should be tried again after so many ms."""


MayUpload = Callable[[], bool]
"""Reserves a place on the uplink for this call, if one is free. Calling it twice is harmless."""
NOT_NEEDED = Report(called=False)
NEEDS_LINK = Report(called=False, needs_link=True)
_TURN_NEWS = (
    Screen.INVITE,
    Screen.FLIP,
    Screen.CALL_OUT,
    Screen.RESULT,
    Screen.AWAY,
    Screen.FAREWELL,
)


def _priority(call: PendingCall) -> Priority:
    if call.urgency is Urgency.CROWDED:
        return _played_alone(call)
    if call.hides_a_board:
        return Priority.RACE
    if call.kind is CallKind.REPOST:
        return Priority.REPLY
    if call.cue is None or call.kind in (CallKind.DELETE, CallKind.COVER):
        return Priority.BALLOT
    match call.cue.screen:
        case Screen.RACE:
            return Priority.RACE
        case Screen.FLIP if call.urgency is Urgency.LIVE:
            return Priority.FLIP
        case Screen.LOBBY:
            return Priority.LOBBY
        case Screen.END if call.cue.round == 0:
            # Anyone can open and stop games very quickly, so these must not crowd out play.
            return Priority.LOBBY
        case screen if (
            screen in _TURN_NEWS and call.urgency is Urgency.TURNS and call.kind is CallKind.SEND
        ):
            return Priority.INVITATION
        case Screen.BALLOT | Screen.STATUS | Screen.RESULT | Screen.AWAY | Screen.FAREWELL:
            return Priority.BALLOT
    return Priority.ROUND


def _played_alone(call: PendingCall) -> Priority:
    if call.hides_a_board or call.screen in (Screen.COVER, Screen.RACE, Screen.VOTE):
        return Priority.ALONE_ROUND
    if call.sends(Screen.STUDY):
        return Priority.ALONE_START
    return Priority.ALONE_BETWEEN_ROUNDS
