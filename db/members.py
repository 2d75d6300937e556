"""Who is in each group, and whom its admins have struck off its scoreboards."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import TypeVar

from sqlalchemy import (
    ColumnElement,
    Executable,
    RowMapping,
    Select,
    and_,
    bindparam,
    delete,
    exists,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from db import direct
from db.statements import insert_into, move_rows, one_of
from db.tables import members, people

Chat = TypeVar("Chat", bound=int)
User = TypeVar("User", bound=int)
_COUNTS = members.c.present & ~members.c.struck


def listed(chat_id: int, user_id: ColumnElement[int]) -> ColumnElement[bool]:
    """False for somebody who is known to have left the group, or who is struck there."""
    hidden = members.c.present.is_(False) | members.c.struck
    return ~exists().where(members.c.chat_id == chat_id, members.c.user_id == user_id, hidden)


def people_in(chat_id: int) -> Select[int]:
    """Select those who are known to be in the group, and are not struck there."""
    return select(members.c.user_id).filter_by(chat_id=chat_id).where(_COUNTS)


def groups_of(user_id: int) -> Select[int]:
    """Select the groups in which this person is known to be, and is not struck."""
    return select(members.c.chat_id).filter_by(user_id=user_id).where(_COUNTS)


async def of_person(connection: AsyncConnection, user_id: int) -> Sequence[RowMapping]:
    return (await connection.execute(select(members).filter_by(user_id=user_id))).mappings().all()


async def absent(
    connection: AsyncConnection, chat_id: int, user_ids: Collection[int]
) -> Sequence[int]:
    query = select(members.c.user_id).where(_among(chat_id, user_ids)).filter_by(present=False)
    return (await connection.scalars(query)).all()


async def struck_in(connection: AsyncConnection, chat_id: int) -> Sequence[int]:
    query = select(members.c.user_id).filter_by(chat_id=chat_id, struck=True)
    return (await connection.scalars(query.order_by(members.c.user_id))).all()


async def asked_since(
    connection: AsyncConnection, chat_id: int, user_ids: Collection[int], since: int
) -> Sequence[int]:
    query = select(members.c.user_id).where(_among(chat_id, user_ids), members.c.asked_at >= since)
    return (await connection.scalars(query)).all()


async def differing(
    connection: AsyncConnection, by_chat: Mapping[Chat, Collection[User]], present: bool
) -> dict[Chat, list[User]]:
    """Return those in each chat who have a profile, and for whom `present` would be news."""
    user_ids = list({user_id for its in by_chat.values() for user_id in its})
    values = {"chat_ids": list(by_chat), "user_ids": user_ids, "present": present}
    rows = await direct.run(connection, _known_as(connection.dialect.name), values)
    known = {(chat_id, user_id) for chat_id, user_id in rows}
    with_profile = {user_id for _, user_id in known}
    return {
        chat_id: news
        for chat_id, its in by_chat.items()
        if (news := [it for it in its if it in with_profile and (chat_id, it) not in known])
    }


@cache
def _known_as(dialect: str) -> Executable:
    """Each person, with each of the chats where `present` is stored for them, or else with null."""
    stored = and_(
        members.c.user_id == people.c.user_id,
        members.c.present == bindparam("present"),
        one_of(dialect, members.c.chat_id, "chat_ids"),
    )
    query = select(members.c.chat_id, people.c.user_id).outerjoin_from(people, members, stored)
    return query.where(one_of(dialect, people.c.user_id, "user_ids"))


async def save(
    connection: AsyncConnection, by_chat: Mapping[Chat, Collection[int]], **columns: int | None
) -> None:
    """Set these columns and keep the others. Anybody who has no row is given one."""
    rows = [
        {"chat_id": chat_id, "user_id": user_id, **columns}
        for chat_id, user_ids in by_chat.items()
        for user_id in user_ids
    ]
    if rows:
        await connection.execute(_save(connection.dialect.name, *columns), rows)


@cache
def _save(dialect: str, *columns: str) -> Executable:
    insert = insert_into(dialect, members)
    changed = {name: insert.excluded[name] for name in columns}
    return insert.on_conflict_do_update(index_elements=members.primary_key, set_=changed)


async def set_asked(connection: AsyncConnection, chat_id: int, user_id: int, at: int) -> None:
    await connection.execute(update(members).where(_among(chat_id, [user_id])).values(asked_at=at))


async def pass_strike(
    connection: AsyncConnection, chat_id: int, user_id: int, stand_in: int
) -> None:
    """The stand-in who takes over a struck person's results is struck too."""
    if user_id in await struck_in(connection, chat_id):
        await save(connection, {chat_id: [stand_in]}, struck=True)


async def move(connection: AsyncConnection, old: int, new: int) -> None:
    """What is known under the new id is more recent, but a strike under either id holds."""
    struck = await struck_in(connection, old)
    await move_rows(connection, members, old, new)
    await connection.execute(update(members).where(_among(new, struck)).values(struck=True))


async def erase(connection: AsyncConnection, user_id: int) -> None:
    await connection.execute(delete(members).filter_by(user_id=user_id))


def _among(chat_id: int, user_ids: Collection[int]) -> ColumnElement[bool]:
    return (members.c.chat_id == chat_id) & members.c.user_id.in_(user_ids)
