"""Which puzzle it is, and what keeps a streak."""

from datetime import UTC, date, datetime

import pytest

from bot.features.daily.usecases import dates
from bot.game.solo.deal import Deal
from bot.game.waits import HOUR as HOUR_MS
from tests.features.daily.steps import game_in_play, go_to, living_in, move
from tests.features.daily.test_deals import difficulty
from tests.support.puzzle import PLAY, Solver, solve
from tests.support.world import DAY, HOUR, MINUTE


@pytest.mark.slow
async def test_a_puzzle_begun_at_one_minute_to_midnight_belongs_to_that_date(world):
    anna = await living_in(world, "Europe/Warsaw")
    await go_to(world, "2027-01-11 23:59:50+01:00")

    first = await solve(world, anna)
    second = await solve(world, anna)

    assert "puzzle 376" in first.text and "waiting already" in first.text
    assert "puzzle 377" in second.text and "Streak: 2 days" in second.text
    assert "Wed, Jan 13, 00:00 (Warsaw)" in second.text


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/Warsaw", date(2027, 3, 28), 23),
        ("Europe/Warsaw", date(2027, 10, 31), 25),
        ("America/Havana", date(2027, 3, 14), 23),
        ("America/Santiago", date(2027, 4, 3), 25),
    ],
)
def test_a_date_on_which_the_clocks_change_has_one_puzzle(zone, day, hours):
    number = dates.number_of(day)
    begins, ends = dates.begins(number, zone), dates.begins(number + 1, zone)

    assert ends - begins == hours * HOUR_MS
    assert {dates.number_at(at, zone) for at in range(begins, ends, 60_000)} == {number}
    assert (dates.number_at(begins - 1, zone), dates.number_at(ends, zone)) == (
        number - 1,
        number + 1,
    )


def test_a_date_is_current_from_the_first_zone_to_the_last():
    number = dates.number_of(date(2027, 1, 11))
    first = round(datetime(2027, 1, 10, 10, tzinfo=UTC).timestamp() * 1000)
    last = round(datetime(2027, 1, 12, 12, tzinfo=UTC).timestamp() * 1000)

    current = [number in dates.current_somewhere(at) for at in (first - 1, first, last - 1, last)]

    assert current == [False, True, True, False]


@pytest.mark.slow
@pytest.mark.parametrize(
    "moments",
    [
        ("2027-03-27 23:50+01:00", "2027-03-28 23:50+02:00", "2027-03-29 00:05+02:00"),
        ("2027-10-30 00:05+02:00", "2027-10-31 23:50+01:00", "2027-11-01 00:05+01:00"),
    ],
    ids=["spring", "autumn"],
)
async def test_a_streak_runs_through_a_daylight_saving_night(world, moments):
    await world.restart(
        down_for=datetime.fromisoformat(moments[0]).timestamp() - DAY * 2 - world.clock.now() / 1000
    )
    anna = await living_in(world, "Europe/Warsaw")

    for streak, moment in enumerate(moments, 1):
        await go_to(world, moment)
        text = (await solve(world, anna)).text

        assert f"puzzle {dates.number_of(date.fromisoformat(moment[:10]))} " in text
        assert f"Streak: {streak} day" in text


@pytest.mark.slow
async def test_flying_back_over_the_date_line_gives_no_second_attempt_and_keeps_the_streak(world):
    anna = await living_in(world, "Pacific/Auckland")
    assert "puzzle 377" in (await solve(world, anna)).text

    await move(world, anna, "Pacific/Honolulu")
    eve = await solve(world, anna)
    await world.wait(DAY)
    again = await world.whisper(anna, "/daily")
    await world.wait(DAY)
    after = await solve(world, anna)

    assert "puzzle 376" in eve.text and "Jan 13, 00:00 (Honolulu)" in eve.text
    assert "puzzle 377" in again.text and PLAY not in again.labels
    assert "puzzle 378" in after.text and "Streak: 3 days" in after.text


async def test_two_friends_in_different_zones_get_the_same_puzzle_a_restart_apart(world):
    async def deal_of(zone):
        solver = await Solver(world, await living_in(world, zone)).begin()
        assert "Puzzle 377" in solver.screen.text
        game = await game_in_play(solver)
        return Deal(game.board, game.mode_state.flips)

    early = await deal_of("Pacific/Auckland")
    await world.restart(down_for=DAY + 10 * HOUR)
    late = await deal_of("America/Los_Angeles")

    assert early != late and difficulty(early) == difficulty(late)


@pytest.mark.slow
async def test_a_missed_date_ends_a_streak_and_the_best_is_kept(world):
    anna = await world.person("Anna")
    for _ in range(2):
        await solve(world, anna)
        await world.wait(DAY)
    assert "Your streak: 2 days" in (await world.whisper(anna, "/daily")).text

    await world.restart(down_for=5 * MINUTE)
    await world.wait(DAY)

    assert "start a streak" in (await world.whisper(anna, "/daily")).text
    assert "Streak: 1 day" in (await solve(world, anna)).text
    assert "Streak: 1 day\nBest streak: 2 days" in (await world.whisper(anna, "/me text")).text


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("from_", "down_for"),
    [("2027-01-12 00:30", 4 * DAY), ("2027-01-12 18:00", HOUR), ("2027-01-12 23:57", 4 * MINUTE)],
    ids=["days", "an evening hour", "the last minutes"],
)
async def test_our_downtime_breaks_no_streak(world, from_, down_for):
    anna = await living_in(world, "Asia/Tokyo")
    await solve(world, anna)
    await go_to(world, f"{from_}+09:00")

    await world.restart(down_for=down_for)
    await world.wait(6 * HOUR)

    assert "Your streak: 1 day" in (await world.whisper(anna, "/daily")).text
    assert "Streak: 2 days" in (await solve(world, anna)).text
    await world.restart(down_for=100 * DAY)
    await world.wait(DAY)
    assert "Best streak: 2 days" in (await world.whisper(anna, "/me text")).text
    assert len(await world.sql("SELECT * FROM downtimes")) == 1
