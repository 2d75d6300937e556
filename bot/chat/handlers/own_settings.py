"""/settings in private: language, time zone and quiet hours."""

from dataclasses import replace
from functools import partial

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Toast, in_rows
from bot.chat.handlers import language_chooser
from bot.chat.handlers.context import Context
from bot.chat.handlers.zones import REGIONS, find_zone, nearest_zones
from bot.chat.screens.keyboards import ticked
from bot.chat.wording import LANGUAGES, Words, words_for
from bot.game.waits import Moment
from bot.service.display import tracking
from bot.service.games import actions, finding, reminders
from bot.service.games.match import PUBLIC
from bot.service.games.submit import submit
from bot.service.people import profiles
from bot.service.people.profiles import Person

AUTOMATIC, OFF = "auto", "off"
_HOURS = {str(hour): hour for hour in range(24)}


async def show(context: Context) -> Toast | None:
    person, typed_zone = context.person, context.argument
    assert person is not None
    if not typed_zone:
        await context.show(_overview(person, context.work.clock.real_now()))
        return None
    if (zone := find_zone(typed_zone)) is not None:
        return await _save(context, replace(person, zone=zone))
    now = context.work.clock.real_now()
    if not (nearest := nearest_zones(typed_zone, now)):
        return await context.refuse("unknown-zone", zone=typed_zone[:40])
    await _ask(
        context, "ask-city", [_step(_city(context.words, z, now), "zone", z) for z in nearest], 2
    )
    return None


async def menu(context: Context, *path: str) -> Toast | None:
    person, words, now = context.person, context.words, context.work.clock.real_now()
    if person is None:
        return await context.refuse("toast-unknown-button")
    match path:
        case ():
            return await show(context)
        case ("language",):
            await context.show(_languages(person))
        case ("language", language) if language in (AUTOMATIC, *LANGUAGES):
            return await _save(
                context, replace(person, language=None if language == AUTOMATIC else language)
            )
        case ("zone",):
            regions = [_step(words.text("region", region=r), "region", r) for r in REGIONS]
            await _ask(context, "ask-region", [*regions, _step("UTC", "zone", "UTC")], 2)
        case ("region", region) if region in REGIONS:
            cities = [_step(_city(words, zone, now), "zone", zone) for zone in REGIONS[region]]
            await _ask(context, "ask-city", cities, 2)
        case ("zone", typed) if zone := find_zone(typed):
            return await _save(context, replace(person, zone=zone))
        case ("quiet",):
            hours = [_step(_clock(hour), "quiet", hour) for hour in _HOURS.values()]
            off = _step(words.text("button-no-quiet"), "quiet", OFF)
            await _ask(context, "ask-quiet-from", [*hours, off], 4)
        case ("quiet", choice) if choice == OFF:
            return await _save(context, replace(person, quiet_from=None, quiet_until=None))
        case ("quiet", start) if start in _HOURS:
            ends = [_step(_clock(h), "quiet", start, h) for h in _HOURS.values() if str(h) != start]
            await _ask(context, "ask-quiet-until", ends, 4)
        case ("quiet", start, end) if start in _HOURS and end in _HOURS and start != end:
            quiet = replace(person, quiet_from=_HOURS[start], quiet_until=_HOURS[end])
            return await _save(context, quiet)
        case _:
            return await context.refuse("toast-unknown-button")
    return None


async def _save(context: Context, person: Person) -> Toast:
    work, words = context.work, words_for(person)
    await profiles.save_person(work, person)
    for match in await finding.running_with(work, person.user_id):
        await submit(work, match, actions.QuietHoursChanged())
        if (audience := match.audience_in_private(person.user_id)) == PUBLIC:
            match.language = words.language
        tracking.redraw(match, audience)
    await context.show(_overview(person, work.clock.real_now()))
    return Toast(words.text("toast-saved"))


async def _ask(context: Context, key: str, choices: list[Button], width: int) -> None:
    back = _step(context.words.text("button-settings-back"))
    await context.say(key, (*in_rows(choices, width), (back,)))


def _overview(person: Person, now: Moment) -> Content:
    words = words_for(person)
    quiet = words.text("quiet-none")
    if person.quiet_from is not None and person.quiet_until is not None:
        quiet = f"{_clock(person.quiet_from)}–{_clock(person.quiet_until)}"
    language = language_chooser.door(words, menu_data("own", "language"))
    steps = (_step(words.text("button-zone"), "zone"), _step(words.text("button-quiet"), "quiet"))
    text = words.html("own-settings", zone=_city(words, person.zone, now), quiet=quiet)
    return Content(text, (steps, (language,)))


def _languages(person: Person) -> Content:
    words = words_for(person)
    automatic = ticked(words.text("button-language-auto"), person.language is None)
    return language_chooser.page(
        words,
        person.language,
        partial(menu_data, "own", "language"),
        _step(words.text("button-settings-back")),
        _step(automatic, "language", AUTOMATIC),
    )


def _step(label: str, *path: object) -> Button:
    return Button(label, menu_data("own", *path))


def _city(words: Words, zone: str | None, now: Moment) -> str:
    return f"{words.city(zone)} · {reminders.local_time(now, zone):%H:%M}"


def _clock(hour: int) -> str:
    return f"{hour:02}:00"
