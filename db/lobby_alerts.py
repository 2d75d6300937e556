"""Who is waiting to hear of a group's next lobby."""

from collections.abc import Sequence

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import move_rows
from db.tables.lobby_alerts import lobby_alerts


async def waiting(connection: AsyncConnection, chat_id: int) -> Sequence[int]:
    query = select(lobby_alerts.c.user_id).filter_by(chat_id=chat_id)
    return (await connection.scalars(query.order_by(lobby_alerts.c.user_id))).all()


async def add(connection: AsyncConnection, chat_id: int, user_id: int) -> None:
    await connection.execute(insert(lobby_alerts), {"chat_id": chat_id, "user_id": user_id})


async def remove(connection: AsyncConnection, **which: int) -> None:
    """By `chat_id`, `user_id` or both."""
    await connection.execute(delete(lobby_alerts).filter_by(**which))


async def move(connection: AsyncConnection, old: int, new: int) -> None:
    await move_rows(connection, lobby_alerts, old, new)
