"""Runs use cases one after another, and commits all that were waiting together.

With a single writer nothing needs a row lock, and Postgres and SQLite behave alike. A use case
never waits for the network, so none holds up the rest.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from bot.game.waits import Outage
from bot.service.runtime.clock import Clock
from bot.service.runtime.unit_of_work import Changes, UnitOfWork
from db import uptime
from db.engine import DATABASE_ERRORS
from db.leadership import Leadership, LeadershipLost

T = TypeVar("T")
LARGEST_BATCH = 100


@dataclass(slots=True)
class _Queued:
    use_case: Callable[[UnitOfWork], Awaitable[Any]]
    game_id: str | None
    result: asyncio.Future[Any]


class Writer:
    def __init__(
        self, leadership: Leadership, clock: Clock, rng: Random, most_live_games: int | None
    ) -> None:
        self.outages: list[Outage] = []
        self.listeners: list[Callable[[Changes], None]] = []
        self._leadership = leadership
        self._clock = clock
        self._rng = rng
        self._most_live_games = most_live_games
        self._queue: deque[_Queued] = deque()
        self._wake = asyncio.Event()

    def run(
        self, use_case: Callable[[UnitOfWork], Awaitable[T]], game_id: str | None = None
    ) -> asyncio.Future[T]:
        """Resolves after the commit. A use case may be run again, so it changes nothing but `work`.

        `game_id` names a game that it will read, so that a batch's games are fetched together.
        """
        queued = _Queued(use_case, game_id, asyncio.get_running_loop().create_future())
        self._queue.append(queued)
        self._wake.set()
        return queued.result

    async def serve(self) -> None:
        """Runs until the database goes away. That is no use case's failure: each is cancelled."""
        batch: list[_Queued] = []
        try:
            while True:
                await self._wake.wait()
                self._wake.clear()
                while self._queue:
                    size = min(LARGEST_BATCH, len(self._queue))
                    batch = [self._queue.popleft() for _ in range(size)]
                    await self._commit_or_split(batch)
        finally:
            for queued in (*batch, *self._queue):
                queued.result.cancel()

    async def _commit_or_split(self, batch: list[_Queued]) -> None:
        try:
            await self._commit(batch)
        except LeadershipLost:
            raise
        except Exception as error:
            if isinstance(error, DATABASE_ERRORS):
                await self._check_database()
            if len(batch) > 1:
                for queued in batch:
                    await self._commit_or_split([queued])
            elif not batch[0].result.done():
                batch[0].result.set_exception(error)

    async def _commit(self, batch: list[_Queued]) -> None:
        async with self._leadership.transaction() as connection:
            work = UnitOfWork(
                connection, self._clock, self._rng, self.outages, self._most_live_games
            )
            await work.fetch([queued.game_id for queued in batch if queued.game_id is not None])
            results = [await queued.use_case(work) for queued in batch]
            await work.flush()
        for queued, result in zip(batch, results, strict=True):
            if not queued.result.done():
                queued.result.set_result(result)
        for listener in self.listeners:
            listener(work.changes)

    async def _check_database(self) -> None:
        """Raises unless a write goes through: a full disk is an outage too."""
        async with self._leadership.transaction() as connection:
            await uptime.beat(connection, await uptime.last_beat(connection) or self._clock.now())
