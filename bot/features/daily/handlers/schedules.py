"""A group's daily card and a person's daily nudge: setting them, and posting them."""

from dataclasses import replace

from bot.chat.content import Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.scheduled import (
    ScheduleSetting,
    gives_up,
    next_time_line,
    off_button,
    post_regular,
    skips_if_late,
)
from bot.chat.handlers.settings import HOURS, SettingsMenu
from bot.chat.notices import Notice
from bot.chat.screens import times
from bot.chat.wording import Html, Words, lines, words_for, words_in
from bot.features.daily.rules.mode import DAILY
from bot.features.daily.screens import puzzles
from bot.features.daily.usecases import attempts, calendar, cards, dates, rankings
from bot.features.daily.usecases.attempts import NUDGE
from bot.features.daily.usecases.calendar import Calendar
from bot.game.ids import ChatId, owner_of, private_chat
from bot.game.state import Phase
from bot.service.calendar import local_time
from bot.service.games import finding
from bot.service.matches.match import Place
from bot.service.records import profiles, schedules
from bot.service.records.profiles import Person
from bot.service.records.schedules import Schedule
from bot.service.unit_of_work import UnitOfWork

CARD = "card"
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
        text = Html()
        if nudge is not None and context.person is not None:
            text = words.html("plan-nudge", time=times.hour(context.person.waking_hour(nudge.hour)))
        return Content(text, self.row(context, "button-nudge", nudge))

    async def choose(self, menu: SettingsMenu, *path: str) -> Toast | None:
        person = menu.context.person
        assert person is not None
        match path:
            case ():
                awake = [h for h in HOURS.values() if not person.is_quiet_hour(h)]
                await menu.ask("ask-nudge", menu.hours(NUDGE, among=awake), 4, zone=menu.local_time)
                return None
            case (hour,) if hour in HOURS:
                nudge = Schedule(private_chat(person.user_id), NUDGE, HOURS[hour])
                return await self.set(menu, nudge)
        return await super().choose(menu, *path)


async def accept_nudge(context: Context) -> Toast | None:
    """Set the nudge for this hour, from tomorrow. One that is set already stays as it is."""
    work, person, words = context.work, context.person, context.words
    if person is None:
        return await context.refuse("toast-unknown-button")
    chat_id, now = private_chat(person.user_id), schedules.present(work.clock)
    if (nudge := (await schedules.of_chat(work, chat_id)).get(NUDGE)) is None:
        hour = local_time(now, person.zone).hour
        nudge = await schedules.set_next(work, Schedule(chat_id, NUDGE, hour, fired_at=now))
    time, city = times.hour(person.waking_hour(nudge.hour)), words.city(person.zone)
    return Toast(words.text("daily-will-remind", time=time, place=city), alert=True)


async def fire_card(work: UnitOfWork, card: Schedule) -> None:
    if (group := await profiles.group(work, card.chat_id)) is None:
        await schedules.remove(work, card.chat_id)
        return
    if await skips_if_late(work, card):
        return
    if card.fired_at is not None:
        last = dates.number_at(card.fired_at, group.zone)
        _, players = await rankings.leaders(work, group.chat_id, range(last, last + 2))
        if players or card.was_delivered:
            card = card.after(answered=players > 0)
    if not await gives_up(work, card, words_in(group.language), MOST_UNANSWERED):
        todays = await cards.for_today(work, group.chat_id, group.zone)
        await post_regular(work, card, Notice(Content(""), card=todays.id))
        await schedules.set_next(work, replace(card, fired_at=card.due_at))


async def fire_nudge(work: UnitOfWork, nudge: Schedule) -> None:
    person = await profiles.person(work, owner_of(nudge.chat_id))
    if await skips_if_late(work, nudge):
        return
    today, words = await calendar.of(work, person), words_for(person)
    if nudge.fired_at is not None:
        last = dates.number_at(nudge.fired_at, person.zone)
        answered = today.begun or await attempts.has_begun(work, person, last)
        if answered or nudge.was_delivered:
            nudge = nudge.after(answered=answered)
    if not await gives_up(work, nudge, words, MOST_UNANSWERED):
        if await _is_waiting(work, person, today):
            await post_regular(work, nudge, Notice(nudge_post(words, nudge, today.streak)))
        await schedules.set_next(work, replace(nudge, fired_at=nudge.due_at))


def nudge_post(words: Words, nudge: Schedule, streak: int) -> Content:
    keyboard = ((puzzles.play_button(words),), (off_button(words, nudge),))
    return Content(words.html("nudge", streak=streak), keyboard)


async def needs_a_nudge(work: UnitOfWork, chat_id: ChatId) -> bool:
    person = await profiles.person(work, owner_of(chat_id))
    return await _is_waiting(work, person, await calendar.of(work, person))


async def _is_waiting(work: UnitOfWork, person: Person, today: Calendar) -> bool:
    """Whether they have a puzzle to begin, or one that they left half done."""
    running = await finding.in_slot(work, Place(private_chat(person.user_id)), DAILY.slot)
    return not today.begun if running is None else running.game.phase is Phase.PAUSED
