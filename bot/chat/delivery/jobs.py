"""A call waiting to be made, and how it went."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.delivery.order import Priority, Step, Tier
from bot.chat.telegram.errors import ErrorKind
from bot.game.ids import ChatId
from bot.game.mode import Urgency
from bot.game.screens import Screen
from bot.service.matches.match import PUBLIC
from bot.service.matches.planner import CallKind, PendingCall


@dataclass(eq=False, slots=True)
class Job:
    owner: str | int
    """A game's id, or a notice's."""
    chat_id: ChatId
    priority: Priority
    call: PendingCall | None = None
    failures: int = 0
    not_before: int = 0
    since: int = 0
    deletes: bool = False
    held: bool = False
    """It is a notice that has had to wait for its chat's game."""
    uploads: bool = False
    """True if it must upload a picture, and the uplink had no room at `wanted_link_at`."""
    wanted_link_at: int = 0
    early_retries: int = 0
    ticket: int = 0
    was_owed: bool = False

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
        return self.priority.tier > Tier.ASKED

    @property
    def low_priority(self) -> bool:
        return self.priority.step >= Step.LOBBY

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
    too_late: bool = False
    """It was a scheduled post, and its time ran out before its turn came."""


MayUpload = Callable[[], bool]
"""Reserves a place on the uplink for this call, if one is free. Calling it twice is harmless."""
NOT_NEEDED = Report(called=False)
NEEDS_LINK = Report(called=False, needs_link=True)
