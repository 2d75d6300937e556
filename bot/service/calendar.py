"""Local times and months. Moments here are by the system's clock."""

from datetime import UTC, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.game.waits import SECOND, Moment


def next_time(
    zone: str | None, hour: int, weekday: int | None, after: Moment, last: Moment | None = None
) -> Moment:
    """The next such hour, but never on the date of `last`. A skipped hour means the next one."""
    first = local_time(after, zone).date()
    if last is not None:
        first = max(first, local_time(last, zone).date() + timedelta(days=1))
    days = (first + timedelta(days=n) for n in count())
    moments = (
        round(datetime.combine(day, time(hour), ZoneInfo(zone or "UTC")).timestamp()) * SECOND
        for day in days
        if weekday in (None, day.weekday())
    )
    return next(Moment(at) for at in moments if at > after)


def end_of_month(month: str) -> Moment:
    """Months are UTC, and written as 2027-01."""
    later = datetime.fromisoformat(f"{month}-28T00:00+00:00") + timedelta(days=4)
    return Moment(round(later.replace(day=1).timestamp()) * SECOND)


def local_time(at: Moment, zone: str | None) -> datetime:
    return datetime.fromtimestamp(at / 1000, ZoneInfo(zone or "UTC"))


def month_of(at: Moment) -> str:
    return datetime.fromtimestamp(at / 1000, UTC).strftime("%Y-%m")
