"""The one source of time. It never runs backwards, whatever the system's clock does.

Normally it equals the system's clock. If that is set back, this one runs a little slow until the
two agree again. If it is set forward, this one follows only once the change has lasted a while,
and only if Telegram's clock agrees. Times that people see go through `real`,
which converts them to the system's clock.

The playground and the tests can also skip ahead.
"""

import asyncio
import time
from contextlib import suppress

from bot.game.waits import MINUTE, Moment

SLOWED = 0.95
JITTER = 250
TRUSTED_AFTER = 10 * MINUTE
"""How long a step forward must last before we follow it, since we cannot go back afterwards."""
LARGEST_ERROR = 10 * MINUTE
"""The system's clock is wrong if it is further than this from Telegram's."""


class Clock:
    def __init__(self) -> None:
        self.system_error = 0
        """How far the system's clock was ahead of Telegram's at its last answer."""
        self._skipped = 0
        self._sleepers: dict[asyncio.Event, int | None] = {}
        self._at = 0.0
        self._read_at: int | None = None
        self._ahead = 0
        self._behind_since: int | None = None

    def now(self) -> Moment:
        """Milliseconds since 1970."""
        steady, system = self._steady() + self._skipped, self._wall() + self._skipped
        passed = 0 if self._read_at is None else max(0, steady - self._read_at)
        if self._read_at is None or system <= self._at + passed + JITTER:
            self._at, self._behind_since = max(system, self._at + passed * SLOWED), None
        else:
            self._at += passed
            self._behind_since = steady if self._behind_since is None else self._behind_since
        self._read_at, self._ahead = steady, int(self._at) - system
        return Moment(int(self._at))

    @property
    def ahead(self) -> int:
        """How far this clock is ahead of the system's. It is negative when behind."""
        self.now()
        return self._ahead

    def real(self, at: Moment) -> Moment:
        """What the system's clock will say when this one says `at`."""
        to_go = max(0, at - self.now())
        if self._ahead <= 0:
            return at - self._ahead
        return at - max(0, self._ahead - round(to_go * (1 - SLOWED) / SLOWED))

    def real_now(self) -> Moment:
        return self.real(self.now())

    def compare_with(self, telegram_time: int) -> None:
        self.system_error = self._wall() + self._skipped - telegram_time

    @property
    def system_is_wrong(self) -> bool:
        return abs(self.system_error) > LARGEST_ERROR

    def pass_by(self, moment: int) -> None:
        """Move past `moment` if necessary, because an earlier process has already used it."""
        if self.now() < moment:
            self._at = moment + 1

    def leap(self) -> bool:
        """Jump if a step forward has lasted. The caller must give the games the lost time back."""
        self.now()
        since, read_at = self._behind_since, self._read_at
        if since is None or read_at is None or read_at - since < TRUSTED_AFTER:
            return False
        if self.system_is_wrong:
            return False
        self._at -= self._ahead
        self._wake_all()
        return True

    def unskipped(self) -> int:
        """Monotonic time, which ignores skips and steps. Use it to measure a delay."""
        return self._steady()

    async def wait(self, wake: asyncio.Event, until: int | None) -> None:
        """Return when `wake` is set or at about that time, and leave `wake` clear."""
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
        self._wake_all()

    def _wake_all(self) -> None:
        for wake in self._sleepers:
            wake.set()

    def _wall(self) -> int:
        return time.time_ns() // 1_000_000

    def _steady(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def _seconds_to(self, moment: int) -> float | None:
        return max(0, moment - self.now()) / 1000
