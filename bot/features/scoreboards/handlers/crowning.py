"""Crowning each month's champions, and announcing them unless the group has turned that off."""

from dataclasses import replace

from bot.chat.content import Button, Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.scheduled import (
    LATEST_POST,
    ScheduleSetting,
    is_past,
    off_button,
    plan_data,
    post_for,
)
from bot.chat.handlers.settings import SettingsMenu
from bot.chat.screens.keyboards import ticked
from bot.chat.wording import Html, words_in
from bot.features.scoreboards import screens
from bot.features.scoreboards.handlers import podiums
from bot.features.scoreboards.handlers.podiums import all_boards
from bot.features.scoreboards.usecases import champions, months
from bot.features.scoreboards.usecases.months import CHAMPION
from bot.game.waits import DAY, SECOND
from bot.service.calendar import end_of_month, month_after, month_of
from bot.service.games import finding
from bot.service.records import members, profiles, schedules
from bot.service.records.schedules import Schedule
from bot.service.unit_of_work import UnitOfWork

LATEST = 7 * DAY
WHILE_ASKING = 5 * SECOND


class ChampionSetting(ScheduleSetting):
    name = CHAMPION

    async def summary(self, context: Context) -> Content:
        assert context.group is not None
        on = context.group.announces_month
        label = ticked(context.words.text("button-announce-champion"), on)
        return Content(Html(), ((Button(label, plan_data(CHAMPION, "off" if on else "on")),),))

    async def choose(self, menu: SettingsMenu, *path: str) -> Toast | None:
        if path != ("on",):
            return await super().choose(menu, *path)
        await self._save(menu.context, True)
        return await menu.saved()

    async def refresh(self, context: Context) -> None:
        if (schedule := await self.current(context)) is not None:
            await months.wait_for_noon(context.work, schedule)

    async def turn_off(self, context: Context) -> None:
        await self._save(context, False)

    async def _save(self, context: Context, on: bool) -> None:
        assert context.group is not None
        await profiles.save_group(context.work, replace(context.group, announces_month=on))


async def crown(work: UnitOfWork, schedule: Schedule) -> None:
    if (group := await profiles.group(work, schedule.chat_id)) is None:
        await schedules.remove(work, schedule.chat_id)
        return
    month, now = schedule.subject, schedules.present(work.clock)
    if not is_past(work, end_of_month(month, group.zone)):
        # The clock was corrected or the group changed its zone, and the month is not over yet.
        await months.wait_for_noon(work, replace(schedule, subject=month_of(now, group.zone)))
        return
    stale_at = end_of_month(month, group.zone) + LATEST
    if is_past(work, schedule.due_at + LATEST_POST) and not is_past(work, stale_at):
        # We are late and it may be night now, so announce it tomorrow.
        await schedules.set_next(work, schedule)
        return
    boards = [board for board in all_boards() if board.crowned]
    every = [await podiums.podium(work, group.chat_id, board, month) for board in boards]
    won = [podium for podium in every if podium.crowns]
    named = {it.user_id for podium in won if not podium.is_stored for it in podium.named}
    if not await members.confirmed(work, group.chat_id, named):
        # Whoever turns out to have gone is off the boards by the time this runs again.
        await schedules.save(work, replace(schedule, due_at=now + WHILE_ASKING))
        return
    for podium in won:
        if not podium.is_stored:
            await champions.give(work, group.chat_id, podium.board.name, podium.crowns)
    if is_past(work, end_of_month(month_after(month), group.zone)):
        # The bot was down for more than a month, so there is another to decide.
        await months.wait_for_noon(work, replace(schedule, subject=month_after(month)))
    else:
        await schedules.remove(work, schedule.chat_id, schedule.kind)
    if won and group.announces_month:
        words = words_in(group.language)
        content = screens.announcement(words, group.title, won)
        content = replace(content, keyboard=((off_button(words, schedule),),))
        last = await finding.last_ended_in(work, group.chat_id)
        topic = None if last is None else last.place.topic
        await post_for(work, replace(schedule, thread_id=topic), content, stale_at)
