"""What has to change when another bot takes over the database."""

from collections.abc import Sequence

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.tables import games, inbox, outbox, people


async def games_on_show(connection: AsyncConnection) -> Sequence[str]:
    """Those that may still make a call, even if they are set aside for now."""
    unfinished = games.c.undelivered | games.c.finished_at.is_(None)
    return (await connection.scalars(select(games.c.id).where(unfinished))).all()


async def drop_conversations(connection: AsyncConnection) -> None:
    await connection.execute(delete(inbox))
    await connection.execute(delete(outbox))
    await connection.execute(update(people).values(reachable=False))
