"""A call waiting to be made, and how urgent it is."""

from dataclasses import dataclass, field
from enum import IntEnum

from bot.chat.delivery.verdicts import Verdict
from bot.game.cues import Screen
from bot.game.state import Mode
from bot.service.gaps import Action, Gap
from bot.service.match import TABLE


class Priority(IntEnum):
    RACE = 0
    """The changed board, and hiding the boards that hold it back."""
    ROUND = 1
    BALLOT = 2
    LOBBY = 3
    REPLY = 4
    INVITATION = 5
    """Telling somebody of their turn in a long game, or reminding them."""


@dataclass(eq=False, slots=True)
class Errand:
    owner: str | int
    """A game's id, or a notice's."""
    chat_id: int
    gap: Gap | None = None
    failures: int = 0
    not_before: int = 0
    since: int = 0
    priority: Priority = field(init=False)

    def __post_init__(self) -> None:
        self.priority = Priority.REPLY if self.gap is None else _priority(self.gap)

    @property
    def part(self) -> int:
        return TABLE if self.gap is None else self.gap.audience

    @property
    def free(self) -> bool:
        """Deleting is not counted against the flood limits."""
        return self.gap is not None and self.gap.action is Action.DELETE

    @property
    def small_talk(self) -> bool:
        return self.priority >= Priority.LOBBY

    @property
    def reposts_a_board(self) -> bool:
        """That takes two calls, as a board arrives only by edit."""
        gap = self.gap
        if gap is None or gap.cue is None or gap.action is not Action.REPOST:
            return False
        return gap.cue.board is not None

    @property
    def opens_round(self) -> bool:
        gap = self.gap
        if gap is None or gap.cue is None or gap.action is not Action.SEND:
            return False
        return gap.audience == TABLE and gap.cue.screen is Screen.COVER


@dataclass(frozen=True, slots=True)
class Report:
    called: bool = True
    verdict: Verdict | None = None
    retry: bool = False
    flood_ms: int = 0


NOT_NEEDED = Report(called=False)


def _priority(gap: Gap) -> Priority:
    if gap.hides_a_board:
        return Priority.RACE
    if gap.action is Action.REPOST:
        return Priority.REPLY
    if gap.cue is None or gap.action in (Action.DELETE, Action.COVER):
        return Priority.BALLOT
    match gap.cue.screen:
        case Screen.RACE:
            return Priority.RACE
        case Screen.LOBBY:
            return Priority.LOBBY
        case Screen.END if gap.cue.round == 0:
            # Anyone can open and stop games as fast as they can tap.
            return Priority.LOBBY
        case Screen.BALLOT | Screen.STATUS:
            return Priority.BALLOT
        case Screen.INVITE | Screen.FLIP if gap.mode is Mode.LONG and gap.action is Action.SEND:
            return Priority.INVITATION
    return Priority.ROUND
