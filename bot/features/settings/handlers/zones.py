"""The time zones on offer, and those that a typed place, offset or abbreviation leads to."""

import re
import unicodedata
from datetime import timedelta

from bot.chat.spelling import loosely
from bot.features.settings.handlers.places import zones_at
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
# No page lists these. They keep the offsets and abbreviations that no listed city has.
_UNLISTED = (
    "Pacific/Pago_Pago Pacific/Marquesas Pacific/Gambier Pacific/Pitcairn America/Noronha "
    "Atlantic/Cape_Verde Australia/Eucla Australia/Lord_Howe Pacific/Chatham Pacific/Tongatapu "
    "Pacific/Kiritimati Asia/Makassar Asia/Jayapura Africa/Maputo"
)
CANDIDATES = tuple(" ".join([*_CITIES.values(), _UNLISTED]).split())

# Russians count their zones from Moscow's.
_HOURS_AHEAD = {"utc": 0, "gmt": 0, "msk": 3, "мск": 3}
_OFFSET = re.compile(
    rf"(?P<base>{'|'.join(_HOURS_AHEAD)})?(?P<sign>[+-])?"
    r"(?P<hours>\d\d??)(?:[:.,٫h]?(?P<minutes>[0-5]\d)|[.,٫](?P<fraction>\d\d?))?h?"
    # On a right-to-left keyboard the sign is often typed last, so that it appears on the left.
    r"(?(sign)|(?P<last_sign>[+-])?)"
)
_DASHES = re.compile("[−‐‑–—]")
_PADDING = re.compile(r"[\s()\u200e\u200f]|[.!]$")


def find_zone(typed: str) -> str | None:
    """Return the zone of a place that has only one."""
    zones = zones_at(typed)
    return zones[0] if len(zones) == 1 else None


def possible_zones(typed: str, now: Moment) -> list[str]:
    """An offset or an abbreviation says nothing of daylight saving, so it leads to a choice."""
    seasons = (now, now + 182 * DAY)
    if (offset := _offset_in(typed)) is not None:
        by_season = (
            [zone for zone in CANDIDATES if local_time(at, zone).utcoffset() == offset]
            for at in seasons
        )
        return next(filter(None, by_season), [])
    return zones_at(typed) or _in_country(typed, now) or _abbreviated(typed, seasons)


def _offset_in(typed: str) -> timedelta | None:
    text = _PADDING.sub("", _DASHES.sub("-", unicodedata.normalize("NFKC", typed))).lower()
    text = "".join(str(unicodedata.decimal(character, character)) for character in text)
    if not (found := _OFFSET.fullmatch(text)):
        return None
    hours = float(f"{found['hours']}.{found['fraction'] or 0}")
    offset = timedelta(hours=hours, minutes=int(found["minutes"] or 0))
    sign = -1 if "-" in (found["sign"], found["last_sign"]) else 1
    return timedelta(hours=_HOURS_AHEAD[found["base"] or "utc"]) + sign * offset


def _in_country(typed: str, now: Moment) -> list[str]:
    """Such as "Córdoba, Spain"."""
    city, _, country = typed.replace("،", ",").partition(",")
    offsets = {local_time(now, zone).utcoffset() for zone in zones_at(country)}
    return [zone for zone in zones_at(city) if local_time(now, zone).utcoffset() in offsets]


def _abbreviated(typed: str, seasons: tuple[Moment, Moment]) -> list[str]:
    wanted = loosely(typed).upper()
    return [
        zone
        for zone in CANDIDATES
        if any((local_time(at, zone).tzname() or "").upper() == wanted for at in seasons)
    ]
