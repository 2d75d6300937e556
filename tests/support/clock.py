from datetime import UTC, datetime

from bot.service.runtime.clock import Clock

MONDAY_NOON = datetime(2027, 1, 11, 12, tzinfo=UTC)


class StillClock(Clock):
    """Moves only when it is told to."""

    def __init__(self, start=MONDAY_NOON):
        super().__init__()
        self._start = round(start.timestamp() * 1000)

    def _wall(self):
        return self._start

    def _seconds_to(self, moment):
        return None if moment > self.now() else 0
