"""The pages of time zones, which a group's settings and a person's share."""

from collections.abc import Iterable

from bot.chat.content import Button, Toast
from bot.chat.handlers.settings import SettingsMenu
from bot.chat.screens import times
from bot.features.settings.handlers.zones import REGIONS, nearest_zones


async def ask_region(menu: SettingsMenu, step: str) -> None:
    words = menu.context.words
    regions = [Button(words.text("region", region=r), menu.data("region", r)) for r in REGIONS]
    await menu.ask("ask-region", [*regions, Button("UTC", menu.data(step, "UTC"))], 2)


async def ask_city(menu: SettingsMenu, step: str, zones: Iterable[str]) -> None:
    words, now = menu.context.words, menu.context.work.clock.real_now()
    cities = [Button(times.city_now(words, z, now), menu.data(step, z)) for z in zones]
    await menu.ask("ask-city", cities, 2)


async def offer_nearest(menu: SettingsMenu, step: str, typed: str) -> Toast | None:
    if not (nearest := nearest_zones(typed, menu.context.work.clock.real_now())):
        return await menu.context.refuse("unknown-zone", zone=typed[:40])
    await ask_city(menu, step, nearest)
    return None
