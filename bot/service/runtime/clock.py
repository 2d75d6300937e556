"""The one source of time, so that the playground can skip ahead and tests need not sleep."""

import asyncio
import time
from contextlib import suppress

from bot.game.waits import Moment


class Clock:
    def __init__(self) -> None:
        self._skipped = 0
        self._sleepers: dict[asyncio.Event, int | None] = {}

    def now(self) -> Moment:
        """Milliseconds since 1970."""
        return Moment(self._wall() + self._skipped)

    def unskipped(self) -> int:
        """The time without the skips, for measuring how long this process was held up."""
        return self._wall()

    async def wait(self, wake: asyncio.Event, until: int | None) -> None:
        """Return when `wake` is set or the time has come, and leave `wake` clear."""
        self._sleepers[wake] = until
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(None if until is None else self._seconds_to(until)):
                    await wake.wait()
        finally:
            del self._sleepers[wake]
        wake.clear()

    def is_asleep(self, wake: asyncio.Event) -> bool:
        return wake in self._sleepers and not wake.is_set()

    def next_alarm(self) -> int | None:
        return min((at for at in self._sleepers.values() if at is not None), default=None)

    def skip(self, ms: int) -> None:
        self._skipped += ms
        for wake in self._sleepers:
            wake.set()

    def _wall(self) -> int:
        return time.time_ns() // 1_000_000

    def _seconds_to(self, moment: int) -> float | None:
        return max(0, moment - self.now()) / 1000
