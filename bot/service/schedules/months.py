"""At a month's end, setting a time for the champion of each group that played in it."""

from dataclasses import replace

from bot.game.ids import ChatId
from bot.game.waits import HOUR
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.schedules import store
from bot.service.schedules.store import Kind, Schedule
from bot.service.schedules.times import end_of_month
from bot.service.scores import champions
from bot.service.scores.ratings import month_of

NO_CHAT = ChatId(0)
NOON = 12
GROUPS_AT_ONCE = 20
SETTLING = HOUR
"""A game that was won just before midnight is recorded just after it."""


async def begin(work: UnitOfWork) -> None:
    if not await store.of_chat(work, NO_CHAT):
        await _wait_for_the_end_of(work, month_of(store.present(work.clock)))


async def step(work: UnitOfWork, schedule: Schedule) -> None:
    month = schedule.subject
    chat_ids = await champions.groups_that_played(
        work, month, schedule.last_chat_id, GROUPS_AT_ONCE
    )
    for chat_id in chat_ids:
        await store.set_next(work, Schedule(chat_id, Kind.CHAMPION, NOON, subject=month))
    if len(chat_ids) == GROUPS_AT_ONCE:
        await store.save(work, replace(schedule, last_chat_id=chat_ids[-1]))
    else:
        await _wait_for_the_end_of(work, month_of(end_of_month(month)))


async def _wait_for_the_end_of(work: UnitOfWork, month: str) -> None:
    due_at = end_of_month(month) + SETTLING
    await store.save(work, Schedule(NO_CHAT, Kind.MONTH, 0, subject=month, due_at=due_at))
