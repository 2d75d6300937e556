"""The queue of incoming updates. Only the chat layer reads an update's payload."""

from collections.abc import Callable, Collection, Sequence
from typing import TypedDict

from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.game.waits import Moment
from bot.service.unit_of_work import UnitOfWork
from db import blocks, inbox
from db.blame import is_trouble
from db.engine import DATABASE_ERRORS, explain

__all__ = ["DATABASE_ERRORS", "Inbox", "Row", "count_failure", "explain", "is_trouble", "pending"]

OnStored = Callable[[dict[str, int], set[int]], None]
"""Takes the id of each new row by fingerprint, and those of the senders who are blocked."""


class Row(TypedDict):
    fingerprint: str
    update_id: int
    stamp: Moment
    payload: str


class Inbox:
    """Stores updates on its own connection, so that a busy writer delays no acknowledgement."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def store(
        self,
        rows: Sequence[Row],
        senders: Collection[int],
        then: OnStored,
        *,
        tell_the_leader: bool,
    ) -> None:
        """Return once the rows are on disk. `then` comes first, so that handling need not wait."""
        try:
            return await self._store(rows, senders, then, tell_the_leader)
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
        # Servers close idle connections. Storing a row twice is harmless, so try a new connection.
        return await self._store(rows, senders, then, tell_the_leader)

    async def _store(
        self, rows: Sequence[Row], senders: Collection[int], then: OnStored, tell_the_leader: bool
    ) -> None:
        async with self._engine.connect() as connection:
            stored = await inbox.store(connection, rows, senders)
            if tell_the_leader:
                await inbox.tell_the_leader(connection)
            if connection.in_transaction():
                await connection.commit()
            then(*stored)
            await inbox.make_durable(connection, rows)


async def blocked_among(work: UnitOfWork, senders: Collection[int]) -> set[int]:
    return await blocks.among(work.connection, senders) if senders else set()


async def pending(work: UnitOfWork) -> list[tuple[int, Moment, str]]:
    """Id, stamp and payload, in the order in which they must be handled."""
    rows = await inbox.pending(work.connection)
    return [(row_id, Moment(stamp), payload) for row_id, stamp, payload in rows]


async def count_failure(work: UnitOfWork, row_id: int, attempts: int) -> bool:
    """True if the row is to be tried again."""
    return await inbox.count_failure(work.connection, row_id, attempts)
