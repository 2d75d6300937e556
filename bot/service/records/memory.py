"""The few named facts that the bot keeps about itself."""

from bot.service.unit_of_work import UnitOfWork
from db import memory


async def recall(work: UnitOfWork, name: str) -> str:
    """Empty if nothing was kept."""
    return await memory.read(work.connection, name)


async def keep(work: UnitOfWork, name: str, value: str) -> None:
    await memory.write(work.connection, name, value)
