"""People and groups, with their settings."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

from sqlalchemy import Executable, RowMapping, UpdateBase, bindparam, delete, event, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db import direct
from db.statements import Values, insert_into, one_of, upsert
from db.tables import groups, people

_PEOPLE = select(people, groups.c.zone.label("group_zone")).outerjoin(
    groups, groups.c.chat_id == people.c.played_from
)
_FIELDS = _PEOPLE.selected_columns.keys()
_GROUP = select(groups).where(
    (groups.c.chat_id == bindparam("chat_id")) | (groups.c.moved_from == bindparam("chat_id"))
)


@dataclass(slots=True)
class _Ahead:
    expected: set[int]
    read: dict[int, Values | None] = field(default_factory=dict)


@contextmanager
def reading_together(connection: AsyncConnection, user_ids: Iterable[int]) -> Iterator[None]:
    """Read all of these people when the first is needed. Any change to a profile ends that."""
    ahead, info = _Ahead(set(user_ids)), connection.info
    if len(ahead.expected) < 2:
        yield
        return

    def forget(_connection: object, statement: object, *_: object) -> None:
        if isinstance(statement, UpdateBase) and statement.table in (people, groups):
            ahead.read.clear()

    info[_Ahead] = ahead
    event.listen(connection.sync_connection, "before_execute", forget)
    try:
        yield
    finally:
        event.remove(connection.sync_connection, "before_execute", forget)
        info.pop(_Ahead, None)


async def person(connection: AsyncConnection, user_id: int) -> Values | None:
    ahead: _Ahead = connection.info.get(_Ahead) or _Ahead(set())
    if user_id not in ahead.read:
        wanted, ahead.expected = [*ahead.expected | {user_id}], set()
        rows = await direct.run(connection, _people(connection.dialect.name), {"ids": wanted})
        ahead.read |= dict.fromkeys(wanted)
        ahead.read |= {row[0]: dict(zip(_FIELDS, row, strict=True)) for row in rows}
    return ahead.read[user_id]


@cache
def _people(dialect: str) -> Executable:
    return _PEOPLE.where(one_of(dialect, people.c.user_id, "ids"))


async def save_person(connection: AsyncConnection, row: Values) -> None:
    await upsert(connection, people, [row])


async def save_names(connection: AsyncConnection, names: Mapping[int, str]) -> None:
    """Save many people's names at once, and leave the rest of their profiles unchanged."""
    if names:
        rows = [{"user_id": user_id, "name": name} for user_id, name in names.items()]
        await connection.execute(_save_names(connection.dialect.name), rows)


@cache
def _save_names(dialect: str) -> Executable:
    insert = insert_into(dialect, people).values(reachable=False)
    return insert.on_conflict_do_update(
        index_elements=["user_id"], set_={"name": insert.excluded.name}
    )


async def set_played_from(
    connection: AsyncConnection, chat_id: int, user_ids: Collection[int]
) -> Sequence[int]:
    """Return those who had last played from somewhere else."""
    elsewhere = people.c.played_from.is_distinct_from(chat_id)
    changing = update(people).where(people.c.user_id.in_(user_ids), elsewhere)
    changed = changing.values(played_from=chat_id).returning(people.c.user_id)
    return (await connection.scalars(changed)).all()


async def set_has_played(connection: AsyncConnection, user_ids: Collection[int]) -> None:
    newcomers = update(people).where(people.c.user_id.in_(user_ids), ~people.c.has_played)
    await connection.execute(newcomers.values(has_played=True))


async def set_votes_in_group(connection: AsyncConnection, user_id: int, in_group: bool) -> None:
    changing = update(people).filter_by(user_id=user_id, votes_in_group=not in_group)
    await connection.execute(changing.values(votes_in_group=in_group))


async def have_played(connection: AsyncConnection, user_ids: Collection[int]) -> set[int]:
    query = select(people.c.user_id).where(people.c.user_id.in_(user_ids), people.c.has_played)
    return set(await connection.scalars(query))


async def delete_person(connection: AsyncConnection, user_id: int) -> None:
    await connection.execute(delete(people).filter_by(user_id=user_id))


async def names(connection: AsyncConnection, user_ids: Collection[int]) -> dict[int, str]:
    query = select(people.c.user_id, people.c.name).where(people.c.user_id.in_(user_ids))
    return {row.user_id: row.name for row in await connection.execute(query)}


async def group(connection: AsyncConnection, chat_id: int) -> RowMapping | None:
    """A group that has become a supergroup is found by either id."""
    return (await connection.execute(_GROUP, {"chat_id": chat_id})).mappings().first()


async def new_ids(connection: AsyncConnection, chat_ids: Collection[int]) -> dict[int, int]:
    """Map those of the groups that have become supergroups to their new ids."""
    query = select(groups.c.moved_from, groups.c.chat_id).where(groups.c.moved_from.in_(chat_ids))
    return {row.moved_from: row.chat_id for row in await connection.execute(query)}


async def save_group(connection: AsyncConnection, row: Values) -> None:
    await upsert(connection, groups, [row])
