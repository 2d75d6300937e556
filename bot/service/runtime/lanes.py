"""Queues that run concurrently, each handling its own steps in order."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")
Step = Callable[[], Awaitable[None]]
MOST_TOGETHER = 100


@dataclass(frozen=True, slots=True)
class _Together:
    handle: Callable[[list[Any]], Awaitable[None]]
    items: list[Any]

    def __call__(self) -> Awaitable[None]:
        return self.handle(self.items)


class Lanes:
    """Each game or chat has a lane, named by its id, for as long as it has work waiting."""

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

    def join(self, lane: str | int, handle: Callable[[list[T]], Awaitable[None]], item: T) -> None:
        """Queue an item. Consecutive items for the same `handle` are passed to it in one call."""
        last = queue[-1] if (queue := self._queues.get(lane)) else None
        if (
            isinstance(last, _Together)
            and last.handle == handle
            and len(last.items) < MOST_TOGETHER
        ):
            last.items.append(item)
        else:
            self.push(lane, _Together(handle, [item]))

    async def _run(self, lane: str | int) -> None:
        queue = self._queues[lane]
        while queue:
            await queue.popleft()()
        del self._queues[lane]
