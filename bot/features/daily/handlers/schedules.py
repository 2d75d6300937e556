"""A group's daily card and a person's daily nudge: setting them, and posting them."""

from dataclasses import replace

from bot.chat.content import Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.scheduled import (
    LATEST_POST,
    ScheduleSetting,
    gives_up,
    is_past,
    next_time_line,
    off_button,
    post_for,
)
from bot.chat.handlers.settings import HOURS, SettingsMenu
from bot.chat.screens import times
from bot.chat.wording import Html, lines, words_for, words_in
from bot.features.daily.handlers import commands
from bot.features.daily.screens import puzzles
from bot.features.daily.usecases import attempts, dates, rankings
from bot.game.ids import owner_of, private_chat
from bot.service.games import reminders
from bot.service.records import profiles, schedules
from bot.service.records.profiles import Person
from bot.service.records.schedules import Schedule
from bot.service.unit_of_work import UnitOfWork

CARD, NUDGE = "card", "nudge"
MOST_UNANSWERED = 7


class CardSetting(ScheduleSetting):
    name = CARD

    async def summary(self, context: Context) -> Content:
        words, card = context.words, await self.current(context)
        text = words.html("plan-no-card")
        if card is not None:
            daily = words.html("plan-card", time=times.hour(card.hour))
            text = lines(daily, next_time_line(context, card))
        return Content(text, self.row(context, "button-card", card))

    async def choose(self, menu: SettingsMenu, *path: str) -> Toast | None:
        match path:
            case ():
                await menu.ask("ask-hour", menu.hours(CARD), 4, zone=menu.local_time)
                return None
            case (hour,) if hour in HOURS:
                chat_id = menu.context.origin.place.chat_id
                return await self.set(menu, Schedule(chat_id, CARD, HOURS[hour]))
        return await super().choose(menu, *path)


class NudgeSetting(ScheduleSetting):
    name = NUDGE

    async def summary(self, context: Context) -> Content:
        words, nudge = context.words, await self.current(context)
        text = Html() if nudge is None else words.html("plan-nudge", time=times.hour(nudge.hour))
        return Content(text, self.row(context, "button-nudge", nudge))

    async def choose(self, menu: SettingsMenu, *path: str) -> Toast | None:
        person = menu.context.person
        assert person is not None
        match path:
            case ():
                awake = [h for h in HOURS.values() if not reminders.is_quiet_hour(person, h)]
                await menu.ask("ask-nudge", menu.hours(NUDGE, among=awake), 4, zone=menu.local_time)
                return None
            case (hour,) if hour in HOURS:
                nudge = Schedule(private_chat(person.user_id), NUDGE, _awake(person, HOURS[hour]))
                return await self.set(menu, nudge)
        return await super().choose(menu, *path)

    async def refresh(self, context: Context) -> None:
        assert context.person is not None
        if (nudge := await self.current(context)) is not None:
            hour = _awake(context.person, nudge.hour)
            await schedules.set_next(context.work, replace(nudge, hour=hour))


def _awake(person: Person, hour: int) -> int:
    return (person.quiet_until or 0) if reminders.is_quiet_hour(person, hour) else hour


async def fire_card(work: UnitOfWork, card: Schedule) -> None:
    if (group := await profiles.group(work, card.chat_id)) is None:
        await schedules.remove(work, card.chat_id)
        return
    if is_past(work, stale_at := card.due_at + LATEST_POST):
        await schedules.set_next(work, card)
        return
    if card.fired_at is not None:
        last = dates.number_at(card.fired_at, group.zone)
        _, players = await rankings.leaders(work, group.chat_id, range(last, last + 2))
        card = card.after(answered=players > 0)
    if not await gives_up(work, card, words_in(group.language), MOST_UNANSWERED):
        await commands.post_card(work, group, card.thread_id, stale_at)
        await schedules.set_next(work, replace(card, fired_at=card.due_at))


async def fire_nudge(work: UnitOfWork, nudge: Schedule) -> None:
    person = await profiles.person(work, owner_of(nudge.chat_id))
    if is_past(work, stale_at := nudge.due_at + LATEST_POST):
        await schedules.set_next(work, nudge)
        return
    today, words = await attempts.status(work, person), words_for(person)
    if nudge.fired_at is not None:
        last = dates.number_at(nudge.fired_at, person.zone)
        nudge = nudge.after(answered=today.begun or await attempts.has_begun(work, person, last))
    if not await gives_up(work, nudge, words, MOST_UNANSWERED):
        if not today.begun:
            keyboard = ((puzzles.play_button(words),), (off_button(words, nudge),))
            content = Content(words.html("nudge", streak=today.streak), keyboard)
            await post_for(work, nudge, content, stale_at)
        await schedules.set_next(work, replace(nudge, fired_at=nudge.due_at))
