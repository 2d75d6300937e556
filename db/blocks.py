"""The people and groups that the host has blocked."""

from collections.abc import Collection, Sequence

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import insert_into
from db.tables import blocks


async def add(connection: AsyncConnection, chat_id: int) -> None:
    insert = insert_into(connection.dialect.name, blocks).values(chat_id=chat_id)
    await connection.execute(insert.on_conflict_do_nothing())


async def remove(connection: AsyncConnection, chat_id: int) -> bool:
    """Return whether the id was blocked."""
    return bool((await connection.execute(delete(blocks).filter_by(chat_id=chat_id))).rowcount)


async def among(connection: AsyncConnection, ids: Collection[int]) -> set[int]:
    return set(await connection.scalars(select(blocks).where(blocks.c.chat_id.in_(ids))))


async def all_ids(connection: AsyncConnection) -> Sequence[int]:
    return (await connection.scalars(select(blocks).order_by(blocks.c.chat_id))).all()
