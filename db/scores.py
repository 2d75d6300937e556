"""Scoreboards. No query here reads rounds, so none slows down as they pile up."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, Select, Table, delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import Values, upsert
from db.tables import careers, groups, results, rivals, standings

TOTALS = (standings, careers, rivals)
_DEFEATS = standings.c.games - standings.c.wins

Order = Sequence[ColumnElement[Any]]
BY_POINTS: Order = (standings.c.points.desc(), _DEFEATS, standings.c.wins.desc())


def by_rating(games_to_be_ranked: int) -> Order:
    """Ranked players, then provisional ones, then those with no rated game."""
    return (
        (standings.c.rated_games >= games_to_be_ranked).desc(),
        (standings.c.rated_games > 0).desc(),
        standings.c.mu.desc(),
        standings.c.wins.desc(),
        _DEFEATS,
    )


async def _rows(
    connection: AsyncConnection, query: Select[*tuple[object, ...]]
) -> Sequence[RowMapping]:
    return (await connection.execute(query)).mappings().all()


async def standings_of(
    connection: AsyncConnection, chat_id: int, mode: str, period: str, user_ids: Collection[int]
) -> Sequence[RowMapping]:
    table = select(standings).filter_by(chat_id=chat_id, mode=mode, period=period)
    return await _rows(connection, table.where(standings.c.user_id.in_(user_ids)))


async def careers_of(
    connection: AsyncConnection, chat_id: int, user_ids: Collection[int]
) -> Sequence[RowMapping]:
    query = select(careers).where(careers.c.chat_id == chat_id, careers.c.user_id.in_(user_ids))
    return await _rows(connection, query)


async def rivalries_among(
    connection: AsyncConnection, chat_id: int, user_ids: Collection[int]
) -> Sequence[RowMapping]:
    among = rivals.c.user_id.in_(user_ids) & rivals.c.rival_id.in_(user_ids)
    return await _rows(connection, select(rivals).where(rivals.c.chat_id == chat_id, among))


async def rated_line_ups(
    connection: AsyncConnection, chat_id: int, user_id: int, modes: Collection[str], since: int
) -> list[set[int]]:
    """Who took part in each of this person's rated games since a moment."""
    theirs = select(results.c.game_id).filter_by(chat_id=chat_id, user_id=user_id)
    theirs = theirs.where(results.c.mode.in_(modes), results.c.finished_at >= since)
    rated = theirs.where(results.c.rating.is_not(None))
    everyone = select(results.c.game_id, results.c.user_id).where(results.c.game_id.in_(rated))
    line_ups: defaultdict[str, set[int]] = defaultdict(set)
    for row in await connection.execute(everyone):
        line_ups[row.game_id].add(row.user_id)
    return list(line_ups.values())


async def add_results(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    if rows:
        await connection.execute(insert(results), rows)


async def save_standings(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await upsert(connection, standings, rows)


async def save_careers(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await upsert(connection, careers, rows)


async def save_rivalries(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await upsert(connection, rivals, rows)


async def exist(connection: AsyncConnection, chat_id: int, user_id: int | None = None) -> bool:
    """Whether a chat has scores, for one person or anybody. A game may write to only one table."""
    whose = {"chat_id": chat_id} | ({} if user_id is None else {"user_id": user_id})
    career, standing = (select(t.c.user_id).filter_by(**whose) for t in (careers, standings))
    return bool(await connection.scalar(select(career.exists() | standing.exists())))


async def has_standings(connection: AsyncConnection, chat_id: int, mode: str) -> bool:
    query = select(standings.c.user_id).filter_by(chat_id=chat_id, mode=mode).limit(1)
    return await connection.scalar(query) is not None


async def clear(
    connection: AsyncConnection, chat_id: int, tables: Sequence[Table] = (results, *TOTALS)
) -> None:
    for table in tables:
        await connection.execute(delete(table).filter_by(chat_id=chat_id))


async def leaders(
    connection: AsyncConnection,
    chat_id: int,
    mode: str,
    period: str,
    order: Order,
    most: int,
    asker: int | None,
) -> Sequence[RowMapping]:
    """The first `most` and the asker, each with `place` and the `total` on the board."""
    place = func.rank().over(order_by=order).label("place")
    line = func.row_number().over(order_by=(*order, standings.c.user_id)).label("line")
    board = select(standings, place, line, func.count().over().label("total"))
    board = board.filter_by(chat_id=chat_id, mode=mode, period=period)
    ranked = board.where(standings.c.user_id > 0).subquery()
    wanted = (ranked.c.line <= most) | (ranked.c.user_id == asker)
    return await _rows(connection, select(ranked).where(wanted).order_by(ranked.c.line))


async def rating_history(
    connection: AsyncConnection, chat_id: int, user_id: int, mode: str, most: int
) -> list[int]:
    query = select(results.c.rating).filter_by(chat_id=chat_id, user_id=user_id, mode=mode)
    latest = query.where(results.c.rating.is_not(None)).order_by(results.c.finished_at.desc())
    return list(await connection.scalars(latest.limit(most)))[::-1]


async def latest_results(
    connection: AsyncConnection, chat_id: int, user_id: int, mode: str, most: int
) -> Sequence[RowMapping]:
    """Newest first, each with how many its place was `out_of`."""
    theirs = select(results).filter_by(chat_id=chat_id, user_id=user_id, mode=mode)
    own = theirs.order_by(results.c.finished_at.desc()).limit(most).subquery()
    out_of = select(func.count()).where(results.c.game_id == own.c.game_id).scalar_subquery()
    query = select(*own.c["finished_at", "place", "score"], out_of.label("out_of"))
    return await _rows(connection, query.order_by(own.c.finished_at.desc()))


async def best_score(connection: AsyncConnection, chat_id: int, user_id: int, mode: str) -> int:
    query = select(func.max(results.c.score)).filter_by(chat_id=chat_id, user_id=user_id, mode=mode)
    return await connection.scalar(query) or 0


async def main_rivals(
    connection: AsyncConnection, chat_id: int, user_id: int, most: int
) -> Sequence[RowMapping]:
    games = rivals.c.wins + rivals.c.draws + rivals.c.losses
    query = select(rivals).filter_by(chat_id=chat_id, user_id=user_id)
    return await _rows(connection, query.order_by(games.desc(), rivals.c.rival_id).limit(most))


async def chats_of(connection: AsyncConnection, user_id: int) -> list[tuple[int, str | None]]:
    """The chats in which a person has a career, latest first. A private chat has no title."""
    titled = careers.outerjoin(groups, groups.c.chat_id == careers.c.chat_id)
    query = select(careers.c.chat_id, groups.c.title).select_from(titled)
    query = query.where(careers.c.user_id == user_id).order_by(careers.c.last_played.desc())
    return [(row.chat_id, row.title) for row in await connection.execute(query)]


async def chats_on_board(
    connection: AsyncConnection, user_id: int, mode: str, period: str
) -> list[tuple[int, str | None]]:
    """Where a person is on this board, latest first."""
    theirs = select(func.max(results.c.finished_at)).filter_by(user_id=user_id, mode=mode)
    latest = theirs.where(results.c.chat_id == standings.c.chat_id).scalar_subquery()
    query = select(standings.c.chat_id, groups.c.title).select_from(standings)
    query = query.filter_by(user_id=user_id, mode=mode, period=period)
    query = query.outerjoin(groups, groups.c.chat_id == standings.c.chat_id)
    rows = await connection.execute(query.order_by(latest.desc().nulls_last()))
    return [(row.chat_id, row.title) for row in rows]


async def chats_naming(connection: AsyncConnection, user_id: int) -> Sequence[int]:
    career, standing = (
        select(t.c.chat_id).filter_by(user_id=user_id) for t in (careers, standings)
    )
    return sorted(await connection.scalars(career.union(standing)))
