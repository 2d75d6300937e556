"""Each group's card for a date's puzzle."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from sqlalchemy import Executable, RowMapping, case, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db import direct
from db.puzzles import FINISHED
from db.statements import Values, one_of, upsert
from db.tables.puzzles import attempts, cards

# A card that has not been sent yet keeps its `due_at` until there is a message to edit.
_WAITING = cards.c.due_at.is_not(None) & (cards.c.message_id.is_not(None) | cards.c.moved)


async def by_id(connection: AsyncConnection, card_id: str) -> RowMapping | None:
    return (await connection.execute(select(cards).filter_by(id=card_id))).mappings().first()


async def of_chat(connection: AsyncConnection, chat_id: int, number: int) -> RowMapping | None:
    """After a move to a supergroup there may be two cards. Prefer the one that has a message."""
    query = select(cards).filter_by(chat_id=chat_id, number=number)
    query = query.order_by(cards.c.message_id.is_(None), cards.c.id)
    return (await connection.execute(query)).mappings().first()


async def save(connection: AsyncConnection, row: Values) -> None:
    await upsert(connection, cards, [row])


async def chats_naming(
    connection: AsyncConnection, chat_ids: Iterable[int], user_ids: Iterable[int]
) -> list[int]:
    """Those of the groups that have a card for a puzzle which one of these people finished."""
    values = {"chat_ids": list(chat_ids), "user_ids": list(user_ids)}
    rows = await direct.run(connection, _chats_naming(connection.dialect.name), values)
    return [chat_id for (chat_id,) in rows]


@cache
def _chats_naming(dialect: str) -> Executable:
    theirs = select(attempts.c.number).where(one_of(dialect, attempts.c.user_id, "user_ids"))
    query = select(cards.c.chat_id).where(one_of(dialect, cards.c.chat_id, "chat_ids"))
    return query.where(cards.c.number.in_(theirs.where(FINISHED))).distinct()


async def mark_due(
    connection: AsyncConnection,
    chat_ids: Collection[int],
    user_ids: Collection[int],
    number: int | None,
    soon: int,
    between: int,
) -> bool:
    """Mark for redrawing those groups' cards for puzzles they finished. True if there were any."""
    theirs = select(attempts.c.number).where(attempts.c.user_id.in_(user_ids), FINISHED)
    rested = cards.c.drawn_at + between
    marking = update(cards).where(
        cards.c.chat_id.in_(chat_ids),
        cards.c.number.in_(theirs) if number is None else cards.c.number == number,
        cards.c.due_at.is_(None),
    )
    marked = marking.values(due_at=case((rested > soon, rested), else_=soon))
    return (await connection.execute(marked)).rowcount > 0


async def mark_all_due(connection: AsyncConnection, chat_id: int, at: int) -> None:
    await connection.execute(
        update(cards).filter_by(chat_id=chat_id, due_at=None).values(due_at=at)
    )


async def due(connection: AsyncConnection, now: int, most: int) -> Sequence[RowMapping]:
    query = select(cards).where(_WAITING, cards.c.due_at <= now).order_by(cards.c.due_at)
    return (await connection.execute(query.limit(most))).mappings().all()


async def next_due(connection: AsyncConnection) -> int | None:
    at: int | None = await connection.scalar(select(func.min(cards.c.due_at)).where(_WAITING))
    return at


async def move(connection: AsyncConnection, old: int, new: int, now: int) -> None:
    """Move a group's cards. The newest posted one is marked for reposting, unless `new` has it."""
    latest = select(func.max(cards.c.number))
    newest = await connection.scalar(latest.where(cards.c.chat_id == old))
    if newest is not None and await of_chat(connection, new, newest) is None:
        on_show = update(cards).filter_by(chat_id=old, number=newest)
        on_show = on_show.where(cards.c.message_id.is_not(None))
        await connection.execute(on_show.values(moved=True, due_at=now))
    moving = update(cards).filter_by(chat_id=old)
    await connection.execute(moving.values(chat_id=new, message_id=None))


async def prune(connection: AsyncConnection, before: int) -> None:
    await connection.execute(delete(cards).where(cards.c.number < before))


async def forget_messages(connection: AsyncConnection) -> None:
    await connection.execute(update(cards).values(message_id=None))
    await connection.execute(update(attempts).where(~FINISHED).values(offer_id=None))
