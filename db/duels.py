"""Duels, who has accepted them, their cards, and the tallies between people."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Row, RowMapping, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import Values, upsert
from db.tables import people
from db.tables.duels import cards, duels, entries, tallies


async def add(connection: AsyncConnection, row: Values) -> None:
    await connection.execute(insert(duels), row)


async def find(connection: AsyncConnection, since: int, **columns: object) -> Sequence[Row[Any]]:
    """The newest first, each with its challenger's name and how many have accepted it."""
    taken = select(func.count()).where(entries.c.duel_id == duels.c.id).scalar_subquery()
    query = select(duels, people.c.name, taken.label("taken"))
    query = query.where(*(duels.c[name] == value for name, value in columns.items()))
    query = query.outerjoin(people, people.c.user_id == duels.c.user_id)
    query = query.where(duels.c.made_at > since).order_by(duels.c.made_at.desc(), duels.c.id)
    return (await connection.execute(query)).all()


async def entries_of(connection: AsyncConnection, duel_id: str) -> Sequence[Row[Any]]:
    """The latest to finish comes last."""
    query = select(entries, people.c.name).where(entries.c.duel_id == duel_id)
    query = query.outerjoin(people, people.c.user_id == entries.c.user_id)
    query = query.order_by(entries.c.finished_at, entries.c.user_id)
    return (await connection.execute(query)).all()


async def save_entry(connection: AsyncConnection, row: Values) -> None:
    await upsert(connection, entries, [{"attempt": None, "finished_at": None, **row}])


async def take_back(connection: AsyncConnection, duel_id: str, user_id: int) -> None:
    theirs = delete(entries).filter_by(duel_id=duel_id, user_id=user_id, attempt=None)
    await connection.execute(theirs)


async def accepted_by(connection: AsyncConnection, user_id: int) -> Sequence[str]:
    return (await connection.scalars(select(entries.c.duel_id).filter_by(user_id=user_id))).all()


async def tally(connection: AsyncConnection, user_id: int, rival_id: int) -> RowMapping | None:
    query = select(tallies).filter_by(user_id=user_id, rival_id=rival_id)
    return (await connection.execute(query)).mappings().first()


async def tallies_of(connection: AsyncConnection, user_id: int, most: int) -> Sequence[RowMapping]:
    """The latest rival first."""
    query = select(tallies).filter_by(user_id=user_id)
    query = query.order_by(tallies.c.played_at.desc(), tallies.c.rival_id).limit(most)
    return (await connection.execute(query)).mappings().all()


async def totals(connection: AsyncConnection, user_id: int) -> Row[int, int, int]:
    sums = (func.coalesce(func.sum(tallies.c[name]), 0) for name in ("wins", "losses", "draws"))
    return (await connection.execute(select(*sums).where(tallies.c.user_id == user_id))).one()


async def save_tally(connection: AsyncConnection, row: Values) -> None:
    await upsert(connection, tallies, [row])


async def find_cards(connection: AsyncConnection, **columns: object) -> Sequence[RowMapping]:
    query = select(cards).filter_by(**columns).order_by(cards.c.made_at, cards.c.id)
    return (await connection.execute(query)).mappings().all()


async def cards_in(connection: AsyncConnection, chat_ids: Collection[int]) -> Sequence[RowMapping]:
    query = select(cards).where(cards.c.chat_id.in_(chat_ids)).order_by(cards.c.made_at, cards.c.id)
    return (await connection.execute(query)).mappings().all()


async def save_card(connection: AsyncConnection, row: Values) -> None:
    await upsert(connection, cards, [row])


async def delete_cards(connection: AsyncConnection, **columns: object) -> None:
    await connection.execute(delete(cards).filter_by(**columns))


async def move_cards(connection: AsyncConnection, old: int, new: int) -> None:
    moved = update(cards).filter_by(chat_id=old).values(chat_id=new, message_id=None)
    await connection.execute(moved)


async def erase(connection: AsyncConnection, user_id: int) -> None:
    """Their links stay without a challenger, so that whoever follows one can be told why."""
    await connection.execute(delete(duels).filter_by(rival_id=user_id))
    await connection.execute(update(duels).filter_by(user_id=user_id).values(user_id=None))
    for column in (entries.c.user_id, tallies.c.user_id, tallies.c.rival_id):
        await connection.execute(delete(column.table).where(column == user_id))


async def prune(connection: AsyncConnection, made_before: int, played_before: int) -> None:
    for table in (duels, cards):
        await connection.execute(delete(table).where(table.c.made_at < made_before))
    old = delete(tallies).where(tallies.c.played_at < played_before, ~tallies.c.refuses)
    await connection.execute(old)
