"""The time zones on offer. Any other can be typed: /settings America/Boise."""

from functools import cache
from zoneinfo import available_timezones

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


def find_zone(typed: str) -> str | None:
    """By its full name or its city, in any case."""
    return _by_name().get(typed.strip().replace(" ", "_").lower())


@cache
def _by_name() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone and "Etc/" not in zone)
    by_city = {zone.rpartition("/")[2].lower(): zone for zone in zones}
    return by_city | {zone.lower(): zone for zone in zones} | {"utc": "UTC"}
