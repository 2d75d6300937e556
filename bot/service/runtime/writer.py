"""Runs use cases one after another, and commits all that were waiting together.

With a single writer nothing needs a row lock, and Postgres and SQLite behave alike. A use case
never waits for the network, so none holds up the rest.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from bot.game.waits import Outage
from bot.service.clock import Clock
from bot.service.games.setting_aside import ATTEMPTS, set_aside
from bot.service.matches.errors import BrokenGame
from bot.service.records import members
from bot.service.unit_of_work import Changes, UnitOfWork
from db import profiles
from db.blame import is_collision, is_trouble
from db.leadership import Leadership

log = logging.getLogger(__name__)

T = TypeVar("T")
LARGEST_BATCH = 100
PAUSES_AFTER_COLLISIONS = (0.02, 0.1)


@dataclass(slots=True)
class _Queued:
    use_case: Callable[[UnitOfWork], Awaitable[Any]]
    game_id: str | None
    result: asyncio.Future[Any]
    size: int = 1
    people: Collection[int] = ()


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
        self,
        use_case: Callable[[UnitOfWork], Awaitable[T]],
        game_id: str | None = None,
        size: int = 1,
        people: Collection[int] = (),
    ) -> asyncio.Future[T]:
        """Queue a use case, and return a future that resolves after the commit.

        The use case may be run more than once, so it must change nothing but `work`.
        `game_id` names a game that it will read, so that a batch's games are fetched together.
        `people` does the same for the profiles that it may read.
        `size` is how many updates it handles. If one that handles several fails, no game is blamed,
        and the caller must run each alone.
        """
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append(_Queued(use_case, game_id, result, size, people))
        self._wake.set()
        return result

    def give_up(self, trouble: Exception) -> None:
        """Make `serve` raise a database error that happened on another connection."""

        async def fail(_: UnitOfWork) -> None:
            raise trouble

        self.run(fail)

    async def serve(self) -> None:
        """Run until the database fails. The waiting use cases are then cancelled, not blamed."""
        batch: list[_Queued] = []
        try:
            while True:
                await self._wake.wait()
                self._wake.clear()
                while self._queue:
                    batch = self._next_batch()
                    await self._commit_or_split(batch)
        finally:
            for queued in (*batch, *self._queue):
                queued.result.cancel()

    def _next_batch(self) -> list[_Queued]:
        batch, size = [], 0
        while self._queue and size < LARGEST_BATCH:
            batch.append(queued := self._queue.popleft())
            size += queued.size
        return batch

    async def _commit_or_split(self, batch: list[_Queued]) -> None:
        if len(batch) == 1 or await self._attempt(batch) is not None:
            for queued in batch:
                await self._commit_alone(queued)

    async def _commit_alone(self, queued: _Queued) -> None:
        """Run one use case. If a game keeps making it fail, set that game aside and try again."""
        strikes = 0
        while isinstance(error := await self._attempt([queued]), BrokenGame) and queued.size == 1:
            strikes += 1
            if strikes % ATTEMPTS == 0 and not await self._set_aside(error):
                break
        if error is not None and not queued.result.done():
            queued.result.set_exception(error)

    async def _set_aside(self, broken: BrokenGame) -> bool:
        log.error("game %s: failed", broken.game_id, exc_info=broken.__cause__)
        result = asyncio.get_running_loop().create_future()
        queued = _Queued(lambda work: set_aside(work, broken.game_id), None, result)
        if (error := await self._attempt([queued])) is not None:
            log.error("game %s: could not be set aside", broken.game_id, exc_info=error)
        return error is None and bool(result.result())

    async def _attempt(self, batch: list[_Queued]) -> Exception | None:
        """Try to commit. A use case's error is returned, and a database failure is raised."""
        try:
            await self._commit_patiently(batch)
        except Exception as error:
            if is_trouble(error):
                raise
            return error
        return None

    async def _commit_patiently(self, batch: list[_Queued]) -> None:
        for seconds in PAUSES_AFTER_COLLISIONS:
            try:
                return await self._commit(batch)
            except Exception as error:
                if not is_collision(error):
                    raise
            await asyncio.sleep(seconds)
        return await self._commit(batch)

    async def _commit(self, batch: list[_Queued]) -> None:
        async with self._leadership.transaction() as connection:
            work = UnitOfWork(
                connection, self._clock, self._rng, self.outages, self._most_live_games
            )
            await work.fetch([queued.game_id for queued in batch if queued.game_id is not None])
            with profiles.reading_together(connection, (it for q in batch for it in q.people)):
                results = [await queued.use_case(work) for queued in batch]
            await members.store_those_seen(work)
            await work.finish()
        for queued, result in zip(batch, results, strict=True):
            if not queued.result.done():
                queued.result.set_result(result)
        for listener in self.listeners:
            try:
                listener(work.changes)
            except Exception:
                # Raising here would make the committed batch run a second time.
                log.exception("A listener to commits failed.")
