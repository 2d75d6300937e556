import asyncio
from datetime import UTC, datetime

from bot.service.clock import Clock

MONDAY_NOON = datetime(2027, 1, 11, 12, tzinfo=UTC)


class LoopClock(Clock):
    """Keeps the running loop's time. Setting `error` steps the system's clock, in milliseconds."""

    def __init__(self, start=MONDAY_NOON):
        super().__init__()
        self.error = 0
        self._loop = asyncio.get_running_loop()
        self._start = round((start.timestamp() - self._loop.time()) * 1000)

    def true(self):
        """The time that Telegram and the players have."""
        return self._start + self._steady() + self._skipped

    def suspend(self, seconds):
        """The machine sleeps: true time and the system's move on, but the monotonic clock stops."""
        self._start += seconds * 1000

    def forget(self):
        """As a new process knows nothing of the last one's readings."""
        self._at, self._read_at, self._behind_since = 0.0, None, None

    def _wall(self):
        return self._start + self._steady() + self.error

    def _steady(self):
        return round(self._loop.time() * 1000)


class StillClock(Clock):
    """Moves only when it is told to. For testing one part with no bot around it."""

    def __init__(self, start=MONDAY_NOON):
        super().__init__()
        self._start = round(start.timestamp() * 1000)

    def _wall(self):
        return self._start

    def _steady(self):
        return 0

    def _seconds_to(self, moment):
        return None if moment > self.now() else 0
