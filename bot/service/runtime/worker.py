"""Background loops that sleep until a set time, or until a commit gives them work."""

import asyncio
from abc import ABC, abstractmethod

from bot.service.clock import Clock
from bot.service.hooks import Job
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import Changes


class Worker(ABC):
    def __init__(self, writer: Writer, clock: Clock) -> None:
        self._writer = writer
        self._clock = clock
        self._wake = asyncio.Event()
        writer.listeners.append(self._after_commit)

    @property
    def idle(self) -> bool:
        return self._clock.is_asleep(self._wake)

    @abstractmethod
    async def serve(self) -> None: ...

    def _after_commit(self, changes: Changes) -> None:  # noqa: B027 (overriding it is optional)
        """Set `_wake` if these changes give the worker something to do."""


class JobRunner(Worker):
    """Runs one of the features' jobs whenever it is due."""

    def __init__(self, writer: Writer, clock: Clock, name: str, job: Job) -> None:
        super().__init__(writer, clock)
        self._name, self._job = name, job

    async def serve(self) -> None:
        while True:
            await self._clock.wait(self._wake, await self._writer.run(self._job))

    def _after_commit(self, changes: Changes) -> None:
        if self._name in changes.jobs:
            self._wake.set()
