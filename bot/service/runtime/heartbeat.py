"""Noticing when the bot cannot hear its players, so that the time is given back to them."""

import asyncio
import logging

from bot.game.waits import SECOND, Moment, Outage
from bot.service.runtime.clock import Clock
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.runtime.writer import Writer
from db import uptime

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
LONGEST_HICCUP = 2 * SECOND
LONGEST_PAUSE_SECONDS = 5.0


class Heartbeat:
    """An outage is stored once. Each game makes up for it when it is next read."""

    def __init__(self, writer: Writer, clock: Clock) -> None:
        self.hearing = asyncio.Event()
        self._writer = writer
        self._clock = clock
        self._deaf_since: int | None = None
        self._recording = asyncio.Lock()
        # Skipping ahead in the playground is no outage.
        self._last_beat = clock.unskipped()

    @property
    def deaf_for(self) -> int:
        return 0 if self._deaf_since is None else self._clock.now() - self._deaf_since

    @property
    def unwritten_for(self) -> int:
        return self._clock.unskipped() - self._last_beat

    async def begin(self) -> None:
        """Call before anything is handled. The bot then counts as deaf until `heard`."""
        stored = await self._writer.run(lambda work: uptime.all_outages(work.connection))
        self._writer.outages[:] = [Outage(Moment(start), Moment(end)) for start, end in stored]
        last_beat = await self._writer.run(lambda work: uptime.last_beat(work.connection))
        if last_beat is not None:
            await self._record(last_beat)
        self.lost_hearing()

    def lost_hearing(self, since: int | None = None, *, ago: int = 0) -> None:
        self.hearing.clear()
        if self._deaf_since is None:
            self._deaf_since = self._clock.now() - ago if since is None else since

    async def heard(self) -> None:
        """Call before storing updates that have just arrived."""
        await self.check_for_pause()
        if self._deaf_since is not None:
            if self.deaf_for > LONGEST_HICCUP:
                # Webhook requests come side by side, and one outage is enough for them all.
                async with self._recording:
                    if self._deaf_since is not None:
                        await self._record(self._deaf_since)
                        self._deaf_since = None
            self._deaf_since = None
            self.hearing.set()

    async def check_for_pause(self) -> None:
        """A laptop's sleep or a frozen machine is an outage that no error reports."""
        paused = self.unwritten_for
        if paused > LONGEST_PAUSE_SECONDS * SECOND and self._deaf_since is None:
            self._last_beat = self._clock.unskipped()
            await self._record(self._clock.now() - paused)

    async def serve(self) -> None:
        while True:
            await self.beat()
            await asyncio.sleep(BEAT_SECONDS)

    async def beat(self) -> None:
        await self.check_for_pause()
        self._last_beat = self._clock.unskipped()
        # While deaf it stays where it was, so that a crash now loses none of the gap.
        at = self._clock.now() if self._deaf_since is None else self._deaf_since
        await self._writer.run(lambda work: uptime.beat(work.connection, at))

    async def _record(self, start: int) -> None:
        outages, end = self._writer.outages, self._clock.now()
        outage = Outage(Moment(max(start, outages[-1].end) if outages else start), end)
        if outage.start >= end:
            return
        outages.append(outage)

        async def store(work: UnitOfWork) -> None:
            await uptime.add_outage(work.connection, outage.start, outage.end)
            await uptime.beat(work.connection, outage.end)

        await self._writer.run(store)
        log.info("Giving every running game back %.1f s.", (outage.end - outage.start) / SECOND)
