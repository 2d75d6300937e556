"""Firing the schedules that are due. It sleeps until the earliest.

The transaction that fires a schedule also sets its next time, so a crash cannot fire it twice.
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
from bot.service.runtime.worker import Worker
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import Changes, UnitOfWork
from db import blocks
from db import schedules as timetable

log = logging.getLogger(__name__)

Fire = Callable[[UnitOfWork, Schedule], Awaitable[None]]
Allows = Callable[[UnitOfWork, ChatId], Awaitable[bool]]

AT_ONCE = 5
"""How many schedules one step fires. They are few, because taps wait for that step."""
AFTER_A_FAILURE = 30 * MINUTE
WHILE_IN_DOUBT = 10 * SECOND


class Timer(Worker):
    def __init__(self, writer: Writer, clock: Clock, heartbeat: Heartbeat, allows: Allows) -> None:
        super().__init__(writer, clock)
        self._heartbeat = heartbeat
        self._allows = allows
        self._next = 0

    @property
    def idle(self) -> bool:
        return super().idle or not self._heartbeat.hearing.is_set()

    async def serve(self) -> None:
        time = asyncio.get_running_loop().time
        while True:
            # Wait while Telegram is unreachable, or the posts would be out of date on arrival.
            await self._heartbeat.hearing.wait()
            began = time()
            if self._clock.ahead < -TRUSTED_AFTER:
                # The system's clock has jumped forward. Fire nothing until the jump is trusted.
                await self._clock.wait(self._wake, self._clock.now() + WHILE_IN_DOUBT)
            elif due := await self._writer.run(self._find_due):
                await asyncio.gather(*(self._attempt(ChatId(chat), k) for chat, k in due))
                # Rest for as long as the step took, which leaves half of the writer's time to taps.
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
        if await blocks.among(work.connection, [schedule.chat_id]):
            await _put_off(work, schedule)
        elif schedule.chat_id == NO_CHAT or await self._allows(work, schedule.chat_id):
            await KINDS[schedule.kind].fire(work, schedule)
        else:
            await schedules.remove(work, schedule.chat_id)

    def _after_commit(self, changes: Changes) -> None:
        if changes.schedules:
            self._wake.set()


async def _if_still_due(fire: Fire, chat_id: ChatId, kind: str, work: UnitOfWork) -> None:
    schedule = (await schedules.of_chat(work, chat_id)).get(kind)
    if schedule is None:
        # Its feature may have been removed, in which case the row would stay due for ever.
        await schedules.remove(work, chat_id, kind)
    elif schedule.due_at <= schedules.present(work.clock):
        await fire(work, schedule)


async def _put_off(work: UnitOfWork, schedule: Schedule) -> None:
    now = schedules.present(work.clock)
    if schedule.chat_id == NO_CHAT:
        await schedules.save(work, replace(schedule, due_at=now + AFTER_A_FAILURE))
    else:
        # A warning can fall on the day before the start, so skip past the start as well.
        await schedules.set_next(work, replace(schedule, fired_at=max(now, schedule.starts_at)))
