"""Deleting old rows from tables that would otherwise only grow. Games and rounds are kept."""

from bot.game.waits import DAY, HOUR
from bot.service.hooks import HOOKS
from bot.service.runtime.worker import Worker
from bot.service.unit_of_work import UnitOfWork
from db import games, inbox, outbox, uptime

KEEP = 48 * HOUR
"""Telegram repeats an update for at most a day."""
KEEP_DOWNTIMES = 90 * DAY
EVERY = HOUR
ROWS_AT_ONCE = 2000


class Pruner(Worker):
    async def serve(self) -> None:
        while True:
            while await self._writer.run(_prune_inbox) == ROWS_AT_ONCE:
                pass
            made_up_for = await self._writer.run(_prune_the_rest)
            outages = self._writer.outages
            # Keep the latest outage, because a new game records it as the last one it has seen.
            outages[:-1] = [outage for outage in outages[:-1] if outage.end > made_up_for]
            next_time = self._clock.now() + EVERY
            while self._clock.now() < next_time:
                await self._clock.wait(self._wake, next_time)


async def _prune_inbox(work: UnitOfWork) -> int:
    return await inbox.prune(work.connection, work.clock.now() - KEEP, ROWS_AT_ONCE)


async def _prune_the_rest(work: UnitOfWork) -> int:
    before = work.clock.now() - KEEP
    await outbox.prune(work.connection, before)
    await games.prune_closed_lobbies(work.connection, before)
    for hooks in HOOKS:
        await hooks.prune(work)
    await uptime.prune_downtimes(work.connection, work.clock.now() - KEEP_DOWNTIMES)
    return await uptime.prune_outages(work.connection, before)
