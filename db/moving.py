"""Moving a group's rows to its new id."""

from collections.abc import Collection, Sequence

from sqlalchemy import Row, delete, literal, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.games import ON_SHOW
from db.scores import TOTALS, clear
from db.statements import move_rows
from db.tables import blocks, games, groups, outbox, people, results


async def move_chat(connection: AsyncConnection, old: int, new: int) -> None:
    """Move its notices, any block and those who follow its zone, and drop its old profile."""
    await connection.execute(delete(groups).filter_by(chat_id=old))
    await move_rows(connection, blocks, old, new)
    await connection.execute(update(outbox).filter_by(chat_id=old).values(chat_id=new))
    await connection.execute(update(people).filter_by(played_from=old).values(played_from=new))


async def move_totals(connection: AsyncConnection, old: int, new: int) -> None:
    """Move a chat's totals, replacing any that `new` has."""
    await clear(connection, new, TOTALS)
    for table in TOTALS:
        await connection.execute(update(table).filter_by(chat_id=old).values(chat_id=new))


async def games_on_show(connection: AsyncConnection, chat_id: int) -> Sequence[str]:
    query = select(games.c.id).where(games.c.chat_id == chat_id, ON_SHOW)
    return (await connection.scalars(query.order_by(games.c.id))).all()


async def move_games(connection: AsyncConnection, game_ids: Collection[str], new: int) -> None:
    """Move the games' rows and results. The caller must update the chat id in each stored state."""
    await connection.execute(update(games).where(games.c.id.in_(game_ids)).values(chat_id=new))
    theirs = update(results).where(results.c.game_id.in_(game_ids))
    await connection.execute(theirs.values(chat_id=new))


async def move_some_results(connection: AsyncConnection, old: int, new: int, most: int) -> int:
    some = select(results.c.game_id).filter_by(chat_id=old).limit(most)
    moved = update(results).where(results.c.game_id.in_(some)).values(chat_id=new)
    return (await connection.execute(moved)).rowcount


async def finished_after(
    connection: AsyncConnection, chat_id: int, at: int, game_id: str, most: int
) -> Sequence[Row[str, int, str]]:
    """Id, end and state of the games that were played, in order, from just after the one given."""
    ended = games.c.finished_at
    later = tuple_(ended, games.c.id) > tuple_(literal(at, ended.type), literal(game_id))
    query = select(games.c.id, ended, games.c.state).filter_by(chat_id=chat_id, started=True)
    query = query.where(ended >= at, later).order_by(ended, games.c.id)
    return (await connection.execute(query.limit(most))).all()


async def forget_results(connection: AsyncConnection, game_ids: Collection[str]) -> None:
    await connection.execute(delete(results).where(results.c.game_id.in_(game_ids)))
