"""Noticing when the bot cannot receive updates, so that players get the lost time back."""

import asyncio
import logging

from bot.game.waits import SECOND, Moment, Outage
from bot.service.clock import JITTER, Clock
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import UnitOfWork
from db import uptime

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
LONGEST_HICCUP = 2 * SECOND
LONGEST_PAUSE_SECONDS = 5.0


class Heartbeat:
    """Stores each outage once. A game's deadline is extended when that game is next read."""

    def __init__(self, writer: Writer, clock: Clock) -> None:
        self.hearing = asyncio.Event()
        self.catching_up = True
        """True until Telegram has delivered the updates that queued up during an outage."""
        self.backlogs_cleared = 0
        self._writer = writer
        self._clock = clock
        self._deaf_since: int | None = None
        self._recording = asyncio.Lock()
        # Time that the playground skips must not count as an outage.
        self._last_beat = self._written_at = clock.unskipped()
        self._ahead = clock.ahead

    @property
    def deaf_for(self) -> int:
        return 0 if self._deaf_since is None else self._clock.now() - self._deaf_since

    @property
    def unwritten_for(self) -> int:
        return self._clock.unskipped() - self._written_at

    async def begin(self) -> None:
        """Record the gap since the last leader's beat. Deadlines are then held until `heard`."""

        async def recall(work: UnitOfWork) -> int | None:
            stored = await uptime.all_outages(work.connection)
            self._writer.outages[:] = [Outage(Moment(start), Moment(end)) for start, end in stored]
            self._clock.pass_by(await uptime.latest_reading(work.connection))
            return await uptime.last_beat(work.connection)

        if (last_beat := await self._writer.run(recall)) is not None:
            await self._record(last_beat)
        self.lost_hearing()

    def lost_hearing(self, since: int | None = None, *, ago: int = 0) -> None:
        self.hearing.clear()
        self.catching_up = True
        if self._deaf_since is None:
            self._deaf_since = self._clock.now() - ago if since is None else since

    def caught_up(self) -> None:
        """Note that Telegram has no more updates queued for us."""
        if self.catching_up and self._deaf_since is None:
            self.catching_up = False
            self.backlogs_cleared += 1

    async def heard(self) -> None:
        """End any outage. Call this before storing updates that have just arrived."""
        await self.check_for_pause()
        if self._deaf_since is not None:
            if self.deaf_for > LONGEST_HICCUP:
                # Webhook requests arrive concurrently, and only one should record the outage.
                async with self._recording:
                    if self._deaf_since is not None:
                        await self._record(self._deaf_since)
                        self._deaf_since = None
            self._deaf_since = None
            self.hearing.set()

    async def check_for_pause(self) -> None:
        """Record an outage if the machine slept or froze, which no error would tell us."""
        if self._deaf_since is not None:
            return
        clock, longest = self._clock, LONGEST_PAUSE_SECONDS * SECOND
        now, paused = clock.now(), clock.unskipped() - self._last_beat
        step, self._ahead = self._ahead - clock.ahead, clock.ahead
        if abs(step) > LONGEST_HICCUP and abs(self._ahead) > JITTER:
            log.warning("The system's clock is %+.0f s from the games'.", -self._ahead / SECOND)
        # On most systems the monotonic clock stops during sleep, so it looks like a step forward.
        slept = step > longest and self._ahead < -longest
        if clock.leap() or slept or paused > longest:
            self._last_beat, self._ahead = clock.unskipped(), clock.ahead
            self.catching_up = True
            await self._record(now - max(1, paused))

    async def serve(self) -> None:
        while True:
            await self.beat()
            await asyncio.sleep(BEAT_SECONDS)

    async def beat(self) -> None:
        await self.check_for_pause()
        self._last_beat, now = self._clock.unskipped(), self._clock.now()
        # During an outage we store its start, so that the next leader sees all of it after a crash.
        at = now if self._deaf_since is None else self._deaf_since
        await self._writer.run(lambda work: uptime.beat(work.connection, at, now))
        self._written_at = self._clock.unskipped()

    async def _record(self, start: int) -> None:
        outages, end = self._writer.outages, self._clock.now()
        outage = Outage(Moment(max(start, outages[-1].end) if outages else start), end)
        if outage.start >= end:
            return
        outages.append(outage)

        async def store(work: UnitOfWork) -> None:
            await uptime.add_outage(work.connection, outage.start, outage.end)
            await uptime.beat(work.connection, outage.end, outage.end)

        await self._writer.run(store)
        log.info("Giving every running game back %.1f s.", (outage.end - outage.start) / SECOND)
