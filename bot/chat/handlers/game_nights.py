"""The page of a group's settings with its time zone, game night, daily card and champion."""

from dataclasses import replace

from bot.chat.content import Button, Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.time_chooser import HOURS, Chooser
from bot.chat.handlers.zones import REGIONS, find_zone
from bot.chat.notices import Notice, post
from bot.chat.screens import schedules as screens
from bot.chat.screens import times
from bot.chat.screens.schedules import plan_data
from bot.game.state import Mode
from bot.service.people import profiles
from bot.service.people.profiles import Group
from bot.service.schedules import store
from bot.service.schedules.store import Kind, Schedule

_MODES = (Mode.PARTY.value, Mode.LIVE.value)
_DAYS = {str(day): day for day in range(7)}


async def menu(context: Context, *path: str) -> Toast | None:
    if (group := context.group) is None:
        return await context.refuse("toast-unknown-button")
    if not context.is_admin:
        return await context.refuse_rank("admins-only")
    work, words, chooser = context.work, context.words, Chooser(context, plan_data, "tz")
    zone = times.city_now(words, group.zone, work.clock.real_now())
    match path:
        case ():
            await _show(context, group)
        case ("tz",):
            await chooser.ask_region()
        case ("region", region) if region in REGIONS:
            await chooser.ask_city(REGIONS[region])
        case ("tz", typed):
            if (found := find_zone(typed)) is None:
                return await chooser.offer_nearest(typed)
            return await _move(context, replace(group, zone=found))
        case (Kind.NIGHT,):
            modes = [
                Button(words.text("button-night-of", mode=m), plan_data(*path, m)) for m in _MODES
            ]
            await chooser.ask("ask-night-mode", modes, 2)
        case (Kind.NIGHT, mode) if mode in _MODES:
            days = [Button(words.weekday(day), plan_data(*path, day)) for day in _DAYS.values()]
            await chooser.ask("ask-weekday", days, 2)
        case (Kind.NIGHT, mode, day) if mode in _MODES and day in _DAYS:
            await chooser.ask("ask-hour", chooser.hours(*path), 4, zone=zone)
        case (Kind.NIGHT, mode, day, hour) if mode in _MODES and day in _DAYS and hour in HOURS:
            night = Schedule(group.chat_id, Kind.NIGHT, HOURS[hour], _DAYS[day], mode)
            return await _set(context, group, night)
        case (Kind.CARD,):
            await chooser.ask("ask-hour", chooser.hours(*path), 4, zone=zone)
        case (Kind.CARD, hour) if hour in HOURS:
            return await _set(context, group, Schedule(group.chat_id, Kind.CARD, HOURS[hour]))
        case (Kind.CHAMPION, "on"):
            await profiles.save_group(work, group := replace(group, announces_champion=True))
            return await _saved(context, group)
        case (Kind.NIGHT | Kind.CARD | Kind.CHAMPION as kind, "off"):
            return await _saved(context, await _turn_off(context, group, Kind(kind)))
        case (Kind.NIGHT | Kind.CHAMPION as kind, "stop"):
            await _turn_off(context, group, Kind(kind))
            return Toast(words.text("toast-turned-off"), alert=True)
        case _:
            return await context.refuse("toast-unknown-button")
    return None


async def _set(context: Context, group: Group, new: Schedule) -> Toast:
    """It will post in the topic where it was set."""
    place = context.origin.place
    new = replace(new, thread_id=place.topic, link=place.link)
    old = (await store.of_chat(context.work, group.chat_id)).get(new.kind)
    if old is not None:
        new = replace(new, fired_at=old.fired_at)
        if (old.subject, old.thread_id) == (new.subject, new.thread_id):
            new = replace(new, due_at=old.due_at, announced=old.announced)
    await _keep_our_word(context, old, await store.set_next(context.work, new))
    return await _saved(context, group)


async def _move(context: Context, group: Group) -> Toast:
    await profiles.save_group(context.work, group)
    for old in (await store.of_chat(context.work, group.chat_id)).values():
        await _keep_our_word(context, old, await store.set_next(context.work, old))
    return await _saved(context, group)


async def _turn_off(context: Context, group: Group, kind: Kind) -> Group:
    work = context.work
    if kind is Kind.CHAMPION:
        await profiles.save_group(work, group := replace(group, announces_champion=False))
    else:
        await _keep_our_word(context, (await store.of_chat(work, group.chat_id)).get(kind), None)
        await store.remove(work, group.chat_id, kind)
    return group


async def _keep_our_word(context: Context, old: Schedule | None, new: Schedule | None) -> None:
    """People who were told to come are told that it is off."""
    if old is not None and old.announced and not (new is not None and new.announced):
        notice = Notice(Content(context.words.html("night-called-off")), old.thread_id)
        await post(context.work, old.chat_id, notice, urgent=True)


async def _saved(context: Context, group: Group) -> Toast:
    await _show(context, group)
    return Toast(context.words.text("toast-saved"))


async def _show(context: Context, group: Group) -> None:
    plans, now = await store.of_chat(context.work, group.chat_id), context.work.clock.real_now()
    await context.show(screens.overview(context.words, group, plans, now))
