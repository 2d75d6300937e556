"""Acting on stored deadlines. It sleeps until the earliest, so a waiting game costs nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.game.mode import live_categories
from bot.game.waits import Moment
from bot.service.clock import Clock
from bot.service.games import actions, finding
from bot.service.games.setting_aside import ATTEMPTS, set_aside
from bot.service.games.submit import submit
from bot.service.runtime.heartbeat import Heartbeat
from bot.service.runtime.lanes import Lanes
from bot.service.runtime.worker import Worker
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import Changes, UnitOfWork
from db import games

log = logging.getLogger(__name__)

LIVE_AT_ONCE, OLDEST_AT_ONCE, LATEST_AT_ONCE = 100, 15, 5
"""How many games one step handles. They are few, because taps and new deadlines wait for it."""


class Sweeper(Worker):
    def __init__(
        self,
        writer: Writer,
        clock: Clock,
        heartbeat: Heartbeat,
        lanes: Lanes,
        catch_up: Callable[[], Awaitable[None]],
    ) -> None:
        """`catch_up` returns once every update stamped before it was called is in its lane."""
        super().__init__(writer, clock)
        self._lanes = lanes
        self._heartbeat = heartbeat
        self._catch_up = catch_up
        self._next: int | None = None
        self._live_from = 0
        """No live game is due before this, so each step need not search the whole backlog."""

    @property
    def idle(self) -> bool:
        return super().idle or not self._heartbeat.hearing.is_set()

    async def serve(self) -> None:
        while True:
            await self._heartbeat.hearing.wait()
            await self._heartbeat.check_for_pause()
            now = self._clock.now()
            await self._catch_up()
            due = await self._writer.run(partial(self._find_due, now))
            if due:
                finished = asyncio.Semaphore(0)
                for game_id in due:
                    self._lanes.push(game_id, partial(self._time_out, game_id, now, finished))
                for _ in due:
                    await finished.acquire()
                continue
            while self._next is None or self._next > self._clock.now():
                await self._clock.wait(self._wake, self._next)

    async def _find_due(self, now: Moment, work: UnitOfWork) -> Sequence[str]:
        self._next = await games.next_due(work.connection)
        if self._next is None or self._next > now:
            return ()
        oldest = await games.due(work.connection, now, OLDEST_AT_ONCE)
        if len(oldest) < OLDEST_AT_ONCE:
            return oldest
        modes, since = live_categories(), self._live_from
        if not (live := await games.due(work.connection, now, LIVE_AT_ONCE, modes, since=since)):
            self._live_from = now + 1
        # Somebody may be watching a deadline that has just passed, so it skips the backlog.
        latest = await games.due(work.connection, now, LATEST_AT_ONCE, latest_first=True)
        return list(dict.fromkeys((*live, *latest, *oldest)))

    def _after_commit(self, changes: Changes) -> None:
        if (due := changes.earliest_due) is None:
            return
        self._live_from = min(self._live_from, due)
        if self._next is None or due < self._next:
            self._next = due
            self._wake.set()

    async def _time_out(self, game_id: str, now: Moment, finished: asyncio.Semaphore) -> None:
        async def pass_time(work: UnitOfWork) -> None:
            if (match := await finding.by_id(work, game_id)) is not None:
                await submit(work, match, actions.TimePassed(now))

        for _ in range(ATTEMPTS):
            try:
                await self._writer.run(pass_time, game_id)
                break
            except Exception:
                # This is the game's fault, because a database failure stops the writer instead.
                log.exception("game %s: its deadline could not be handled", game_id)
        else:
            await self._writer.run(lambda work: set_aside(work, game_id))
        finished.release()
