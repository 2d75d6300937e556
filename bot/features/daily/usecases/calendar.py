"""A person's calendar: which puzzle is today's for them, and their streak.

Both are worked out from their attempts and their present time zone. So a change of zone stores
nothing, and changing it back undoes whatever it did.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from bot.features.daily.usecases import dates
from bot.game.waits import MINUTE, Moment
from bot.service.records.profiles import Person
from bot.service.unit_of_work import UnitOfWork
from db import puzzles, uptime

SPOILS_A_DATE = 10 * MINUTE
"""This much downtime spoils a date, and so does any downtime this close to its end."""
BETWEEN_JOURNEYS = 7
"""Travel excuses one gap in this many dates, so that changing zone is no way to take days off."""


@dataclass(frozen=True, slots=True)
class Attempt:
    number: int
    zone: str | None
    begun_at: Moment
    excused: int = 0
    """How many dates just before it were spoilt by our downtime."""
    finished: bool = True


@dataclass(frozen=True, slots=True)
class Calendar:
    today: int
    """The number of the puzzle that /daily, every card and the nudge lead to."""
    next_puzzle: int
    """The first puzzle, from today's on, that they have not begun."""
    streak: int
    best_streak: int

    @property
    def begun(self) -> bool:
        return self.next_puzzle != self.today


async def of(work: UnitOfWork, person: Person) -> Calendar:
    attempts = [
        Attempt(
            row.number,
            row.zone,
            # An attempt with no stored time counts as begun at the end of its date.
            row.begun_at or Moment(dates.begins(row.number + 1, row.zone) - 1),
            row.excused or 0,
            row.finished,
        )
        for row in await puzzles.history(work.connection, person.user_id)
    ]
    now = work.clock.real_now()
    spoilt = await spoilt_before(work, dates.number_at(now, person.zone), person.zone)
    return calendar_at(now, person.zone, attempts, spoilt)


def calendar_at(
    now: Moment, zone: str | None, attempts: Sequence[Attempt], spoilt: int = 0
) -> Calendar:
    """`attempts` are in order of date. `spoilt` counts our downtime's dates just before today."""
    today = dates.number_at(now, zone)
    chain = [attempt for attempt in attempts if attempt.finished]
    if not chain or chain[-1].number < today:
        # The streak is alive if today's puzzle would continue it.
        begun_at = next((it.begun_at for it in attempts if it.number == today), now)
        chain.append(Attempt(today, zone, begun_at, spoilt, finished=False))

    streak, best, last_journey = 0, 0, None
    for index, attempt in enumerate(chain):
        before = chain[index - 1]
        if index and attempt.number - before.number - 1 > attempt.excused:
            # People often change their zone only after they have played in the new place.
            next_zone = chain[index + 1].zone if index + 1 < len(chain) else zone
            too_soon = last_journey is not None and attempt.number - last_journey < BETWEEN_JOURNEYS
            if too_soon or not _skipped_by_travel(before, attempt, next_zone):
                streak = 0
            else:
                last_journey = attempt.number
                if before.number < today < attempt.number:
                    # A date that has been excused does not come back.
                    today = attempt.number
        streak += attempt.finished
        best = max(best, streak)

    begun = {attempt.number for attempt in attempts}
    return Calendar(today, next(n for n in count(today) if n not in begun), streak, best)


def _skipped_by_travel(before: Attempt, after: Attempt, next_zone: str | None) -> bool:
    """Whether no day was missed between two attempts, by the clock of a place where they were."""
    return any(
        dates.number_at(after.begun_at, zone) - dates.number_at(before.begun_at, zone) - 1
        <= after.excused
        for zone in {before.zone, after.zone, next_zone}
    )


async def spoilt_before(work: UnitOfWork, number: int, zone: str | None) -> int:
    """Count the consecutive dates just before this one that our downtime spoilt in that zone."""
    downtimes = await uptime.downtimes(work.connection)

    def down_between(start: int, end: int) -> int:
        return sum(max(0, min(end, ended) - max(start, began)) for began, ended in downtimes)

    def is_spoilt(day: int) -> bool:
        start, end = dates.begins(day, zone), dates.begins(day + 1, zone)
        at_the_last = down_between(end - SPOILS_A_DATE, end) > 0
        return at_the_last or down_between(start, end) >= SPOILS_A_DATE

    spoilt = 0
    while is_spoilt(number - spoilt - 1):
        spoilt += 1
    return spoilt
