"""Recognising a transaction pooler by what it does."""

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from db.engine import DATABASE_ERRORS

# A prepared statement "already exists" or "does not exist".
_MIXED_UP_STATEMENTS = ("42P05", "26000")


async def shares_sessions(engine: AsyncEngine) -> bool:
    """Whether two connections share a server session, or one moves between sessions."""
    if engine.dialect.name == "sqlite":
        return False
    try:
        async with engine.connect() as first, engine.connect() as second:
            # Asking twice in a row also catches a pooler that hands out its sessions in turn.
            firsts = {await _session_of(first), await _session_of(first)}
            seconds = {await _session_of(second), await _session_of(second)}
            firsts.add(await _session_of(first))
    except DATABASE_ERRORS as error:
        # Some poolers do not carry prepared statements from one session to the next.
        if getattr(getattr(error, "orig", error), "sqlstate", None) in _MIXED_UP_STATEMENTS:
            return True
        raise
    return len(firsts) > 1 or len(seconds) > 1 or firsts == seconds


async def _session_of(connection: AsyncConnection) -> int | None:
    async with connection.begin():
        process_id: int | None = await connection.scalar(select(func.pg_backend_pid()))
        return process_id
