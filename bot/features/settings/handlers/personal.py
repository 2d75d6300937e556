"""/settings in private: what every person has, and whatever the features add."""

from dataclasses import replace
from functools import partial

from bot.chat.content import Button, Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.feature import INSTALLED
from bot.chat.handlers.scheduled import own_data
from bot.chat.handlers.settings import HOURS, Setting, SettingsMenu
from bot.chat.screens import times
from bot.chat.screens.keyboards import ticked
from bot.chat.wording import LANGUAGES, Html, paragraphs, words_for
from bot.features.settings.handlers import language_chooser, zone_chooser
from bot.features.settings.handlers.zones import find_zone
from bot.service.display import tracking
from bot.service.games import actions, finding
from bot.service.games.submit import submit
from bot.service.matches.match import PUBLIC
from bot.service.records import profiles
from bot.service.records.profiles import Person

AUTOMATIC, ON, OFF = "auto", "on", "off"


async def show(context: Context) -> Toast | None:
    """Text after the command is taken as a time zone."""
    return await menu(context, *(("zone", context.argument) if context.argument else ()))


async def menu(context: Context, *path: str) -> Toast | None:
    if (person := context.person) is None:
        return await context.refuse("toast-unknown-button")
    words, page = context.words, SettingsMenu(context, own_data, partial(_saved, context))
    match path:
        case ():
            await _show(context)
        case ("language",):
            await context.show(_languages(person))
        case ("language", language) if language in (AUTOMATIC, *LANGUAGES):
            return await _save(
                context, replace(person, language=None if language == AUTOMATIC else language)
            )
        case ("zone", typed) if (zone := find_zone(typed)) is not None:
            return await _save(context, replace(person, own_zone=zone))
        case ("quiet",):
            off = Button(words.text("button-no-quiet"), own_data("quiet", OFF))
            await page.ask("ask-quiet-from", [*page.hours(*path), off], 4)
        case ("quiet", choice) if choice == OFF:
            return await _save(context, replace(person, quiet_from=None, quiet_until=None))
        case ("quiet", start) if start in HOURS:
            ends = [hour for hour in HOURS.values() if hour != HOURS[start]]
            await page.ask("ask-quiet-until", page.hours(*path, among=ends), 4)
        case ("quiet", start, end) if start in HOURS and end in HOURS and start != end:
            quiet = replace(person, quiet_from=HOURS[start], quiet_until=HOURS[end])
            return await _save(context, quiet)
        case ("words", choice) if choice in (ON, OFF):
            return await _save(context, replace(person, boards_in_words=choice == ON))
        case (name, *rest) if name in _settings():
            return await _settings()[name].choose(page, *rest)
        case _:
            return await zone_chooser.choose(page, "zone", *path)
    return None


async def _save(context: Context, person: Person) -> Toast:
    work, words = context.work, words_for(person)
    await profiles.save_person(work, person)
    for match in await finding.running_with(work, person.user_id):
        await submit(work, match, actions.QuietHoursChanged())
        if (audience := match.audience_in_private(person.user_id)) == PUBLIC:
            match.language = words.language
        tracking.redraw(match, audience)
    context = replace(context, person=person)
    for setting in _settings().values():
        await setting.refresh(context)
    return await _saved(context)


def _settings() -> dict[str, Setting]:
    return {it.name: it for feature in INSTALLED for it in feature.personal_settings}


async def _saved(context: Context) -> Toast:
    await _show(context)
    return Toast(context.words.text("toast-saved"))


async def _show(context: Context) -> None:
    words, work, person = context.words, context.work, context.person
    assert person is not None
    quiet = words.text("quiet-none")
    if person.quiet_from is not None and person.quiet_until is not None:
        quiet = f"{times.hour(person.quiet_from)}–{times.hour(person.quiet_until)}"
    parts = [await setting.summary(context) for setting in _settings().values()]
    zone = times.city_now(words, person.zone, work.clock.real_now())
    text = paragraphs(
        words.html("own-settings", zone=zone, quiet=quiet),
        *(Html(part.text) for part in parts),
        words.html("words-are-on" if person.boards_in_words else "words-are-off"),
    )
    in_words = Button(
        ticked(words.text("button-words"), person.boards_in_words),
        own_data("words", OFF if person.boards_in_words else ON),
    )
    keyboard = (
        (
            Button(words.text("button-zone"), own_data("zone")),
            Button(words.text("button-quiet"), own_data("quiet")),
        ),
        *(row for part in parts for row in part.keyboard),
        (in_words,),
        (language_chooser.button(words, own_data("language")),),
    )
    await context.show(Content(text, keyboard))


def _languages(person: Person) -> Content:
    words = words_for(person)
    automatic = ticked(words.text("button-language-auto"), person.language is None)
    return language_chooser.page(
        words,
        person.language,
        partial(own_data, "language"),
        Button(words.text("button-settings-back"), own_data()),
        Button(automatic, own_data("language", AUTOMATIC)),
    )
