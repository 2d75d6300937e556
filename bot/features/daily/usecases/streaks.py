"""Streaks of finished puzzles. A date spoilt by our downtime neither counts nor breaks one."""

from dataclasses import dataclass

from bot.features.daily.usecases import dates
from bot.game.waits import MINUTE
from bot.service.records.profiles import Person
from bot.service.unit_of_work import UnitOfWork
from db import puzzles, uptime

SPOILS_A_DATE = 10 * MINUTE
"""This much downtime spoils a date, and so does any downtime this close to its end."""


@dataclass(frozen=True, slots=True)
class Streak:
    now: int = 0
    best: int = 0


async def of(work: UnitOfWork, person: Person) -> Streak:
    """A streak lasts until a whole date passes unplayed in the person's time zone."""
    run, best, last = 0, 0, None
    for number, excused in await puzzles.finished_numbers(work.connection, person.user_id):
        run = run + 1 if last is not None and number - last - 1 <= excused else 1
        best, last = max(best, run), number
    today = dates.number_at(work.clock.real_now(), person.zone)
    if last is None or (missed := today - last - 1) <= 0:
        return Streak(run, best)
    return Streak(run if missed <= await excused_before(work, today, person.zone) else 0, best)


async def excused_before(work: UnitOfWork, number: int, zone: str | None) -> int:
    """Count the consecutive dates just before this one that our downtime spoilt in that zone."""
    downtimes = await uptime.downtimes(work.connection)

    def down_between(start: int, end: int) -> int:
        return sum(max(0, min(end, ended) - max(start, began)) for began, ended in downtimes)

    def is_spoilt(day: int) -> bool:
        start, end = dates.begins(day, zone), dates.begins(day + 1, zone)
        at_the_last = down_between(end - SPOILS_A_DATE, end) > 0
        return at_the_last or down_between(start, end) >= SPOILS_A_DATE

    excused = 0
    while is_spoilt(number - excused - 1):
        excused += 1
    return excused
