"""Taking a person out of every table."""

from collections.abc import Collection, Sequence

from sqlalchemy import Column, ColumnElement, Row, delete, exists, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db import tables
from db.games import naming
from db.tables.achievements import achievements


async def some_games_of(
    connection: AsyncConnection, user_id: int, most: int, *, running: bool
) -> Sequence[Row[str, int]]:
    """The id and chat of a few of their games. Without `running` it picks any, which is quick."""
    games, theirs = tables.games, naming(user_id)
    query = select(games.c.id, games.c.chat_id)
    if running:
        query = query.where(games.c.running, games.c.id.in_(theirs))
        query = query.order_by(games.c.chat_id, games.c.id).limit(most)
    else:
        query = query.where(games.c.id.in_(theirs.limit(most))).order_by(games.c.id)
    return (await connection.execute(query)).all()


async def hand_results_to(
    connection: AsyncConnection, game_ids: Collection[str], user_id: int, stand_in: int
) -> None:
    in_those = tables.results.c.game_id.in_(game_ids)
    await _hand_over(connection, tables.results.c.user_id, in_those, user_id, stand_in)


async def hand_records_to(
    connection: AsyncConnection, chat_id: int, user_id: int, stand_in: int
) -> None:
    """Give their records in one chat to an anonymous id, so that the totals still add up."""
    for column in (tables.standings.c.user_id, tables.rivals.c.rival_id):
        await _hand_over(connection, column, column.table.c.chat_id == chat_id, user_id, stand_in)
    for table in (tables.careers, tables.rivals):
        await connection.execute(delete(table).filter_by(chat_id=chat_id, user_id=user_id))


async def _hand_over(
    connection: AsyncConnection,
    column: Column[int],
    among: ColumnElement[bool],
    user_id: int,
    stand_in: int,
) -> None:
    """If `stand_in` has the same row, from a game that ended during erasure, theirs is deleted."""
    table, theirs = column.table, among & (column == user_id)
    other = table.alias()
    same_key = [
        other.c[key.name] == (stand_in if key is column else key) for key in table.primary_key
    ]
    free = ~exists().where(*same_key)
    await connection.execute(update(table).where(theirs, free).values({column: stand_in}))
    await connection.execute(delete(table).where(theirs))


async def erase_person(connection: AsyncConnection, user_id: int, chats: Collection[int]) -> None:
    """Delete what is theirs alone, and the notices and failed updates that name them."""
    inbox, outbox = tables.inbox, tables.outbox
    # Old notices do not record whom they name, so all of those in the person's chats are deleted.
    unknown = outbox.c.names.is_(None) & outbox.c.chat_id.in_(chats)
    named = outbox.c.names.contains(f" {user_id} ")
    await connection.execute(delete(outbox).where(named | unknown))
    for table in (tables.people, achievements):
        await connection.execute(delete(table).filter_by(user_id=user_id))
    await connection.execute(delete(tables.schedules).filter_by(chat_id=user_id))
    theirs = (text("failures > 0"), ~inbox.c.pending, inbox.c.payload.contains(str(user_id)))
    await connection.execute(update(inbox).where(*theirs).values(payload=None))


async def delete_games(connection: AsyncConnection, game_ids: Collection[str]) -> None:
    if game_ids:
        await connection.execute(delete(tables.games).where(tables.games.c.id.in_(game_ids)))
