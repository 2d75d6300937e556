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
from bot.service.clock import TRUSTED_AFTER, Clock
from bot.service.records import schedules
from bot.service.records.schedules import KINDS, NO_CHAT, Schedule
from bot.service.runtime.heartbeat import Heartbeat
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import Changes, UnitOfWork
from db import schedules as timetable

log = logging.getLogger(__name__)

Fire = Callable[[UnitOfWork, Schedule], Awaitable[None]]
Allows = Callable[[UnitOfWork, ChatId], Awaitable[bool]]

AT_ONCE = 5
"""Every tap that arrives meanwhile waits for them."""
AFTER_A_FAILURE = 30 * MINUTE
WHILE_IN_DOUBT = 10 * SECOND


class Timer:
    def __init__(self, writer: Writer, clock: Clock, heartbeat: Heartbeat, allows: Allows) -> None:
        self._writer = writer
        self._clock = clock
        self._heartbeat = heartbeat
        self._allows = allows
        self._wake = asyncio.Event()
        self._next = 0
        writer.listeners.append(self._hear)

    @property
    def idle(self) -> bool:
        return self._clock.is_asleep(self._wake) or not self._heartbeat.hearing.is_set()

    async def serve(self) -> None:
        time = asyncio.get_running_loop().time
        while True:
            # What is posted while Telegram is out of reach would arrive stale.
            await self._heartbeat.hearing.wait()
            began = time()
            if self._clock.ahead < -TRUSTED_AFTER:
                # Either the system's clock is wrong, or we have slept and what is due is stale.
                await self._clock.wait(self._wake, self._clock.now() + WHILE_IN_DOUBT)
            elif due := await self._writer.run(self._find_due):
                await asyncio.gather(*(self._attempt(ChatId(chat), k) for chat, k in due))
                # At most half of the writer's time, as for chores.
                await asyncio.sleep(time() - began)
            else:
                to_go = self._next - schedules.present(self._clock)
                await self._clock.wait(self._wake, self._clock.now() + to_go)

    async def _find_due(self, work: UnitOfWork) -> Sequence[tuple[int, str]]:
        now = schedules.present(self._clock)
        self._next = await timetable.next_due(work.connection) or now + AFTER_A_FAILURE
        if self._next > now:
            return ()
        first = [kind.name for kind in KINDS.values() if kind.warning]
        return await timetable.due(work.connection, now, AT_ONCE, first)

    async def _attempt(self, chat_id: ChatId, kind: str) -> None:
        try:
            await self._writer.run(partial(_if_still_due, self._fire, chat_id, kind))
        except Exception:
            log.exception("chat %d: its %s schedule failed, and is put off", chat_id, kind)
            await self._writer.run(partial(_if_still_due, _put_off, chat_id, kind))

    async def _fire(self, work: UnitOfWork, schedule: Schedule) -> None:
        if schedule.chat_id == NO_CHAT or await self._allows(work, schedule.chat_id):
            await KINDS[schedule.kind].fire(work, schedule)
        else:
            await schedules.remove(work, schedule.chat_id)

    def _hear(self, changes: Changes) -> None:
        if changes.schedules:
            self._wake.set()


async def _if_still_due(fire: Fire, chat_id: ChatId, kind: str, work: UnitOfWork) -> None:
    schedule = (await schedules.of_chat(work, chat_id)).get(kind)
    if schedule is None:
        # It may be of a feature that is no longer installed, and would stay due for ever.
        await schedules.remove(work, chat_id, kind)
    elif schedule.due_at <= schedules.present(work.clock):
        await fire(work, schedule)


async def _put_off(work: UnitOfWork, schedule: Schedule) -> None:
    now = schedules.present(work.clock)
    if schedule.chat_id == NO_CHAT:
        await schedules.save(work, replace(schedule, due_at=now + AFTER_A_FAILURE))
    else:
        # One whose hour is midnight gives its warning on the date before.
        await schedules.set_next(work, replace(schedule, fired_at=max(now, schedule.starts_at)))
