"""The few named facts that the bot keeps about itself."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import upsert
from db.tables import memory


async def read(connection: AsyncConnection, name: str) -> str:
    return await connection.scalar(select(memory.c.value).where(memory.c.name == name)) or ""


async def write(connection: AsyncConnection, name: str, value: str) -> None:
    await upsert(connection, memory, [{"name": name, "value": value}])
