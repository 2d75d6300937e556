"""/settings in private: language, time zone, quiet hours and the daily nudge."""

from dataclasses import replace
from functools import partial

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Toast
from bot.chat.handlers import language_chooser
from bot.chat.handlers.context import Context
from bot.chat.handlers.time_chooser import HOURS, Chooser
from bot.chat.handlers.zones import REGIONS, find_zone
from bot.chat.screens import times
from bot.chat.screens.keyboards import ticked
from bot.chat.wording import LANGUAGES, paragraphs, words_for
from bot.game.ids import private_chat
from bot.service.display import tracking
from bot.service.games import actions, finding, reminders
from bot.service.games.match import PUBLIC
from bot.service.games.submit import submit
from bot.service.people import profiles
from bot.service.people.profiles import Person
from bot.service.schedules import store
from bot.service.schedules.store import Kind, Schedule

AUTOMATIC, OFF = "auto", "off"
_data = partial(menu_data, "own")


async def show(context: Context) -> Toast | None:
    """What follows the command is a time zone."""
    return await menu(context, *(("zone", context.argument) if context.argument else ()))


async def menu(context: Context, *path: str) -> Toast | None:
    person, words, chooser = context.person, context.words, Chooser(context, _data, "zone")
    if person is None:
        return await context.refuse("toast-unknown-button")
    match path:
        case ():
            await _show(context, person)
        case ("language",):
            await context.show(_languages(person))
        case ("language", language) if language in (AUTOMATIC, *LANGUAGES):
            return await _save(
                context, replace(person, language=None if language == AUTOMATIC else language)
            )
        case ("zone",):
            await chooser.ask_region()
        case ("region", region) if region in REGIONS:
            await chooser.ask_city(REGIONS[region])
        case ("zone", typed):
            if (zone := find_zone(typed)) is None:
                return await chooser.offer_nearest(typed)
            return await _save(context, replace(person, zone=zone))
        case ("quiet",):
            off = Button(words.text("button-no-quiet"), _data("quiet", OFF))
            await chooser.ask("ask-quiet-from", [*chooser.hours(*path), off], 4)
        case ("quiet", choice) if choice == OFF:
            return await _save(context, replace(person, quiet_from=None, quiet_until=None))
        case ("quiet", start) if start in HOURS:
            ends = [hour for hour in HOURS.values() if hour != HOURS[start]]
            await chooser.ask("ask-quiet-until", chooser.hours(*path, among=ends), 4)
        case ("quiet", start, end) if start in HOURS and end in HOURS and start != end:
            quiet = replace(person, quiet_from=HOURS[start], quiet_until=HOURS[end])
            return await _save(context, quiet)
        case (Kind.NUDGE, *rest):
            return await _nudge(chooser, person, *rest)
        case _:
            return await context.refuse("toast-unknown-button")
    return None


async def _nudge(chooser: Chooser, person: Person, *path: str) -> Toast | None:
    context, chat_id = chooser.context, private_chat(person.user_id)
    work, words = context.work, context.words
    match path:
        case ():
            awake = [hour for hour in HOURS.values() if not reminders.is_quiet_hour(person, hour)]
            zone = times.city_now(words, person.zone, work.clock.real_now())
            await chooser.ask("ask-nudge", chooser.hours(Kind.NUDGE, among=awake), 4, zone=zone)
            return None
        case (hour,) if hour in HOURS:
            old = (await store.of_chat(work, chat_id)).get(Kind.NUDGE)
            last = None if old is None else old.fired_at
            await store.save(work, Schedule(chat_id, Kind.NUDGE, HOURS[hour], fired_at=last))
        case ("off",):
            await store.remove(work, chat_id, Kind.NUDGE)
        case ("stop",):
            await store.remove(work, chat_id, Kind.NUDGE)
            return Toast(words.text("toast-turned-off"), alert=True)
        case _:
            return await context.refuse("toast-unknown-button")
    return await _save(context, person)


async def _save(context: Context, person: Person) -> Toast:
    work, words = context.work, words_for(person)
    await profiles.save_person(work, person)
    for match in await finding.running_with(work, person.user_id):
        await submit(work, match, actions.QuietHoursChanged())
        if (audience := match.audience_in_private(person.user_id)) == PUBLIC:
            match.language = words.language
        tracking.redraw(match, audience)
    for nudge in (await store.of_chat(work, private_chat(person.user_id))).values():
        hour = person.quiet_until if reminders.is_quiet_hour(person, nudge.hour) else nudge.hour
        await store.set_next(work, replace(nudge, hour=hour or 0))
    await _show(context, person)
    return Toast(words.text("toast-saved"))


async def _show(context: Context, person: Person) -> None:
    words, work = words_for(person), context.work
    quiet = words.text("quiet-none")
    if person.quiet_from is not None and person.quiet_until is not None:
        quiet = f"{times.hour(person.quiet_from)}–{times.hour(person.quiet_until)}"
    nudge = (await store.of_chat(work, private_chat(person.user_id))).get(Kind.NUDGE)
    zone = times.city_now(words, person.zone, work.clock.real_now())
    text = paragraphs(
        words.html("own-settings", zone=zone, quiet=quiet),
        None if nudge is None else words.html("plan-nudge", time=times.hour(nudge.hour)),
    )
    off = [] if nudge is None else [Button(words.text("button-turn-off"), _data(Kind.NUDGE, OFF))]
    keyboard = (
        (
            Button(words.text("button-zone"), _data("zone")),
            Button(words.text("button-quiet"), _data("quiet")),
        ),
        (Button(words.text("button-nudge"), _data(Kind.NUDGE)), *off),
        (language_chooser.door(words, _data("language")),),
    )
    await context.show(Content(text, keyboard))


def _languages(person: Person) -> Content:
    words = words_for(person)
    automatic = ticked(words.text("button-language-auto"), person.language is None)
    return language_chooser.page(
        words,
        person.language,
        partial(_data, "language"),
        Button(words.text("button-settings-back"), _data()),
        Button(automatic, _data("language", AUTOMATIC)),
    )
