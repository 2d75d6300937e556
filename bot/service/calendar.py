"""Local times and months. Moments here are by the system's clock."""

from datetime import date, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.game.waits import SECOND, Moment


def next_time(
    zone: str | None, hour: int, weekday: int | None, after: Moment, last: Moment | None = None
) -> Moment:
    """The next such hour, but never on the date of `last`."""
    first = local_time(after, zone).date()
    if last is not None:
        first = max(first, local_time(last, zone).date() + timedelta(days=1))
    days = (first + timedelta(days=n) for n in count())
    moments = (moment_of(day, hour, zone) for day in days if weekday in (None, day.weekday()))
    return next(at for at in moments if at > after)


def moment_of(day: date, hour: int, zone: str | None) -> Moment:
    """An hour that the clocks skip means the next one, or the one before if the date ends there."""
    local = datetime.combine(day, time(hour), ZoneInfo(zone or "UTC"))
    if datetime.fromtimestamp(local.timestamp(), local.tzinfo).date() != day:
        local = local.replace(fold=1)
    return Moment(round(local.timestamp()) * SECOND)


def end_of_month(month: str, zone: str | None) -> Moment:
    later = date.fromisoformat(f"{month}-28") + timedelta(days=4)
    return moment_of(later.replace(day=1), 0, zone)


def month_after(month: str) -> str:
    return month_of(end_of_month(month, None), None)


def start_of_day(at: Moment, zone: str | None) -> Moment:
    return moment_of(local_time(at, zone).date(), 0, zone)


def local_time(at: Moment, zone: str | None) -> datetime:
    return datetime.fromtimestamp(at / 1000, ZoneInfo(zone or "UTC"))


def month_of(at: Moment, zone: str | None) -> str:
    """A month is written as 2027-01."""
    return f"{local_time(at, zone):%Y-%m}"
