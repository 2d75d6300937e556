"""Telling somebody, once and in private, that a group's next lobby has opened."""

from bot.game.ids import ChatId, UserId
from bot.service.records import profiles
from bot.service.records.profiles import Person
from bot.service.unit_of_work import UnitOfWork
from db import lobby_alerts

MOST_IN_A_GROUP = 100


async def ask(work: UnitOfWork, chat_id: ChatId, user_id: UserId) -> bool:
    """False if too many are waiting already."""
    waiting = await lobby_alerts.waiting(work.connection, chat_id)
    if user_id in waiting:
        return True
    if len(waiting) >= MOST_IN_A_GROUP:
        return False
    await lobby_alerts.add(work.connection, chat_id, user_id)
    return True


async def take_all(work: UnitOfWork, chat_id: ChatId) -> list[Person]:
    waiting = await lobby_alerts.waiting(work.connection, chat_id)
    if waiting:
        await lobby_alerts.remove(work.connection, chat_id=chat_id)
    return [await profiles.person(work, UserId(user_id)) for user_id in waiting]


async def forget(work: UnitOfWork, chat_id: ChatId, user_id: UserId) -> None:
    await lobby_alerts.remove(work.connection, chat_id=chat_id, user_id=user_id)


async def erase(work: UnitOfWork, user_id: UserId) -> None:
    await lobby_alerts.remove(work.connection, user_id=user_id)


async def move(work: UnitOfWork, old: ChatId, new: ChatId) -> None:
    await lobby_alerts.move(work.connection, old, new)
