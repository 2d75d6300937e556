"""What a board of /top and a page of /me must say about themselves."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from bot.chat.content import Content
from bot.chat.wording import Words
from bot.game.ids import ChatId, UserId
from bot.service.unit_of_work import UnitOfWork

WEEK, MONTH, ALL_TIME, CHAMPIONS = "week", "month", "all", "champions"
"""The spans that a board may have."""

Chats = dict[ChatId, str | None]
"""With their titles, the latest played first. A private chat has no title."""


@dataclass(frozen=True, slots=True)
class Subject:
    """The chat whose scores are wanted, and the person: the asker, or a record's owner."""

    work: UnitOfWork
    words: Words
    chat_id: ChatId
    title: str
    user_id: UserId | None
    name: str


class Board(ABC):
    name: str
    """It and the spans are in button data, so they never change."""
    spans: tuple[str, ...]
    default_span: str
    crowned: bool = False
    """Each month, the leader of its stored standings is made champion."""

    @abstractmethod
    def label(self, words: Words) -> str: ...

    def span_label(self, words: Words, span: str) -> str:
        return words.text("span", span=span)

    @abstractmethod
    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        """Where this person has played, and so may ask for in private."""

    @abstractmethod
    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool: ...

    @abstractmethod
    async def draw(self, subject: Subject, span: str) -> Content:
        """It must have a picture, as a photo cannot be edited into text."""


class RecordPage(ABC):
    name: str
    """In button data, so it never changes."""
    order: int
    """Its position among the pages of every feature."""

    @abstractmethod
    def label(self, words: Words) -> str: ...

    @abstractmethod
    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        """Where this person has such a record. It is offered only in those chats."""

    @abstractmethod
    async def draw(self, subject: Subject) -> Content:
        """It must have a picture. Somebody who has left the group may see it too."""
