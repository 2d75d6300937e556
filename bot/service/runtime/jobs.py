"""Running one of the features' jobs whenever it is due."""

import asyncio

from bot.service.clock import Clock
from bot.service.hooks import Job
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import Changes


class JobRunner:
    def __init__(self, name: str, job: Job, writer: Writer, clock: Clock) -> None:
        self._name, self._job = name, job
        self._writer, self._clock = writer, clock
        self._wake = asyncio.Event()
        writer.listeners.append(self._hear)

    @property
    def idle(self) -> bool:
        return self._clock.is_asleep(self._wake)

    async def serve(self) -> None:
        while True:
            await self._clock.wait(self._wake, await self._writer.run(self._job))

    def _hear(self, changes: Changes) -> None:
        if self._name in changes.jobs:
            self._wake.set()
