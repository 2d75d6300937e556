"""A person's own achievements."""

from collections.abc import Collection

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db.tables.achievements import achievements


async def of_person(connection: AsyncConnection, user_id: int) -> set[str]:
    return set(await connection.scalars(select(achievements.c.name).filter_by(user_id=user_id)))


async def add(connection: AsyncConnection, user_id: int, names: Collection[str]) -> None:
    if names:
        rows = [{"user_id": user_id, "name": name} for name in names]
        await connection.execute(insert(achievements), rows)
