"""A group's rankings, a person's totals, and streaks, which our own downtime never breaks."""

from dataclasses import dataclass

from bot.features.daily.usecases import dates
from bot.game.ids import ChatId, UserId
from bot.game.waits import MINUTE
from bot.service.records.profiles import Person
from bot.service.unit_of_work import UnitOfWork
from db import puzzles, uptime

LEADERS = 10
SPOILS_A_DATE = 10 * MINUTE
"""This much downtime spoils a date, and so does any downtime this close to its end."""


@dataclass(frozen=True, slots=True)
class Entry:
    place: int
    user_id: UserId
    name: str | None
    score: int
    ms: int
    played: int


@dataclass(frozen=True, slots=True)
class Totals:
    played: int
    points: int
    best: int
    latest: int
    """The number of the last puzzle that they finished."""


async def leaders(
    work: UnitOfWork, chat_id: ChatId, numbers: range, asker: UserId | None = None
) -> tuple[list[Entry], int]:
    """Sum those puzzles. Return the leaders, then the asker, and the number of players."""
    rows = await puzzles.leaders(work.connection, chat_id, numbers[0], numbers[-1], LEADERS, asker)
    entries = [Entry(r.place, r.user_id, r.name, int(r.score), int(r.ms), r.played) for r in rows]
    return entries, rows[0].total if rows else 0


async def anybody_played(work: UnitOfWork, chat_id: ChatId) -> bool:
    return await puzzles.anybody_played(work.connection, chat_id)


async def totals(work: UnitOfWork, user_id: UserId) -> Totals | None:
    played, points, best, latest = await puzzles.totals(work.connection, user_id)
    return Totals(played, points, best, latest) if played else None


async def groups_of(work: UnitOfWork, user_id: UserId) -> dict[ChatId, str | None]:
    """Return the groups in which this person's puzzles count, with their titles."""
    groups = await puzzles.groups_of(work.connection, user_id)
    return {ChatId(chat_id): title for chat_id, title in groups}


@dataclass(frozen=True, slots=True)
class Streak:
    now: int = 0
    best: int = 0


async def streak_of(work: UnitOfWork, person: Person) -> Streak:
    """A streak ends when a date passes unplayed. One that our downtime spoilt is skipped."""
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
