"""Moving a group's rows to its new id."""

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db import tables


async def move_chat(connection: AsyncConnection, old: int, new: int) -> None:
    """Everything but the games, whose stored state names the chat too."""
    await connection.execute(delete(tables.groups).filter_by(chat_id=old))
    alerts = tables.lobby_alerts
    asked_again = select(alerts.c.user_id).filter_by(chat_id=new)
    await connection.execute(
        delete(alerts).where(alerts.c.chat_id == old, alerts.c.user_id.in_(asked_again))
    )
    scores = (tables.results, tables.standings, tables.careers, tables.rivals)
    for table in (tables.outbox, alerts, *scores):
        await connection.execute(update(table).filter_by(chat_id=old).values(chat_id=new))
