"""Long jobs that run in steps, such as an erasure, and how far each has got."""

from sqlalchemy import delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db.statements import upsert
from db.tables import chores


async def waiting(connection: AsyncConnection) -> list[tuple[str, int]]:
    query = select(chores.c.kind, chores.c.subject).order_by(chores.c.subject)
    return [(row.kind, row.subject) for row in await connection.execute(query)]


async def count(connection: AsyncConnection) -> int:
    return await connection.scalar(select(func.count()).select_from(chores)) or 0


async def progress_of(connection: AsyncConnection, kind: str, subject: int) -> str | None:
    query = select(chores.c.progress).filter_by(kind=kind, subject=subject)
    progress: str | None = await connection.scalar(query)
    return progress


async def save(connection: AsyncConnection, kind: str, subject: int, progress: str) -> None:
    await upsert(connection, chores, [{"kind": kind, "subject": subject, "progress": progress}])


async def finish(connection: AsyncConnection, kind: str, subject: int) -> None:
    await connection.execute(delete(chores).filter_by(kind=kind, subject=subject))
