"""The messages that follow a duel's results: one for its challenger, and any in groups."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace

from bot.game.ids import ChatId, ThreadId, UserId, is_group, private_chat
from bot.game.waits import Moment
from bot.service.unit_of_work import UnitOfWork
from db import duels

MOST_IN_GROUPS = 10


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    chat_id: ChatId
    user_id: UserId
    made_at: Moment
    duel_id: str | None
    thread_id: ThreadId | None = None
    message_id: int | None = None
    earned: str = ""


def new(work: UnitOfWork, chat_id: ChatId, user_id: UserId, duel_id: str | None) -> Card:
    return Card(work.rng.randbytes(8).hex(), chat_id, user_id, work.clock.real_now(), duel_id)


async def find(work: UnitOfWork, **columns: object) -> list[Card]:
    """The oldest first."""
    return [Card(**row) for row in await duels.find_cards(work.connection, **columns)]


async def in_chats(work: UnitOfWork, chat_ids: Collection[ChatId]) -> list[Card]:
    return [Card(**row) for row in await duels.cards_in(work.connection, chat_ids)]


async def by_id(work: UnitOfWork, card_id: str | None) -> Card | None:
    return next(iter(await find(work, id=card_id)), None) if card_id else None


async def save(work: UnitOfWork, card: Card) -> None:
    await duels.save_card(work.connection, asdict(card))


async def delete(work: UnitOfWork, card: Card) -> None:
    await duels.delete_cards(work.connection, id=card.id)


async def in_the_way_of(work: UnitOfWork, card: Card) -> list[Card]:
    """A person has one card in a group, and a new one pushes out their oldest elsewhere."""
    theirs = [it for it in await find(work, user_id=card.user_id) if is_group(it.chat_id)]
    elsewhere = [it for it in theirs if it.chat_id != card.chat_id]
    return [it for it in theirs if it not in elsewhere[1 - MOST_IN_GROUPS :]]


async def fill_waiting(work: UnitOfWork, user_id: UserId, duel_id: str) -> None:
    for card in await find(work, user_id=user_id, duel_id=None):
        await save(work, replace(card, duel_id=duel_id, made_at=work.clock.real_now()))


async def tell_challenger(
    work: UnitOfWork, user_id: UserId, duel_id: str, earned: tuple[str, ...]
) -> None:
    chat_id = private_chat(user_id)
    found = await find(work, duel_id=duel_id, chat_id=chat_id)
    card = found[0] if found else new(work, chat_id, user_id, duel_id)
    await save(work, replace(card, earned=" ".join((*card.earned.split(), *earned))))


async def follow(work: UnitOfWork, old: ChatId, new: ChatId) -> None:
    """A card is posted in the supergroup when it next has news."""
    await duels.move_cards(work.connection, old, new)


async def forget_messages(work: UnitOfWork) -> None:
    await duels.delete_cards(work.connection)
