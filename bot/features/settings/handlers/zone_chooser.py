"""The pages of time zones, which a group's settings and a person's share."""

from collections.abc import Sequence

from bot.chat.content import Button, Toast
from bot.chat.handlers.settings import SettingsMenu
from bot.chat.names import LONGEST_TITLE, shown
from bot.chat.screens import times
from bot.features.settings.handlers.zones import REGIONS, possible_zones


async def choose(menu: SettingsMenu, step: str, *path: str) -> Toast | None:
    """Show the regions, a region's cities, or the zones that typed text could mean."""
    words, now = menu.context.words, menu.context.work.clock.real_now()
    zones: Sequence[str]
    match path:
        case (first,) if first == step:
            areas = [
                Button(words.text("region", region=r), menu.data("region", r)) for r in REGIONS
            ]
            await menu.ask("ask-region", [*areas, Button("UTC", menu.data(step, "UTC"))], 2)
            return None
        case ("region", region) if region in REGIONS:
            zones = REGIONS[region]
        case (first, typed) if first == step:
            if not (zones := possible_zones(typed, now)):
                return await menu.context.refuse("unknown-zone", zone=shown(typed, LONGEST_TITLE))
        case _:
            return await menu.context.refuse("toast-unknown-button")
    cities = [Button(times.city_now(words, z, now), menu.data(step, z)) for z in zones]
    await menu.ask("ask-city", cities, 2)
    return None
