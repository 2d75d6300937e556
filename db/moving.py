"""Moving a group's rows to its new id."""

from sqlalchemy import delete, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db import tables


async def move_chat(connection: AsyncConnection, old: int, new: int) -> None:
    """Everything but the games, whose stored state names the chat too."""
    await connection.execute(delete(tables.groups).filter_by(chat_id=old))
    for table in (tables.outbox, tables.results, tables.standings, tables.careers, tables.rivals):
        await connection.execute(update(table).filter_by(chat_id=old).values(chat_id=new))
