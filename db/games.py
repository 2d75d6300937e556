"""Games, who sits at them, and their rounds."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from functools import cache

from sqlalchemy import (
    ARRAY,
    CompoundSelect,
    Executable,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    text,
    union_all,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from db import direct, inbox
from db.statements import Values, one_of
from db.tables import games, guests, rounds, seats

_SAVE = update(games).where(games.c.id == bindparam("game_id"))
_SEAT = insert(seats)
_NEXT_DUE = select(func.min(games.c.due_at)).where(games.c.due_at.is_not(None))
_DUE = select(games.c.id).where(games.c.due_at <= bindparam("now"))
ON_SHOW = games.c.finished_at.is_(None) | games.c.undelivered | games.c.due_at.is_not(None)
"""Matches the games that may still need a Telegram call, including those that are set aside."""


async def load(connection: AsyncConnection, ids: Collection[str]) -> dict[str, tuple[str, str]]:
    """State and phase, by id."""
    rows = await direct.run(connection, _load(connection.dialect.name), {"ids": list(ids)})
    return {game_id: (state, phase) for game_id, state, phase in rows}


@cache
def _load(dialect: str) -> Executable:
    return select(games.c.id, games.c.state, games.c.phase).where(
        one_of(dialect, games.c.id, "ids")
    )


async def add(connection: AsyncConnection, game_id: str, columns: Values) -> None:
    await connection.execute(insert(games), {"id": game_id, **columns})


async def save(connection: AsyncConnection, changed: Mapping[str, Values]) -> None:
    if changed:
        rows = [{"game_id": game_id, **columns} for game_id, columns in changed.items()]
        await connection.execute(_SAVE, rows)


async def save_last(
    connection: AsyncConnection, changed: Mapping[str, Values], handled: Sequence[int]
) -> None:
    """Make a transaction's last writes, which take Postgres a single round trip."""
    if changed and connection.dialect.name == "postgresql":
        rows = [{"id": game_id, **columns} for game_id, columns in changed.items()]
        arrays = {f"new_{name}": [row[name] for row in rows] for name in rows[0]}
        statement = _save_arrays(tuple(rows[0]), finishing=bool(handled))
        await direct.run(connection, statement, arrays | {"ids": handled})
    else:
        await save(connection, changed)
        await inbox.finish(connection, handled)


@cache
def _save_arrays(names: tuple[str, ...], finishing: bool) -> Executable:
    arrays = (bindparam(f"new_{name}", type_=ARRAY(games.c[name].type)) for name in names)
    new = func.unnest(*arrays).table_valued(*names).render_derived()
    statement = update(games).where(games.c.id == new.c.id)
    statement = statement.values({name: new.c[name] for name in names if name != "id"})
    return statement.add_cte(inbox.finishing("postgresql").cte()) if finishing else statement


async def unseat(connection: AsyncConnection, game_id: str, user_ids: Collection[int]) -> None:
    if user_ids:
        gone = (seats.c.game_id == game_id) & seats.c.user_id.in_(user_ids)
        await connection.execute(delete(seats).where(gone))


async def seat(connection: AsyncConnection, taken: Collection[tuple[str, int]]) -> None:
    """Each seat is a game's id and a person's."""
    if taken:
        await connection.execute(_SEAT, [{"game_id": g, "user_id": u} for g, u in taken])


async def due(
    connection: AsyncConnection,
    now: int,
    most: int,
    modes: Collection[str] | None = None,
    latest_first: bool = False,
    since: int | None = None,
) -> Sequence[str]:
    query = _DUE if modes is None else _DUE.where(games.c.mode.in_(modes))
    if since is not None:
        query = query.where(games.c.due_at >= since)
    query = query.order_by(games.c.due_at.desc() if latest_first else games.c.due_at)
    return (await connection.scalars(query.limit(most), {"now": now})).all()


async def next_due(connection: AsyncConnection) -> int | None:
    at: int | None = await connection.scalar(_NEXT_DUE)
    return at


async def undelivered(
    connection: AsyncConnection, after: str, most: int, modes: Collection[str] | None = None
) -> Sequence[str]:
    query = select(games.c.id).where(text("undelivered"), games.c.id > after)
    if modes is not None:
        query = query.where(games.c.mode.in_(modes))
    return (await connection.scalars(query.order_by(games.c.id).limit(most))).all()


async def running_in_chat(connection: AsyncConnection, chat_id: int) -> Sequence[str]:
    query = select(games.c.id).where(games.c.chat_id == chat_id, games.c.running)
    return (await connection.scalars(query.order_by(games.c.mode))).all()


async def ended_since(
    connection: AsyncConnection, chat_id: int, since: int, most: int, until: int | None = None
) -> Sequence[str]:
    query = select(games.c.id).where(games.c.chat_id == chat_id, games.c.finished_at >= since)
    if until is not None:
        query = query.where(games.c.finished_at < until)
    return (await connection.scalars(query.order_by(games.c.finished_at.desc()).limit(most))).all()


async def running_of_person(connection: AsyncConnection, user_id: int) -> Sequence[str]:
    query = select(games.c.id).where(games.c.id.in_(naming(user_id)), games.c.running)
    return (await connection.scalars(query.order_by(games.c.id))).all()


def naming(user_id: int) -> CompoundSelect[str]:
    """The ids of the games that name somebody, each once."""
    seated = exists().where(seats.c.game_id == guests.c.game_id, seats.c.user_id == user_id)
    return union_all(
        select(seats.c.game_id).filter_by(user_id=user_id),
        select(guests.c.game_id).filter_by(user_id=user_id).where(~seated),
    )


async def count_by_phase(connection: AsyncConnection) -> dict[tuple[str, str], int]:
    query = select(games.c.mode, games.c.phase, func.count()).where(text("running"))
    rows = await connection.execute(query.group_by(games.c.mode, games.c.phase))
    return {(mode, phase): count for mode, phase, count in rows}


async def add_round(connection: AsyncConnection, game_id: str, number: int, result: str) -> None:
    row = {"game_id": game_id, "number": number, "result": result}
    await connection.execute(insert(rounds), row)


async def rounds_of(connection: AsyncConnection, game_id: str) -> Sequence[str]:
    query = select(rounds.c.result).where(rounds.c.game_id == game_id).order_by(rounds.c.number)
    return (await connection.scalars(query)).all()


async def finished(
    connection: AsyncConnection, chat_id: int | None = None, modes: Collection[str] | None = None
) -> AsyncIterator[tuple[str, int, str]]:
    """Id, chat and state of each game that was played and is over, oldest first.

    It reads only columns that the first revision has, so that an export needs no migration.
    """
    query = select(games.c.id, games.c.chat_id).filter_by(started=True)
    query = query.where(games.c.finished_at.is_not(None))
    if chat_id is not None:
        query = query.where(games.c.chat_id == chat_id)
    if modes is not None:
        query = query.where(games.c.mode.in_(modes))
    rows = (await connection.execute(query.order_by(games.c.finished_at, games.c.id))).all()
    size = 200
    for page in (rows[start : start + size] for start in range(0, len(rows), size)):
        stored = await load(connection, [row.id for row in page])
        for row in page:
            if row.id in stored:
                yield row.id, row.chat_id, stored[row.id][0]


async def prune_closed_lobbies(connection: AsyncConnection, before: int) -> None:
    await connection.execute(delete(games).where(text("NOT started"), games.c.finished_at < before))
