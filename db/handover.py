"""What has to change when another bot takes over the database."""

from collections.abc import Sequence

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.games import ON_SHOW
from db.tables import games, inbox, outbox, people


async def games_on_show(connection: AsyncConnection) -> Sequence[str]:
    return (await connection.scalars(select(games.c.id).where(ON_SHOW))).all()


async def drop_conversations(connection: AsyncConnection) -> None:
    await connection.execute(delete(inbox))
    await connection.execute(delete(outbox))
    await connection.execute(update(people).values(reachable=False))
