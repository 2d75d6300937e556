"""/settings in a group, for its admins."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.feature import INSTALLED
from bot.chat.handlers.scheduled import plan_data
from bot.chat.handlers.settings import Setting, SettingsMenu
from bot.chat.screens import times
from bot.chat.screens.keyboards import ticked
from bot.chat.wording import LANGUAGES, Html, Words, paragraphs, words_in
from bot.features.settings.handlers import language_chooser, zone_chooser
from bot.features.settings.handlers.zones import find_zone
from bot.game.board import Size
from bot.game.state import BIG_TABLE_SEATS, RELAXED_PACE, SEATS, TARGETS
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.matches.match import PUBLIC
from bot.service.records import profiles, schedules
from bot.service.records.profiles import Group

_ROWS: dict[str, tuple[Any, ...]] = {
    "size": tuple(size.value for size in Size),
    "pace": (1, RELAXED_PACE),
    "target": TARGETS,
    "seats": (SEATS, BIG_TABLE_SEATS),
    "equal_turns": (False, True),
    "every_finder": (False, True),
    "admins_open": (False, True),
}
_CHOICES: dict[str, tuple[Any, ...]] = _ROWS | {"language": LANGUAGES}
_data = partial(menu_data, "group")


async def show(context: Context) -> Toast | None:
    """Text after the command is taken as a time zone."""
    if context.argument:
        return await schedules_page(context, "tz", context.argument)
    return await _open(context, "main")


async def change(context: Context, setting: str, choice: str) -> Toast | None:
    if setting == "page":
        return await _open(context, choice)
    group, work = context.group, context.work
    chosen = [value for value in _CHOICES.get(setting, ()) if str(value) == choice]
    if group is None or not chosen:
        return await context.refuse("toast-unknown-button")
    if not context.is_admin:
        return await context.refuse_rank("admins-only")
    changed = replace(group, **{setting: chosen[0]})
    if changed != group:
        await profiles.save_group(work, changed)
        await context.show(_menu(changed))
        for match in await finding.running_in(work, group.chat_id):
            if match.language != changed.language:
                match.language = changed.language
                tracking.redraw(match, PUBLIC)
        if changed.language != group.language:
            for feature in INSTALLED:
                await feature.language_changed(work, group.chat_id)
    elif setting == "language":
        await context.show(_menu(group))
    return Toast(words_in(changed.language).text("toast-saved"))


async def _open(context: Context, page: str) -> Toast | None:
    if context.group is None or page not in _PAGES:
        return await context.refuse("toast-unknown-button")
    if not context.is_admin:
        return await context.refuse_rank("admins-only")
    await context.show(_PAGES[page](context.group))
    return None


def _menu(group: Group) -> Content:
    words = words_in(group.language)
    keyboard = tuple(
        tuple(
            Button(
                ticked(_label(words, setting, value), value == getattr(group, setting)),
                _data(setting, value),
            )
            for value in values
        )
        for setting, values in _ROWS.items()
    )
    language = language_chooser.button(words, _data("page", "language"))
    plans = Button(words.text("button-plans"), plan_data())
    return Content(words.html("group-settings"), ((language, plans), *keyboard))


def _languages(group: Group) -> Content:
    words = words_in(group.language)
    back = Button(words.text("button-settings-back"), _data("page", "main"))
    return language_chooser.page(words, words.language, partial(_data, "language"), back)


_PAGES = {"main": _menu, "language": _languages}


def _label(words: Words, setting: str, value: Any) -> str:
    match setting:
        case "size":
            return words.text("button-size", size=value)
        case "pace":
            return words.text("button-pace-normal" if value == 1 else "button-pace-relaxed")
        case "target":
            return words.text("button-target", target=value)
        case "seats":
            return words.text("button-seats" if value == SEATS else "button-big-table", seats=value)
        case "every_finder":
            return words.text("button-every-finder" if value else "button-first-finder")
        case "admins_open":
            return words.text("button-admins-open" if value else "button-anyone-opens")
    return words.text("button-equal-turns" if value else "button-first-to-target")


async def schedules_page(context: Context, *path: str) -> Toast | None:
    if (group := context.group) is None:
        return await context.refuse("toast-unknown-button")
    if not context.is_admin:
        return await context.refuse_rank("admins-only")
    page = SettingsMenu(context, plan_data, partial(_saved, context))
    match path:
        case ():
            await _show_schedules(context)
        case ("tz", typed) if (found := find_zone(typed)) is not None:
            await profiles.save_group(context.work, group := replace(group, zone=found))
            await schedules.follow_group(context.work, group.chat_id)
            for setting in _settings().values():
                await setting.refresh(replace(context, group=group))
            return await _saved(context)
        case (name, *rest) if name in _settings():
            return await _settings()[name].choose(page, *rest)
        case _:
            return await zone_chooser.choose(page, "tz", *path)
    return None


def _settings() -> dict[str, Setting]:
    return {setting.name: setting for feature in INSTALLED for setting in feature.group_settings}


async def _saved(context: Context) -> Toast:
    group = await profiles.group(context.work, context.origin.place.chat_id)
    await _show_schedules(replace(context, group=group))
    return Toast(context.words.text("toast-saved"))


async def _show_schedules(context: Context) -> None:
    assert context.group is not None
    words, parts = context.words, [await it.summary(context) for it in _settings().values()]
    zone = times.city_now(words, context.group.zone, context.work.clock.real_now())
    text = paragraphs(words.html("plans", zone=zone), *(Html(part.text) for part in parts))
    keyboard = (
        (Button(words.text("button-zone"), plan_data("tz")),),
        *(row for part in parts for row in part.keyboard),
        (Button(words.text("button-settings-back"), menu_data("group", "page", "main")),),
    )
    await context.show(Content(text, keyboard))
