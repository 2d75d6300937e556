"""Finding out whether a database that has failed can take real work again."""

import os

from sqlalchemy import delete, insert, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db.tables import games, inbox, outbox

ROOM = 256 * 1024


async def try_writing(connection: AsyncConnection) -> None:
    """Changes nothing. A full database still takes small writes, so this one has to grow it."""
    # Random, or Postgres would compress it away.
    filler = os.urandom(ROOM // 2).hex()
    await connection.execute(insert(outbox).values(id=0, chat_id=0, created_at=0, body=filler))
    await connection.execute(delete(outbox).filter_by(id=0))
    row = {"id": 0, "fingerprint": "", "update_id": 0, "stamp": 0, "pending": False, "failures": 0}
    await connection.execute(insert(inbox).values(row))
    await connection.execute(delete(inbox).filter_by(id=0))
    any_game = select(games.c.id).where(text("running")).limit(1)
    await connection.execute(
        update(games).where(games.c.id.in_(any_game)).values(state=games.c.state)
    )
