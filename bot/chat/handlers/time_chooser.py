"""The pages of zones and hours, which a group's settings and a person's share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.chat.content import Button, Toast, in_rows
from bot.chat.handlers.context import Context
from bot.chat.handlers.zones import REGIONS, nearest_zones
from bot.chat.screens import times
from bot.chat.wording import Argument

HOURS = {str(hour): hour for hour in range(24)}


@dataclass(frozen=True, slots=True)
class Chooser:
    context: Context
    data: Callable[..., str]
    """The button data of a path through the menu. The empty path is its first page."""
    zone_step: str

    async def ask(self, key: str, choices: list[Button], width: int, **arguments: Argument) -> None:
        back = Button(self.context.words.text("button-settings-back"), self.data())
        await self.context.say(key, (*in_rows(choices, width), (back,)), **arguments)

    async def ask_region(self) -> None:
        words = self.context.words
        regions = [Button(words.text("region", region=r), self.data("region", r)) for r in REGIONS]
        await self.ask("ask-region", [*regions, Button("UTC", self.data(self.zone_step, "UTC"))], 2)

    async def ask_city(self, zones: Iterable[str]) -> None:
        words, now = self.context.words, self.context.work.clock.real_now()
        cities = [
            Button(times.city_now(words, z, now), self.data(self.zone_step, z)) for z in zones
        ]
        await self.ask("ask-city", cities, 2)

    async def offer_nearest(self, typed: str) -> Toast | None:
        if not (nearest := nearest_zones(typed, self.context.work.clock.real_now())):
            return await self.context.refuse("unknown-zone", zone=typed[:40])
        await self.ask_city(nearest)
        return None

    def hours(self, *path: object, among: Iterable[int] = HOURS.values()) -> list[Button]:
        return [Button(times.hour(hour), self.data(*path, hour)) for hour in among]
