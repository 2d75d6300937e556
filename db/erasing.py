"""Taking a person out of every table."""

from collections.abc import Collection

from sqlalchemy import delete, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db import tables


async def hand_records_to(
    connection: AsyncConnection, chat_id: int, user_id: int, nobody: int
) -> None:
    """Keep one chat's figures adding up, under an id that stands for no one."""
    for table in (tables.results, tables.standings):
        theirs = update(table).filter_by(chat_id=chat_id, user_id=user_id)
        await connection.execute(theirs.values(user_id=nobody))
    against = update(tables.rivals).filter_by(chat_id=chat_id, rival_id=user_id)
    await connection.execute(against.values(rival_id=nobody))
    for table in (tables.careers, tables.rivals):
        await connection.execute(delete(table).filter_by(chat_id=chat_id, user_id=user_id))


async def erase_person(connection: AsyncConnection, user_id: int) -> None:
    """Delete their profile, the notices for them, and any set-aside update that has their id."""
    inbox = tables.inbox
    await connection.execute(delete(tables.people).filter_by(user_id=user_id))
    await connection.execute(delete(tables.lobby_alerts).filter_by(user_id=user_id))
    await connection.execute(delete(tables.outbox).filter_by(chat_id=user_id))
    theirs = inbox.c.payload.contains(str(user_id))
    await connection.execute(update(inbox).where(~inbox.c.pending, theirs).values(payload=None))


async def delete_games(connection: AsyncConnection, game_ids: Collection[str]) -> None:
    await connection.execute(delete(tables.games).where(tables.games.c.id.in_(game_ids)))
