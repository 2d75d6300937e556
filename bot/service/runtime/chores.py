"""Running long work in short steps, so that taps need not wait. Each step stores its progress."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.service.clock import Clock
from bot.service.people import erasure, supergroups
from bot.service.runtime.retrying import retry_those_asked_for
from bot.service.runtime.worker import Worker
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import Changes, UnitOfWork
from db import chores

log = logging.getLogger(__name__)

STEPS: dict[str, Callable[[int, UnitOfWork], Awaitable[None]]] = {
    # Erasure goes first, because moving a group may recompute scores from half-erased games.
    erasure.CHORE: erasure.step,
    supergroups.CHORE: supergroups.step,
}
SHORTEST_PAUSE_SECONDS = 0.005
LOOK_AGAIN_SECONDS = 2
AFTER_A_FAILURE_SECONDS = 60


class Chores(Worker):
    def __init__(self, writer: Writer, clock: Clock) -> None:
        super().__init__(writer, clock)
        self._resting = False
        self._not_before: dict[tuple[str, int], float] = {}

    @property
    def idle(self) -> bool:
        return self._resting and not self._wake.is_set()

    async def serve(self) -> None:
        while True:
            self._resting = False
            self._wake.clear()
            any_aside = await retry_those_asked_for(self._writer)
            waiting = await self._writer.run(lambda work: chores.waiting(work.connection))
            if await self._step_each(waiting):
                continue
            self._resting = True
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_AGAIN_SECONDS if any_aside or waiting else None):
                    await self._wake.wait()

    async def _step_each(self, waiting: list[tuple[str, int]]) -> bool:
        """Run one step of each chore of the first kind that has any. Return whether any ran."""
        time = asyncio.get_running_loop().time
        self._not_before = {chore: at for chore, at in self._not_before.items() if at > time()}
        for kind, step in STEPS.items():
            ready = [c for c in waiting if c[0] == kind and c not in self._not_before]
            for chore in ready:
                began = time()
                try:
                    await self._writer.run(partial(step, chore[1]))
                except Exception:
                    log.exception("A step of %s failed, and will be tried again.", kind)
                    self._not_before[chore] = time() + AFTER_A_FAILURE_SECONDS
                # Rest for as long as the step took, which leaves half of the writer's time to taps.
                await asyncio.sleep(max(SHORTEST_PAUSE_SECONDS, time() - began))
            if ready:
                return True
        return False

    def _after_commit(self, changes: Changes) -> None:
        if changes.chores:
            self._wake.set()
