"""A game together with where it is played and what its chats are showing. Stored as one value."""

from dataclasses import dataclass, field
from typing import NewType

from bot.game.cues import cue_for, public_cue
from bot.game.ids import ChatId, SeatIndex, ThreadId, UserId, has_account, is_group, private_chat
from bot.game.mode import mode_of
from bot.game.screens import Cue, Screen
from bot.game.state import Game
from bot.game.waits import HOUR, Moment

Audience = NewType("Audience", int)
"""Who sees a message of a game: `PUBLIC`, `in_private(player)` or `call_out_to(player)`."""
PUBLIC = Audience(0)
"""Everybody in the chat where the game is played."""


def in_private(user_id: UserId) -> Audience:
    return Audience(user_id)


def call_out_to(user_id: UserId) -> Audience:
    """The audience of a message in the group for a player whom we cannot reach in private."""
    return Audience(-user_id)


def player_of(audience: Audience) -> UserId:
    return UserId(abs(audience))


def is_private(audience: Audience) -> bool:
    return audience > 0


@dataclass(slots=True)
class Posted:
    """A message that the bot has posted."""

    chat_id: ChatId
    message_id: int
    slot: str
    picture: str | None = None
    """The picture's digest. It is empty while that is unknown, and None for a text message."""
    showing: str | None = None
    """The key of the cue that the message is known to show, or None while that is unknown."""
    board: int | None = None
    """The oldest board that may be visible in it."""
    undeletable: bool = False
    protected: bool = True
    unanswered: str | None = None
    """The cue key of an edit that Telegram never answered, and that may still take effect."""
    drawn_at: int = 0
    sent_at: int = 0

    def is_too_old_for_a_board(self, now: Moment) -> bool:
        """Only deletion stops a late edit from showing a board, and it works for just 48 hours."""
        # Earlier releases did not record when a message was sent.
        return now - (self.sent_at or self.drawn_at or now) > 47 * HOUR

    @property
    def address(self) -> tuple[ChatId, int]:
        return self.chat_id, self.message_id


@dataclass(slots=True)
class Display:
    """The messages of one game that one audience has."""

    current: Posted | None = None
    stale: list[Posted] = field(default_factory=list)
    repost: bool = False
    refused: str | None = None
    """While the chat blocks the bot, this is the slot that we were trying to show."""
    buried: bool = False
    """People have been talking, so the current message may have scrolled out of sight."""
    vacated: str | None = None
    """The slot of a message that was deleted to hide its board, and still has to be replaced."""
    refusing: bool = False
    """The chat refused the last call, which is being retried."""
    extensions: int = 0
    """How many times the deadline was extended because we could not deliver the screen."""

    @property
    def messages(self) -> list[Posted]:
        return self.stale if self.current is None else [*self.stale, self.current]


@dataclass(slots=True)
class Place:
    chat_id: ChatId
    thread_id: ThreadId | None = None
    title: str = ""
    link: str | None = None
    """What a link to a message starts with. Basic groups have none."""

    @property
    def private(self) -> bool:
        return not is_group(self.chat_id)

    @property
    def topic(self) -> ThreadId | None:
        """Only a forum's topics have games of their own. Other threads share their chat's."""
        return None if self.private or (self.thread_id or 0) < 0 else self.thread_id


@dataclass(slots=True)
class Match:
    version: int
    id: str
    place: Place
    language: str
    secret: str
    game: Game
    outage_seen: Moment
    """The end of the last outage whose time the game has been given back."""
    displays: dict[Audience, Display] = field(default_factory=dict)
    zone: str | None = None
    """Its chat's time zone when its result was recorded, which fixes its day and month."""
    asked_for_rights: bool = False
    ends_in_words: bool = False
    """The chat does not allow photos, so the closing message has no picture."""
    told: tuple[SeatIndex, ...] = ()
    """The seats whose farewell message has been sent, or cannot be sent."""
    told_of_trouble: bool = False
    """The players have heard in private that their group will not take our messages."""

    def viewer(self, audience: Audience) -> SeatIndex | None:
        return self.game.seat_of(player_of(audience)) if is_private(audience) else None

    def cue(self, audience: Audience) -> Cue | None:
        if audience == PUBLIC:
            return public_cue(self.game)
        seat = self.game.seat_of(player_of(audience))
        if seat is None or seat in self.told or self.place.private:
            return None
        cue = cue_for(self.game, seat)
        if is_private(audience) or cue is None:
            return cue
        own = self.displays.get(in_private(player_of(audience)))
        if (
            own is None
            or own.refused != cue.slot
            or seat not in mode_of(self.game).reminders(self.game)
        ):
            return None
        return Cue(Screen.CALL_OUT, cue.round, cue.slot, about=seat, clock=cue.clock)

    def chat_of(self, audience: Audience) -> ChatId:
        return private_chat(player_of(audience)) if is_private(audience) else self.place.chat_id

    def audience_in_private(self, user_id: UserId) -> Audience:
        """A game that is played in somebody's private chat has its public screen there."""
        return PUBLIC if self.place.chat_id == private_chat(user_id) else in_private(user_id)

    def display(self, audience: Audience) -> Display:
        return self.displays.setdefault(audience, Display())

    @property
    def user_ids(self) -> set[UserId]:
        """Every person whom the game names, so that erasing them finds it."""
        seated = {player.user_id for player in self.game.players if has_account(player.user_id)}
        return seated.union(mode_of(self.game).also_names(self.game))

    def has_playing(self, user_id: UserId | None) -> bool:
        seat = None if user_id is None else self.game.seat_of(user_id)
        return seat is not None and self.game.players[seat].playing
