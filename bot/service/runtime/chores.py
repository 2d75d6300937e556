"""Long work, in steps so short that no tap waits for it. Each step stores how far it has got."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.service.people import erasure, supergroups
from bot.service.runtime.retrying import retry_those_asked_for
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import Changes, UnitOfWork
from db import chores

log = logging.getLogger(__name__)

STEPS: dict[str, Callable[[int, UnitOfWork], Awaitable[None]]] = {
    # In this order: a move may work scores out again, which it must not do from half-erased games.
    erasure.CHORE: erasure.step,
    supergroups.CHORE: supergroups.step,
}
BREATH_SECONDS = 0.005
LOOK_AGAIN_SECONDS = 2
AFTER_A_FAILURE_SECONDS = 60


class Chores:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._wake = asyncio.Event()
        self._resting = False
        self._not_before: dict[tuple[str, int], float] = {}
        writer.listeners.append(self._hear)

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
        """Those of the first kind that has any to do. They take turns, so a short one is quick."""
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
                # At most half of the writer's time, so that taps never queue up behind steps.
                await asyncio.sleep(max(BREATH_SECONDS, time() - began))
            if ready:
                return True
        return False

    def _hear(self, changes: Changes) -> None:
        if changes.chores:
            self._wake.set()
