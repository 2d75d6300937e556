"""The screens that a game can show, and the cue that calls for one."""

from dataclasses import dataclass
from enum import StrEnum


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
    # Long games only:
    WAITING = "waiting"
    STATUS = "status"
    INVITE = "invite"
    LOOK = "look"
    PLAN = "plan"


@dataclass(frozen=True, slots=True)
class Cue:
    screen: Screen
    round: int
    slot: str
    """Screens of one slot share a message. A new slot is a new message, and the old one goes."""
    take: int = 0
    """Changes when the same screen must be drawn again."""
    board: int | None = None
    """How many flips the cookies on this screen have had; None if it shows no cookies."""
    edit_only: bool = False
    """Not worth a new message."""
    keeps_previous: bool = False

    @property
    def key(self) -> str:
        return f"{self.screen}:{self.round}:{self.take}"
