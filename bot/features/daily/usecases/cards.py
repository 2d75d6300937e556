"""A group's card for one date: where it is posted, whom it may name, and when to edit it."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace

from bot.features.daily.usecases import dates, rankings
from bot.game.ids import ChatId, UserId
from bot.game.waits import LONG_AGO, MINUTE, SECOND, Moment
from bot.service.hooks import ByChat
from bot.service.records import members
from bot.service.unit_of_work import UnitOfWork
from db import cards

JOB = "cards"
BETWEEN_EDITS = MINUTE
EDIT_DELAY = 2 * SECOND
"""Results that come this close together share an edit."""
KEPT_DAYS = 7
AT_ONCE = 20


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    """It is in the card's link, and cannot be guessed."""
    chat_id: ChatId
    number: int
    message_id: int | None = None
    showing: str = ""
    """A digest of what that message says."""
    drawn_at: Moment = LONG_AGO
    due_at: Moment | None = None
    """When the card should next be redrawn. None while it is up to date."""
    moved: bool = False
    """Its message was left behind when the group became a supergroup."""


async def for_today(work: UnitOfWork, chat_id: ChatId, zone: str | None) -> Card:
    number = dates.number_at(work.clock.real_now(), zone)
    if (row := await cards.of_chat(work.connection, chat_id, number)) is not None:
        return Card(**row)
    return await _save(work, Card(work.rng.randbytes(10).hex(), chat_id, number))


async def by_id(work: UnitOfWork, card_id: str) -> Card | None:
    row = await cards.by_id(work.connection, card_id)
    return None if row is None else Card(**row)


async def news_of(work: UnitOfWork, user_id: UserId, number: int | None = None) -> None:
    """Schedule a redraw of the cards that may name this person, for one puzzle or for all."""
    chat_ids = await rankings.groups_of(work, user_id)
    await _redraw(work, chat_ids, [user_id], number)
    if number is not None:
        # The puzzle is played in private, so a result does not show that they are still there.
        for chat_id in chat_ids:
            members.ask_about(work, chat_id, [user_id])


async def members_changed(work: UnitOfWork, by_chat: ByChat) -> None:
    user_ids = {user_id for its in by_chat.values() for user_id in its}
    for chat_id in await cards.chats_naming(work.connection, by_chat, user_ids):
        await _redraw(work, [ChatId(chat_id)], by_chat[ChatId(chat_id)], None)


async def _redraw(
    work: UnitOfWork, chat_ids: Collection[ChatId], user_ids: Collection[UserId], number: int | None
) -> None:
    soon = work.clock.now() + EDIT_DELAY
    if await cards.mark_due(work.connection, chat_ids, user_ids, number, soon, BETWEEN_EDITS):
        work.changes.jobs.add(JOB)


async def language_changed(work: UnitOfWork, chat_id: ChatId) -> None:
    await cards.mark_all_due(work.connection, chat_id, work.clock.now() + EDIT_DELAY)
    work.changes.jobs.add(JOB)


async def take_due(work: UnitOfWork) -> tuple[list[Card], int | None]:
    """Return a batch of cards that need drawing now, and the time when the next one will."""
    due = [Card(**row) for row in await cards.due(work.connection, work.clock.now(), AT_ONCE)]
    for card in due:
        await _save(work, replace(card, due_at=None, moved=False, drawn_at=work.clock.now()))
    return due, await cards.next_due(work.connection)


async def shown(work: UnitOfWork, card: Card, message_id: int | None, showing: str) -> None:
    """Record what the card's message shows. `message_id` is None if it was deleted."""
    now = work.clock.now()
    due_at = card.due_at and max(card.due_at, now + BETWEEN_EDITS)
    await _save(
        work, replace(card, message_id=message_id, showing=showing, drawn_at=now, due_at=due_at)
    )
    if due_at is not None:
        work.changes.jobs.add(JOB)


async def follow(work: UnitOfWork, old: ChatId, new: ChatId) -> None:
    """Post the newest card again in the supergroup. The links of older cards keep working."""
    await cards.move(work.connection, old, new, work.clock.now())
    work.changes.jobs.add(JOB)


async def forget_messages(work: UnitOfWork) -> None:
    await cards.forget_messages(work.connection)


async def prune(work: UnitOfWork) -> None:
    await cards.prune(work.connection, dates.number_at(work.clock.real_now(), None) - KEPT_DAYS)


async def _save(work: UnitOfWork, card: Card) -> Card:
    await cards.save(work.connection, asdict(card))
    return card
