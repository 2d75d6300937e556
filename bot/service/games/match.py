"""A game together with where it is played and what its chats are showing. Stored as one value."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.game.cues import cue_for, public_cue
from bot.game.ids import ChatId, SeatIndex, UserId, private_chat
from bot.game.screens import Cue
from bot.game.state import Game
from bot.game.waits import Moment

PUBLIC = UserId(0)
"""The audience of the chat where a game is played. Any other audience is one player in private."""


@dataclass(slots=True)
class Posted:
    """One of our messages."""

    chat_id: ChatId
    message_id: int
    slot: str
    picture: str | None = None
    """None for text; else the picture's digest, or empty while that is unknown."""
    showing: str | None = None
    """The confirmed cue's key; None while that is unknown."""
    board: int | None = None
    """The oldest board that may be visible in it."""
    undeletable: bool = False


@dataclass(slots=True)
class Display:
    """The messages of one game that one audience has."""

    current: Posted | None = None
    stale: list[Posted] = field(default_factory=list)
    repost: bool = False
    refused: str | None = None
    """The slot at which the chat turned us away."""

    @property
    def messages(self) -> list[Posted]:
        return self.stale if self.current is None else [*self.stale, self.current]


class Unrated(StrEnum):
    COMPUTER = "computer"
    SAME_LINE_UP = "same-line-up"
    UNFINISHED = "unfinished"


@dataclass(frozen=True, slots=True)
class Honour:
    """What a finished game changed for one seat."""

    seat: SeatIndex
    rating: int | None = None
    change: int = 0
    provisional: bool = False
    achievements: tuple[str, ...] = ()


@dataclass(slots=True)
class Place:
    chat_id: ChatId
    thread_id: int | None = None
    title: str = ""
    link: str | None = None
    """What a link to a message starts with. Basic groups have none."""

    @property
    def private(self) -> bool:
        return self.chat_id > 0


@dataclass(slots=True)
class Match:
    version: int
    id: str
    place: Place
    language: str
    secret: str
    game: Game
    outage_seen: Moment
    displays: dict[UserId, Display] = field(default_factory=dict)
    honours: tuple[Honour, ...] = ()
    unrated: Unrated | None = None
    asked_for_rights: bool = False
    ends_in_words: bool = False
    """The winner's picture was not allowed."""

    def viewer(self, audience: UserId) -> SeatIndex | None:
        return None if audience == PUBLIC else self.game.seat_of(audience)

    def cue(self, audience: UserId) -> Cue | None:
        if audience == PUBLIC:
            return public_cue(self.game)
        seat = self.game.seat_of(audience)
        return None if seat is None else cue_for(self.game, seat)

    def chat_of(self, audience: UserId) -> ChatId:
        return self.place.chat_id if audience == PUBLIC else private_chat(audience)

    def audience_in_private(self, user_id: UserId) -> UserId:
        """A game that is played in somebody's private chat has its public screen there."""
        return PUBLIC if self.place.chat_id == private_chat(user_id) else user_id

    def display(self, audience: UserId) -> Display:
        return self.displays.setdefault(audience, Display())

    @property
    def user_ids(self) -> set[UserId]:
        """Everyone with a seat who is neither a computer nor erased."""
        return {player.user_id for player in self.game.players if player.user_id > 0}

    def has_playing(self, user_id: UserId | None) -> bool:
        seat = None if user_id is None else self.game.seat_of(user_id)
        return seat is not None and self.game.players[seat].playing
