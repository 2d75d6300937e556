"""The interfaces of a leaderboard in /top and of a page in /me."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date, timedelta

from bot.chat.content import Content
from bot.chat.wording import Html, Words
from bot.game.ids import ChatId, UserId
from bot.service.records import standings
from bot.service.unit_of_work import UnitOfWork

WEEK, MONTH, ALL_TIME = "week", "month", "all"
"""The periods that a board may offer. They are part of button data, so they must never change."""
LAST_WEEK, LAST_MONTH = "last_week", "last_month"

Chats = dict[ChatId, str | None]
"""Chats and their titles, the most recently played first. A private chat has no title."""


@dataclass(frozen=True, slots=True)
class Subject:
    """The chat whose scores are wanted, and the person: the asker, or a record's owner."""

    work: UnitOfWork
    words: Words
    chat_id: ChatId
    title: str
    user_id: UserId | None
    name: str
    today: date
    """In the chat's own time zone."""
    part: str = ""
    """Which part of a long page was asked for. It comes from a button, so it must be checked."""

    def month(self, span: str = MONTH) -> str:
        day = self.today.replace(day=1) - timedelta(days=span == LAST_MONTH)
        return f"{day:%Y-%m}"


@dataclass(frozen=True, slots=True)
class Leader:
    """Somebody near the top of one month's board."""

    place: int
    user_id: UserId
    name: str | None
    games: int
    wins: int
    points: int


class ScorePage(ABC):
    name: str
    """The name is part of button data, so it must never change."""

    @abstractmethod
    def label(self, words: Words) -> str: ...

    @abstractmethod
    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        """The chats in which this person has such scores, and so may be shown this page."""


class Board(ScorePage):
    spans: tuple[str, ...]
    default_span: str
    earlier_spans: tuple[str, ...] = (LAST_MONTH,)
    counts_wins: bool = True
    crowned: bool = True
    """Whether its leader is crowned each month."""

    def span_label(self, words: Words, span: str) -> str:
        return words.text("span", span=span)

    @abstractmethod
    def heading(self, words: Words, when: str) -> str: ...

    def crowning(self, words: Words, names: str, count: int) -> Html:
        """The sentence that gives a month's crown to these people. A crowned board needs it."""
        raise NotImplementedError

    async def leaders(self, work: UnitOfWork, chat_id: ChatId, month: str) -> list[Leader]:
        """Best first. By default they are read from the stored standings."""
        entries, _ = await standings.leaderboard(work, chat_id, self.name, month, None)
        return [
            Leader(entry.place, it.user_id, entry.name, it.games, it.wins, it.points)
            for entry in entries
            for it in [entry.standing]
        ]

    @abstractmethod
    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool: ...

    @abstractmethod
    async def draw(self, subject: Subject, span: str) -> Content:
        """It must have a picture, as a photo cannot be edited into text.

        The text's first paragraph is its heading. The rest is shown only when it is asked for.
        """


class RecordPage(ScorePage):
    order: int
    """Its position among the pages of every feature."""

    @abstractmethod
    async def draw(self, subject: Subject) -> Content:
        """It is laid out like a board. Somebody who has left the group may see it too."""
