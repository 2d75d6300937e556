"""A streak that a release stored is never made worse by an upgrade."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.features.daily.usecases import calendar
from bot.service.records import profiles
from bot.service.unit_of_work import UnitOfWork
from migrations.runner import upgrade
from tests.support.clock import LoopClock
from tests.support.world import World

RELEASE = Path(__file__).with_name("format-2.db")
IWONA, HER_GROUP = 5000000002, -1004000000001
"""She has no time zone, and finished puzzle 380, of 15 January, from her Warsaw group's card."""


@pytest.mark.parametrize(
    ("zone", "more", "now", "expected"),
    [
        (None, {}, "16 23:30", (381, 1, 1)),
        (None, {378: 0, 379: 0}, "16 12:00", (381, 3, 3)),
        (None, {376: 0, 379: 2}, "16 12:00", (381, 3, 3)),
        (None, {375: 0, 376: 0, 377: 0}, "16 12:00", (381, 1, 3)),
        (None, {382: 0}, "16 13:00", (381, 1, 1)),
        ("America/Los_Angeles", {379: 0}, "17 07:00", (381, 2, 2)),
        ("Australia/Sydney", {378: 0}, "16 12:00", (381, 1, 1)),
    ],
    ids=["as frozen", "a run", "downtime", "a best", "a card ahead", "west", "a missed date"],
)
async def test_her_date_and_streaks_are_as_they_were(
    simulated_time, tmp_path, zone, more, now, expected
):
    """`more` adds finished puzzles to a copy before the upgrade, each with its excused dates."""
    copy = shutil.copy(RELEASE, tmp_path)
    with closing(sqlite3.connect(copy)) as database, database:
        database.execute("UPDATE people SET zone = ? WHERE user_id = ?", (zone, IWONA))
        database.executemany(
            "INSERT INTO puzzle_attempts SELECT user_id, ?, score, ms, marks, ?"
            f" FROM puzzle_attempts WHERE user_id = {IWONA} AND number = 380",
            more.items(),
        )
    clock = LoopClock(datetime.fromisoformat(f"2027-01-{now}").replace(tzinfo=UTC))

    async with World(f"sqlite:///{copy}", clock) as world:
        await upgrade(world.engine)
        async with world.connection() as connection:
            work = UnitOfWork(connection, clock, world.rng, (), None)
            hers = await calendar.of(work, await profiles.person(work, IWONA))
            await profiles.save_person(
                work, replace(await profiles.person(work, IWONA), played_from=HER_GROUP)
            )
            in_warsaw = await calendar.of(work, await profiles.person(work, IWONA))

    assert (hers.today, hers.streak, hers.best_streak) == expected
    assert in_warsaw.streak >= hers.streak and in_warsaw.best_streak >= hers.best_streak
