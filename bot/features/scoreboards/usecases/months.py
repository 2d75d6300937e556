"""At a month's end, setting a time for the champion of each group that played in it."""

from collections.abc import Collection
from dataclasses import replace

from bot.game.ids import ChatId
from bot.game.waits import HOUR
from bot.service.calendar import end_of_month, month_of
from bot.service.records import schedules
from bot.service.records.schedules import NO_CHAT, Schedule
from bot.service.unit_of_work import UnitOfWork
from db import champions

CHAMPION, MONTH = "champion", "month"
"""Kinds of schedule. One `MONTH` schedule for the whole bot creates each group's `CHAMPION`."""
NOON = 12
GROUPS_AT_ONCE = 20
WAIT_AFTER_MIDNIGHT = HOUR
"""A game that was won just before midnight is recorded just after it."""


async def begin(work: UnitOfWork) -> None:
    if not await schedules.of_chat(work, NO_CHAT):
        await _wait_for_the_end_of(work, month_of(schedules.present(work.clock)))


async def step(work: UnitOfWork, schedule: Schedule, boards: Collection[str]) -> None:
    month = schedule.subject
    chat_ids = await champions.groups_that_played(
        work.connection, month, boards, schedule.last_chat_id, GROUPS_AT_ONCE
    )
    for chat_id in map(ChatId, chat_ids):
        await schedules.set_next(work, Schedule(chat_id, CHAMPION, NOON, subject=month))
    if len(chat_ids) == GROUPS_AT_ONCE:
        await schedules.save(work, replace(schedule, last_chat_id=ChatId(chat_ids[-1])))
    else:
        await _wait_for_the_end_of(work, month_of(end_of_month(month)))


async def _wait_for_the_end_of(work: UnitOfWork, month: str) -> None:
    due_at = end_of_month(month) + WAIT_AFTER_MIDNIGHT
    await schedules.save(work, Schedule(NO_CHAT, MONTH, 0, subject=month, due_at=due_at))
