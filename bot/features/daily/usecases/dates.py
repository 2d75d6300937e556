"""Converting between puzzle numbers, dates and times. Times are by the system clock."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.game.waits import HOUR, SECOND, Moment
from bot.service.calendar import local_time

_DAY_ZERO = date(2025, 12, 31)
_FIRST_ZONE_IS_AHEAD, _LAST_ZONE_IS_BEHIND = 14 * HOUR, 12 * HOUR


def number_of(day: date) -> int:
    return (day - _DAY_ZERO).days


def date_of(number: int) -> date:
    return _DAY_ZERO + timedelta(days=number)


def number_at(at: Moment, zone: str | None) -> int:
    return number_of(local_time(at, zone).date())


def begins(number: int, zone: str | None) -> Moment:
    midnight = datetime.combine(date_of(number), time(), ZoneInfo(zone or "UTC"))
    return Moment(round(midnight.timestamp()) * SECOND)


def over_everywhere(number: int) -> Moment:
    return begins(number + 1, None) + _LAST_ZONE_IS_BEHIND


def current_somewhere(at: Moment) -> range:
    earliest = number_at(at - _LAST_ZONE_IS_BEHIND, None)
    return range(earliest, number_at(at + _FIRST_ZONE_IS_AHEAD, None) + 1)
