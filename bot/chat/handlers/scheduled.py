"""What the kinds of schedule share: their buttons, their posts, and stopping by themselves."""

import logging
from dataclasses import replace
from functools import partial

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Keyboard, Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.settings import Setting, SettingsMenu
from bot.chat.notices import Notice, post
from bot.chat.screens import times
from bot.chat.wording import Html, Words
from bot.game.ids import is_group
from bot.game.waits import HOUR, Moment
from bot.service.records import schedules
from bot.service.records.schedules import KINDS, Schedule
from bot.service.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)

LATEST_POST = HOUR
"""A later post is dropped, because it could fall on the wrong date or in quiet hours."""

plan_data, own_data = partial(menu_data, "plan"), partial(menu_data, "own")


class ScheduleSetting(Setting):
    """The setting for the kind of schedule that has the same name."""

    async def current(self, context: Context) -> Schedule | None:
        chat_id = context.origin.place.chat_id
        return (await schedules.of_chat(context.work, chat_id)).get(self.name)

    async def refresh(self, context: Context) -> None:
        if (old := await self.current(context)) is not None:
            await self.changed(context, old, await schedules.set_next(context.work, old))

    async def set(self, menu: SettingsMenu, new: Schedule) -> Toast:
        """Save the schedule, which will post in the topic where it was set."""
        context, place = menu.context, menu.context.origin.place
        new = replace(new, thread_id=place.topic, link=place.link)
        if (old := await self.current(context)) is not None:
            new = replace(new, fired_at=old.fired_at, delivered_at=old.delivered_at)
            if (old.subject, old.thread_id) == (new.subject, new.thread_id):
                new = replace(new, due_at=old.due_at, announced=old.announced)
        await self.changed(context, old, await schedules.set_next(context.work, new))
        return await menu.saved()

    async def choose(self, menu: SettingsMenu, *path: str) -> Toast | None:
        """Handle turning the schedule off, either in the menu or under one of its posts."""
        if path not in (("off",), ("stop",)):
            return await menu.context.refuse("toast-unknown-button")
        await self.turn_off(menu.context)
        if path == ("off",):
            return await menu.saved()
        return Toast(menu.context.words.text("toast-turned-off"), alert=True)

    async def turn_off(self, context: Context) -> None:
        await self.changed(context, await self.current(context), None)
        await schedules.remove(context.work, context.origin.place.chat_id, self.name)

    async def changed(self, context: Context, old: Schedule | None, new: Schedule | None) -> None:
        pass

    def row(self, context: Context, label: str, schedule: Schedule | None) -> Keyboard:
        words, data = context.words, own_data if context.group is None else plan_data
        off = [Button(words.text("button-turn-off"), data(self.name, "off"))]
        return ((Button(words.text(label), data(self.name)), *(off if schedule else [])),)


def next_time_line(context: Context, schedule: Schedule) -> Html:
    assert context.group is not None
    when = times.until(context.words, schedule.starts_at, context.group.zone)
    return context.words.html("plan-next", when=when)


def off_button(words: Words, schedule: Schedule) -> Button:
    """A button for the schedule's own posts. It stops the schedule and leaves the post as it is."""
    return Button(words.text("button-no-more", kind=schedule.kind), _data(schedule, "stop"))


async def gives_up(work: UnitOfWork, schedule: Schedule, words: Words, after: int) -> bool:
    """Stops a schedule that has gone unanswered so many times, and offers to turn it on again."""
    if schedule.unanswered < after:
        return False
    await schedules.remove(work, schedule.chat_id, schedule.kind)
    await post_for(work, schedule, given_up(words, schedule), None)
    return True


def given_up(words: Words, schedule: Schedule) -> Content:
    path = [part for part in (schedule.subject, schedule.weekday) if part not in ("", None)]
    again = Button(words.text("button-turn-on"), _data(schedule, *path, schedule.hour))
    return Content(words.html("plan-given-up", kind=schedule.kind), ((again,),))


def is_past(work: UnitOfWork, moment: Moment) -> bool:
    return schedules.present(work.clock) >= moment


async def skips_if_late(work: UnitOfWork, schedule: Schedule) -> bool:
    if late := is_past(work, schedule.due_at + LATEST_POST):
        log.info("chat %d: its %s is too late, and is skipped", schedule.chat_id, schedule.kind)
        await schedules.set_next(work, schedule)
    return late


async def post_regular(work: UnitOfWork, schedule: Schedule, notice: Notice) -> None:
    """Queue the post that a schedule is for. Its arrival is noted in `Schedule.delivered_at`."""
    notice = replace(notice, thread_id=schedule.thread_id, stale_at=schedule.due_at + LATEST_POST)
    await post(work, schedule.chat_id, replace(notice, scheduled=True, schedule=schedule.kind))


async def post_for(
    work: UnitOfWork, schedule: Schedule, content: Content, stale_at: Moment | None
) -> None:
    notice = Notice(content, schedule.thread_id, stale_at=stale_at, scheduled=True)
    await post(work, schedule.chat_id, notice, urgent=bool(KINDS[schedule.kind].warning))


def _data(schedule: Schedule, *path: object) -> str:
    return (plan_data if is_group(schedule.chat_id) else own_data)(schedule.kind, *path)
