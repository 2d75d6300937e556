"""One-off notices waiting to be sent."""

from collections.abc import Collection

from sqlalchemy import delete, exists, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import Values
from db.tables import outbox, people


async def add(connection: AsyncConnection, row: Values, now: int, names: Collection[int]) -> int:
    spaced = "".join(f" {user_id} " for user_id in names)
    added = insert(outbox).values(**row, created_at=now, names=spaced)
    notice_id: int = (await connection.execute(added.returning(outbox.c.id))).scalar_one()
    return notice_id


async def count_copies(connection: AsyncConnection, chat_id: int, body: str) -> int:
    copies = select(func.count()).where(outbox.c.chat_id == chat_id, outbox.c.body == body)
    return await connection.scalar(copies) or 0


async def count_since(connection: AsyncConnection, reason: str, since: int) -> int:
    """Leave out those for private chats that are not open, as no call can be made for them."""
    recent = select(func.count()).where(outbox.c.reason == reason, outbox.c.created_at >= since)
    is_open = exists().where(people.c.user_id == outbox.c.chat_id, people.c.reachable)
    return await connection.scalar(recent.where((outbox.c.chat_id < 0) | is_open)) or 0


async def waiting(
    connection: AsyncConnection, chat_id: int | None = None, since: int = 0
) -> list[tuple[int, int, str]]:
    """Return the id, chat and reason of each waiting notice, oldest first."""
    query = select(outbox.c.id, outbox.c.chat_id, outbox.c.reason).order_by(outbox.c.id)
    if chat_id is not None:
        query = query.where(outbox.c.chat_id == chat_id, outbox.c.created_at >= since)
    return [(row.id, row.chat_id, row.reason) for row in await connection.execute(query)]


async def body_of(connection: AsyncConnection, notice_id: int, chat_id: int) -> str | None:
    query = select(outbox.c.body).where(outbox.c.id == notice_id, outbox.c.chat_id == chat_id)
    body: str | None = await connection.scalar(query)
    return body


async def remove(connection: AsyncConnection, **columns: object) -> None:
    """Delete the notices whose columns have these values."""
    await connection.execute(delete(outbox).filter_by(**columns))


async def prune(connection: AsyncConnection, before: int) -> None:
    await connection.execute(delete(outbox).where(outbox.c.created_at < before))
