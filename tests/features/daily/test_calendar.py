"""Seeded people play for weeks, across time zones, journeys and changes of the clocks."""

from bisect import insort
from datetime import datetime, timedelta
from itertools import pairwise
from random import Random

import pytest

from bot.features.daily.usecases import dates
from bot.features.daily.usecases.calendar import BETWEEN_JOURNEYS, Attempt, calendar_at
from bot.game.waits import DAY, HOUR, MINUTE
from bot.service.calendar import local_time, next_time

ZONES = [
    None,
    "America/Havana",
    "America/Los_Angeles",
    "America/Nuuk",
    "America/Santiago",
    "Asia/Kathmandu",
    "Australia/Lord_Howe",
    "Australia/Sydney",
    "Europe/Warsaw",
    "Pacific/Chatham",
    "Pacific/Kiritimati",
    "Pacific/Pago_Pago",
]
SEASONS = [datetime.fromisoformat(f"2027-{day}T00:00Z") for day in ("03-10", "10-10")]
"""The clocks of most of those zones change within four weeks of each."""
seeded = pytest.mark.parametrize("seed", range(4))


class Person:
    def __init__(self, rng):
        self.rng, self.zone, self.attempts = rng, rng.choice(ZONES), []
        self.now = round(rng.choice(SEASONS).timestamp()) * 1000 + rng.randrange(DAY)

    @property
    def calendar(self):
        return calendar_at(self.now, self.zone, self.attempts)

    def play(self):
        if not (calendar := self.calendar).begun:
            attempt = Attempt(calendar.today, self.zone, self.now)
            insort(self.attempts, attempt, key=lambda it: it.number)

    def wait(self, days, zone):
        """Until any moment of a later date by that zone's clock, often its first or last."""
        number = dates.number_at(self.now, zone) + days
        first, last = dates.begins(number, zone), dates.begins(number + 1, zone) - 1
        self.now = self.rng.choice([first, last, self.rng.randint(first, last)])


def people(seed):
    rng = Random(seed)
    return (Person(rng) for _ in range(25))


@seeded
def test_at_home_a_streak_is_the_run_of_dates_played(seed):
    for anna in people(seed):
        run = best = 0
        for _ in range(28):
            assert dates.date_of(anna.calendar.today) == local_time(anna.now, anna.zone).date()
            assert anna.calendar.streak == run
            if plays := anna.rng.random() < 0.8:
                anna.play()
            run = run + 1 if plays else 0
            best = max(best, run)
            anna.wait(1, anna.zone)
        assert anna.calendar.best_streak == best


@seeded
@pytest.mark.parametrize("late", [False, True], ids=["on landing", "after playing there"])
def test_a_traveller_who_plays_each_day_keeps_their_streak(seed, late):
    for anna in people(seed):
        for _ in range(3):
            for _ in range(BETWEEN_JOURNEYS + 2):
                anna.wait(1, anna.zone)
                anna.play()
            destination = anna.rng.choice(ZONES)
            anna.wait(1, anna.rng.choice([anna.zone, destination]))
            if late:
                anna.play()
            anna.zone = destination
            anna.play()

            assert anna.calendar.streak == len(anna.attempts)


@seeded
def test_changing_zone_at_will_gives_no_second_attempt_and_no_days_off(seed):
    for anna in people(seed):
        for _ in range(40):
            anna.now += anna.rng.randrange(30 * HOUR)
            anna.zone = anna.rng.choice([anna.rng.choice(ZONES), *ZONES[-2:]])
            assert anna.calendar.today in dates.current_somewhere(anna.now)
            anna.play()

            played = anna.attempts[-anna.calendar.streak :]
            gaps = [(a, b) for a, b in pairwise(played) if b.number - a.number > 1]
            assert all(b.begun_at - a.begun_at < 2 * DAY + HOUR for a, b in gaps)
            assert all(d.number - b.number >= BETWEEN_JOURNEYS for (_, b), (_, d) in pairwise(gaps))
        numbers = [attempt.number for attempt in anna.attempts]
        assert len(set(numbers)) == len(numbers) >= anna.calendar.best_streak


@seeded
def test_a_missed_date_is_not_mended_by_a_zone_that_is_changed_back(seed):
    for anna in people(seed):
        home = anna.zone
        anna.play()
        anna.wait(2, home)
        anna.play()
        for anna.zone in ZONES:
            assert anna.calendar.streak <= 2

        anna.zone = home
        anna.wait(1, home)
        anna.play()

        assert (anna.calendar.streak, anna.calendar.best_streak) == (2, 2)


@pytest.mark.parametrize("zone", ZONES)
def test_a_daily_schedule_comes_once_on_each_date_whatever_its_hour(zone):
    for season in SEASONS:
        for hour in (0, 1, 2, 3, 22, 23):
            fired = [next_time(zone, hour, None, round(season.timestamp()) * 1000)]
            for _ in range(30):
                fired.append(next_time(zone, hour, None, fired[-1] + MINUTE, fired[-1]))

            times = [local_time(at, zone) for at in fired]
            assert {b.date() - a.date() for a, b in pairwise(times)} == {timedelta(days=1)}
            assert sorted(abs(it.hour - hour) for it in times)[-2:] in ([0, 0], [0, 1])
