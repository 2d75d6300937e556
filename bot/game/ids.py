"""Separate types for the kinds of id, so that mypy catches a mix-up. Each is a plain int."""

from collections.abc import Iterable
from typing import NewType, TypeVar, cast

T = TypeVar("T")

SeatIndex = NewType("SeatIndex", int)
"""A position in `Game.players`, from 0."""
UserId = NewType("UserId", int)
"""Telegram's id of a person. A negative one is a stand-in that belongs to no Telegram account."""
ChatId = NewType("ChatId", int)
"""Telegram's id of a chat. It gives groups negative ids, and a private chat its person's id."""
ThreadId = NewType("ThreadId", int)
"""A forum topic's id. A thread of replies is stored as the negative of its first message's id."""

FIRST_SEAT = SeatIndex(0)
NO_FLIPPER = SeatIndex(-1)
"""The flipper of a game in which the bot flips every round."""


def by_seat(one_each: Iterable[T]) -> Iterable[tuple[SeatIndex, T]]:
    return cast("Iterable[tuple[SeatIndex, T]]", enumerate(one_each))


def has_account(user_id: UserId) -> bool:
    """False for a stand-in: a computer player, or the seat of somebody who has been erased."""
    return user_id > 0


def is_group(chat_id: ChatId) -> bool:
    return chat_id < 0


def private_chat(user_id: UserId) -> ChatId:
    return ChatId(user_id)


def owner_of(private_chat_id: ChatId) -> UserId:
    return UserId(private_chat_id)
