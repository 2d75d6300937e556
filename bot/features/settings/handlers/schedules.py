"""The page of a group's settings with its time zone, and whatever the features schedule there."""

from dataclasses import replace
from functools import partial

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.feature import INSTALLED
from bot.chat.handlers.scheduled import plan_data
from bot.chat.handlers.settings import Setting, SettingsMenu
from bot.chat.screens import times
from bot.chat.wording import Html, paragraphs
from bot.features.settings.handlers import zone_chooser
from bot.features.settings.handlers.zones import REGIONS, find_zone
from bot.service.records import profiles


async def menu(context: Context, *path: str) -> Toast | None:
    if (group := context.group) is None:
        return await context.refuse("toast-unknown-button")
    if not context.is_admin:
        return await context.refuse_rank("admins-only")
    page = SettingsMenu(context, plan_data, partial(_saved, context))
    match path:
        case ():
            await _show(context)
        case ("tz",):
            await zone_chooser.ask_region(page, "tz")
        case ("region", region) if region in REGIONS:
            await zone_chooser.ask_city(page, "tz", REGIONS[region])
        case ("tz", typed):
            if (found := find_zone(typed)) is None:
                return await zone_chooser.offer_nearest(page, "tz", typed)
            await profiles.save_group(context.work, group := replace(group, zone=found))
            for setting in _settings().values():
                await setting.refresh(replace(context, group=group))
            return await _saved(context)
        case (name, *rest) if name in _settings():
            return await _settings()[name].choose(page, *rest)
        case _:
            return await context.refuse("toast-unknown-button")
    return None


def _settings() -> dict[str, Setting]:
    return {setting.name: setting for feature in INSTALLED for setting in feature.group_settings}


async def _saved(context: Context) -> Toast:
    group = await profiles.group(context.work, context.origin.place.chat_id)
    await _show(replace(context, group=group))
    return Toast(context.words.text("toast-saved"))


async def _show(context: Context) -> None:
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
