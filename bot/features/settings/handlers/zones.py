"""Choosing a time zone. One that is not on offer can be typed: /settings America/Boise."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import timedelta
from difflib import get_close_matches
from functools import cache
from zoneinfo import available_timezones

from babel.dates import get_timezone_location

from bot.chat.content import Button, Toast
from bot.chat.handlers.settings import SettingsMenu
from bot.chat.screens import times
from bot.chat.wording import LANGUAGES
from bot.chat.wording.languages import base_of
from bot.game.waits import DAY, Moment
from bot.service.calendar import local_time

_CITIES = {
    "europe": "Atlantic/Azores Atlantic/Reykjavik Europe/Lisbon Europe/Dublin Europe/London "
    "Europe/Madrid Europe/Paris Europe/Berlin Europe/Rome Europe/Warsaw Europe/Helsinki "
    "Europe/Athens Europe/Kyiv Europe/Istanbul Europe/Moscow",
    "americas": "America/Anchorage America/Los_Angeles America/Phoenix America/Denver "
    "America/Mexico_City America/Chicago America/Bogota America/New_York America/Caracas "
    "America/Halifax America/Santiago America/St_Johns America/Sao_Paulo "
    "America/Argentina/Buenos_Aires America/Nuuk",
    "asia": "Asia/Jerusalem Asia/Riyadh Asia/Tehran Asia/Dubai Asia/Kabul Asia/Karachi "
    "Asia/Tashkent Asia/Kolkata Asia/Kathmandu Asia/Dhaka Asia/Yangon Asia/Bangkok Asia/Jakarta "
    "Asia/Singapore Asia/Shanghai Asia/Manila Asia/Seoul Asia/Tokyo",
    "africa": "Africa/Accra Africa/Casablanca Africa/Lagos Africa/Cairo Africa/Johannesburg "
    "Africa/Nairobi",
    "oceania": "Australia/Perth Australia/Darwin Australia/Adelaide Australia/Brisbane "
    "Australia/Sydney Pacific/Noumea Pacific/Fiji Pacific/Auckland Pacific/Honolulu",
}
REGIONS = {region: tuple(zones.split()) for region, zones in _CITIES.items()}


MOST_OFFERED = 6
_OFFSET = re.compile(r"(?:utc|gmt)?([+−-])(\d{1,2})(?::?([0-5]\d))?")


async def choose(menu: SettingsMenu, step: str, *path: str) -> Toast | None:
    """Show the regions, a region's cities, or the zones nearest to one that was not found."""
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
            if not (zones := nearest_zones(typed, now)):
                return await menu.context.refuse("unknown-zone", zone=typed[:40])
        case _:
            return await menu.context.refuse("toast-unknown-button")
    cities = [Button(times.city_now(words, z, now), menu.data(step, z)) for z in zones]
    await menu.ask("ask-city", cities, 2)
    return None


def find_zone(typed: str) -> str | None:
    """Find a zone by its full name, or by its city in any of our languages, ignoring case."""
    return _by_name().get(_plain(typed))


def nearest_zones(typed: str, now: Moment) -> list[str]:
    """Suggest zones to choose from. An offset or abbreviation does not fix daylight saving."""
    plain, offered = _plain(typed), [zone for zones in REGIONS.values() for zone in zones]
    if found := _OFFSET.fullmatch(plain):
        minutes = (int(found[2]) * 60 + int(found[3] or 0)) * (1 if found[1] == "+" else -1)
        off_by = {zone: abs(_offset(zone, now) - minutes) for zone in offered}
        zones = [zone for zone in offered if off_by[zone] == min(off_by.values())]
    else:
        seasons = (now, now + 182 * DAY)
        zones = [
            z
            for z in offered
            if any(_plain(local_time(at, z).tzname() or "") == plain for at in seasons)
        ]
        zones = zones or [
            _by_name()[name] for name in get_close_matches(plain, _by_name(), cutoff=0.7)
        ]
    return list(dict.fromkeys(zones))[:MOST_OFFERED]


def _offset(zone: str, at: Moment) -> int:
    return (local_time(at, zone).utcoffset() or timedelta()) // timedelta(minutes=1)


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text[:64].casefold())
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in " _")


@cache
def _by_name() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone and "Etc/" not in zone)
    offered = [zone for region in REGIONS.values() for zone in region]
    names = [pair for language in LANGUAGES for pair in _cities(language, offered)]
    names += [(zone.rpartition("/")[2], zone) for zone in zones] + [(zone, zone) for zone in zones]
    return {_plain(name): zone for name, zone in names} | {"utc": "UTC", "gmt": "UTC"}


def _cities(language: str, zones: list[str]) -> list[tuple[str, str]]:
    locale = base_of(language)
    return [(get_timezone_location(zone, locale, return_city=True), zone) for zone in zones]
