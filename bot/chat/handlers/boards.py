"""The interfaces of a leaderboard in /top and of a page in /me."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from bot.chat.content import Content
from bot.chat.wording import Words
from bot.game.ids import ChatId, UserId
from bot.service.unit_of_work import UnitOfWork

WEEK, MONTH, ALL_TIME, CHAMPIONS = "week", "month", "all", "champions"
"""The periods that a board may offer. They are part of button data, so they must never change."""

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
    crowned: bool = False
    """True if the board has a winner each month, who is the leader of its stored standings."""

    def span_label(self, words: Words, span: str) -> str:
        return words.text("span", span=span)

    @abstractmethod
    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool: ...

    @abstractmethod
    async def draw(self, subject: Subject, span: str) -> Content:
        """It must have a picture, as a photo cannot be edited into text."""


class RecordPage(ScorePage):
    order: int
    """Its position among the pages of every feature."""

    @abstractmethod
    async def draw(self, subject: Subject) -> Content:
        """It must have a picture. Somebody who has left the group may see it too."""
