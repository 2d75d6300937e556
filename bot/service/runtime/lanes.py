"""Queues that each run in order, side by side."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

Step = Callable[[], Awaitable[None]]


class Lanes:
    """A lane is a game's id or a chat's. It exists only while it has work."""

    def __init__(self, tasks: asyncio.TaskGroup) -> None:
        self._tasks = tasks
        self._queues: dict[str | int, deque[Step]] = {}

    @property
    def idle(self) -> bool:
        return not self._queues

    def push(self, lane: str | int, step: Step) -> None:
        if lane in self._queues:
            self._queues[lane].append(step)
        else:
            self._queues[lane] = deque([step])
            self._tasks.create_task(self._run(lane))

    async def _run(self, lane: str | int) -> None:
        queue = self._queues[lane]
        while queue:
            await queue.popleft()()
        del self._queues[lane]
