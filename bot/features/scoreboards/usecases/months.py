"""At each month's end, giving every group a time at which to crown its champions."""

from dataclasses import replace

from bot.game.ids import ChatId
from bot.game.waits import HOUR
from bot.service.calendar import end_of_month, month_after, month_of, next_time
from bot.service.records import schedules
from bot.service.records.schedules import NO_CHAT, Schedule
from bot.service.unit_of_work import UnitOfWork
from db import champions

CHAMPION, MONTH = "champion", "month"
"""Kinds of schedule. One `MONTH` schedule for the whole bot creates each group's `CHAMPION`."""
NOON = 12
GROUPS_AT_ONCE = 20
FIRST_PASS, SECOND_PASS = -3 * HOUR, 12 * HOUR
"""From the month's end in UTC. The first comes before noon on the 1st anywhere. The second comes
when the month is over everywhere, and finds the groups that we have met since the first."""


async def begin(work: UnitOfWork) -> None:
    if not await schedules.of_chat(work, NO_CHAT):
        await _wait(work, month_of(schedules.present(work.clock), None), FIRST_PASS)


async def step(work: UnitOfWork, schedule: Schedule) -> None:
    month = schedule.subject
    chat_ids = await champions.groups_to_crown(
        work.connection, month, CHAMPION, schedule.last_chat_id, GROUPS_AT_ONCE
    )
    for chat_id in map(ChatId, chat_ids):
        await wait_for_noon(work, Schedule(chat_id, CHAMPION, NOON, subject=month))
    if len(chat_ids) == GROUPS_AT_ONCE:
        await schedules.save(work, replace(schedule, last_chat_id=ChatId(chat_ids[-1])))
    elif schedule.due_at < end_of_month(month, None) + SECOND_PASS:
        await _wait(work, month, SECOND_PASS)
    else:
        await _wait(work, month_after(month), FIRST_PASS)


async def wait_for_noon(work: UnitOfWork, schedule: Schedule) -> None:
    """Set it for the first noon after its month has ended in its group, even if that has passed."""
    zone = await schedules.zone_of(work, schedule.chat_id)
    due_at = next_time(zone, NOON, None, end_of_month(schedule.subject, zone))
    await schedules.save(work, replace(schedule, due_at=due_at))


async def _wait(work: UnitOfWork, month: str, from_its_end: int) -> None:
    due_at = end_of_month(month, None) + from_its_end
    await schedules.save(work, Schedule(NO_CHAT, MONTH, 0, subject=month, due_at=due_at))
