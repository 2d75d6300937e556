"""Firing the schedules that are due. It sleeps until the earliest.

Each is moved on in the transaction that fires it, so it fires once wherever the bot is killed.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.game.ids import ChatId
from bot.game.waits import MINUTE, SECOND
from bot.service.runtime.clock import TRUSTED_AFTER, Clock
from bot.service.runtime.heartbeat import Heartbeat
from bot.service.runtime.unit_of_work import Changes, UnitOfWork
from bot.service.runtime.writer import Writer
from bot.service.schedules import months, store
from bot.service.schedules.store import Kind, Schedule
from db import schedules

log = logging.getLogger(__name__)

Fire = Callable[[UnitOfWork, Schedule], Awaitable[None]]
"""It must set the schedule's next time, or remove it."""

AT_ONCE = 5
"""Every tap that arrives meanwhile waits for them."""
AFTER_A_FAILURE = 30 * MINUTE
WHILE_IN_DOUBT = 10 * SECOND


class Timer:
    def __init__(self, writer: Writer, clock: Clock, heartbeat: Heartbeat, fire: Fire) -> None:
        self._writer = writer
        self._clock = clock
        self._heartbeat = heartbeat
        self._fire = fire
        self._wake = asyncio.Event()
        self._next = 0
        writer.listeners.append(self._hear)

    @property
    def idle(self) -> bool:
        return self._clock.is_asleep(self._wake) or not self._heartbeat.hearing.is_set()

    async def serve(self) -> None:
        await self._writer.run(months.begin)
        time = asyncio.get_running_loop().time
        while True:
            # What is posted while Telegram is out of reach would arrive stale.
            await self._heartbeat.hearing.wait()
            began = time()
            if self._clock.ahead < -TRUSTED_AFTER:
                # Either the system's clock is wrong, or we have slept and what is due is stale.
                await self._clock.wait(self._wake, self._clock.now() + WHILE_IN_DOUBT)
            elif due := await self._writer.run(self._find_due):
                await asyncio.gather(*(self._attempt(ChatId(chat), Kind(k)) for chat, k in due))
                # At most half of the writer's time, as for chores.
                await asyncio.sleep(time() - began)
            else:
                to_go = self._next - store.present(self._clock)
                await self._clock.wait(self._wake, self._clock.now() + to_go)

    async def _find_due(self, work: UnitOfWork) -> Sequence[tuple[int, str]]:
        now = store.present(self._clock)
        self._next = await schedules.next_due(work.connection) or now + AFTER_A_FAILURE
        if self._next > now:
            return ()
        return await schedules.due(work.connection, now, AT_ONCE, first=Kind.NIGHT.value)

    async def _attempt(self, chat_id: ChatId, kind: Kind) -> None:
        fire = months.step if kind is Kind.MONTH else self._fire
        try:
            await self._writer.run(partial(_if_still_due, fire, chat_id, kind))
        except Exception:
            log.exception("chat %d: its %s schedule failed, and is put off", chat_id, kind)
            await self._writer.run(partial(_if_still_due, _put_off, chat_id, kind))

    def _hear(self, changes: Changes) -> None:
        if changes.schedules:
            self._wake.set()


async def _if_still_due(fire: Fire, chat_id: ChatId, kind: Kind, work: UnitOfWork) -> None:
    schedule = (await store.of_chat(work, chat_id)).get(kind)
    if schedule is not None and schedule.due_at <= store.present(work.clock):
        await fire(work, schedule)


async def _put_off(work: UnitOfWork, schedule: Schedule) -> None:
    now = store.present(work.clock)
    if schedule.kind is Kind.MONTH:
        await store.save(work, replace(schedule, due_at=now + AFTER_A_FAILURE))
    else:
        # A game night at midnight is announced on the date before.
        await store.set_next(work, replace(schedule, fired_at=max(now, schedule.starts_at)))
