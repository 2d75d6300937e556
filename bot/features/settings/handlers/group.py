"""/settings in a group, for its admins."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.scheduled import plan_data
from bot.chat.screens.keyboards import ticked
from bot.chat.wording import LANGUAGES, Words, words_in
from bot.features.settings.handlers import language_chooser, schedules
from bot.game.state import BIG_TABLE_SEATS, RELAXED_PACE, SEATS, TARGETS
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.matches.match import PUBLIC
from bot.service.records import profiles
from bot.service.records.profiles import Group

_ROWS: dict[str, tuple[Any, ...]] = {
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
    """What follows the command is a time zone."""
    if context.argument:
        return await schedules.menu(context, "tz", context.argument)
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
