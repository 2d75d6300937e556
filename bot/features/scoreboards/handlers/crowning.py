"""Announcing each month's champions, unless a group has turned that off."""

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
from bot.features.scoreboards.handlers.commands import all_boards
from bot.features.scoreboards.usecases import champions, months
from bot.features.scoreboards.usecases.months import CHAMPION
from bot.game.waits import DAY
from bot.service.calendar import end_of_month
from bot.service.games import finding
from bot.service.records import profiles, schedules
from bot.service.records.schedules import Schedule
from bot.service.unit_of_work import UnitOfWork

LATEST = 7 * DAY


class ChampionSetting(ScheduleSetting):
    name = CHAMPION

    async def summary(self, context: Context) -> Content:
        assert context.group is not None
        on = context.group.announces_champion
        label = ticked(context.words.text("button-announce-champion"), on)
        return Content(Html(), ((Button(label, plan_data(CHAMPION, "off" if on else "on")),),))

    async def choose(self, menu: SettingsMenu, *path: str) -> Toast | None:
        if path != ("on",):
            return await super().choose(menu, *path)
        await self._save(menu.context, True)
        return await menu.saved()

    async def turn_off(self, context: Context) -> None:
        await self._save(context, False)

    async def _save(self, context: Context, on: bool) -> None:
        assert context.group is not None
        await profiles.save_group(context.work, replace(context.group, announces_champion=on))


async def end_month(work: UnitOfWork, schedule: Schedule) -> None:
    await months.step(work, schedule, _crowned_boards())


def _crowned_boards() -> list[str]:
    return [board.name for board in all_boards() if board.crowned]


async def crown(work: UnitOfWork, schedule: Schedule) -> None:
    if (group := await profiles.group(work, schedule.chat_id)) is None:
        await schedules.remove(work, schedule.chat_id)
        return
    month, words = schedule.subject, words_in(group.language)
    stale_at = end_of_month(month) + LATEST
    if is_past(work, schedule.due_at + LATEST_POST) and not is_past(work, stale_at):
        # We are late and it may be night now, so announce it tomorrow.
        await schedules.set_next(work, schedule)
        return
    await schedules.remove(work, schedule.chat_id, schedule.kind)
    if group.announces_champion and (
        podiums := await champions.podiums(work, group.chat_id, month, _crowned_boards())
    ):
        content = screens.announcement(words, group.title, podiums)
        content = replace(content, keyboard=((off_button(words, schedule),),))
        last = await finding.last_ended_in(work, group.chat_id)
        topic = None if last is None else last.place.topic
        await post_for(work, replace(schedule, thread_id=topic), content, stale_at)
