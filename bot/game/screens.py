"""The screens that a game can show. A `Cue` says which one a viewer should have now."""

from dataclasses import dataclass
from enum import StrEnum

from bot.game.ids import SeatIndex
from bot.game.state import Phase


class Screen(StrEnum):
    LOBBY = "lobby"
    STUDY = "study"
    COVER = "cover"
    FLIP = "flip"
    FLIPPED = "flipped"
    RACE = "race"
    VOTE = "vote"
    BALLOT = "ballot"
    REVEAL = "reveal"
    END = "end"
    PAUSED = "paused"
    DESERTED = "deserted"
    RESULT = "result"
    AWAY = "away"
    FAREWELL = "farewell"
    CALL_OUT = "callout"
    # These are for games whose players take their turns in private.
    WAITING = "waiting"
    STATUS = "status"
    INVITE = "invite"
    LOOK = "look"
    PLAN = "plan"


SCREEN_OF = {
    Phase.STUDY: Screen.STUDY,
    Phase.FLIP: Screen.COVER,
    Phase.POINT: Screen.RACE,
    Phase.VOTE: Screen.VOTE,
    Phase.REVEAL: Screen.REVEAL,
    Phase.PAUSED: Screen.PAUSED,
    Phase.DESERTED: Screen.DESERTED,
}
"""What the game's own chat shows in each phase, if everyone plays at the same time."""
ANY_SLOT = ""
"""A slot that fits whichever message the viewer already has."""


@dataclass(frozen=True, slots=True)
class Cue:
    screen: Screen
    round: int
    slot: str
    """Screens of one slot share a message. A new slot is a new message, and the old one goes."""
    take: int = 0
    """A counter that changes when the same screen must be drawn again."""
    board: int | None = None
    """How many flips the cookies on this screen have had; None if it shows no cookies."""
    edit_only: bool = False
    """It is shown only by editing a message that is there already."""
    keeps_previous: bool = False
    """The previous message stays in the chat beside it."""
    about: SeatIndex | None = None
    """The player whom a public message is for."""
    pinned: bool = False
    """People are tapping it against a clock, so it must not be moved."""
    clock: int = 0
    """Changes when the deadline that it shows has moved."""
    once: bool = False
    """Having been shown, it is never drawn again, even if its message has been deleted."""
    fleeting: bool = False
    """It will be replaced in a moment, so it is not worth an edit."""

    def fits(self, slot: str) -> bool:
        return self.slot in (slot, ANY_SLOT)

    @property
    def key(self) -> str:
        return f"{self.screen}:{self.round}:{self.take}" + (f"+{self.clock}" if self.clock else "")
