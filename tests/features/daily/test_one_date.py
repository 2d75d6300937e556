"""One date serves a person's puzzle, streak and nudge. It is noon UTC on 11 January 2027."""

import pytest

from tests.features.daily.steps import go_to, group_in
from tests.features.nights.steps import ask_for_a_nudge, said_at
from tests.support.puzzle import PLAY, Solver, solve
from tests.support.table import Table

NUDGE = "puzzle is waiting for you"
LOS_ANGELES = "America/Los_Angeles"


def heading(message):
    return message.text.splitlines()[0]


async def follow_a_card(table, user):
    card = await table.say(user, "/daily")
    await table.world.follow(user, card.button(PLAY).url)
    return card


async def zone_of(world, user):
    return (await world.whisper(user, "/settings")).text.split("Time zone: ")[1].split(" ·")[0]


@pytest.mark.slow
async def test_a_groups_evening_card_and_daily_in_private_share_a_streak(world):
    table, anna = await group_in(world, "Los Angeles")
    await go_to(world, "2027-01-11 18:00-08:00")
    await solve(world, anna, card=await table.say(anna, "/daily"))

    await go_to(world, "2027-01-12 18:00-08:00")
    await follow_a_card(table, anna)

    assert "Your streak: 1 day" in Solver(world, anna).screen.text
    assert "Streak: 2 days" in (await solve(world, anna)).text


@pytest.mark.parametrize(
    ("zone", "moment"),
    [("Los Angeles", "2027-01-11 18:00-08:00"), ("Sydney", "2027-01-12 09:00+11:00")],
)
async def test_daily_in_private_is_the_puzzle_on_her_groups_card(world, zone, moment):
    table, anna = await group_in(world, zone)
    await go_to(world, moment)

    card = await follow_a_card(table, anna)

    assert heading(Solver(world, anna).screen) == heading(card)
    assert heading(await world.whisper(anna, "/daily")) == heading(card)


@pytest.mark.both_databases
async def test_her_zone_is_her_last_groups_until_she_sets_her_own(world):
    first, anna = await group_in(world, "Los Angeles")
    second, _ = await group_in(world, "Sydney", anna, supergroup=False)
    assert await zone_of(world, anna) == "UTC"

    await follow_a_card(first, anna)
    assert await zone_of(world, anna) == "Los Angeles"
    await follow_a_card(second, anna)
    second.group = world.tg.upgrade(second.group)
    await world.settle()
    assert await zone_of(world, anna) == "Sydney"
    await second.say(anna, "/settings Auckland")
    assert await zone_of(world, anna) == "Auckland"

    await world.whisper(anna, "/settings Warsaw")
    await follow_a_card(second, anna)
    assert "January 11" in heading(Solver(world, anna).screen)
    assert await zone_of(world, anna) == "Warsaw"


async def test_a_game_in_a_group_gives_its_players_its_zone(world):
    table = await Table.gather(world, 2)
    krysia, iwona = table.players
    await table.say(krysia, "/settings Sydney")

    await (await table.start()).play_round(iwona)
    await table.say(krysia, "/stop")

    assert await zone_of(world, iwona) == "Sydney"


@pytest.mark.both_databases
@pytest.mark.slow
async def test_her_nudge_follows_her_groups_date_and_clock(world):
    table, anna = await group_in(world, "Los Angeles")
    await ask_for_a_nudge(world, anna, "19:00")
    await solve(world, anna, card=await table.say(anna, "/daily"))

    await go_to(world, "2027-01-12 20:00-08:00")
    await table.say(anna, "/settings New York")
    await go_to(world, "2027-01-13 20:00-08:00")

    nudged = said_at(world, world.tg.private(anna), NUDGE, LOS_ANGELES)
    assert nudged == ["01-12 19:00", "01-13 16:00"]


@pytest.mark.slow
async def test_a_streak_survives_a_flight_that_skips_a_date(world):
    """She leaves on Monday night, and lands fifteen hours later on Wednesday morning."""
    anna = await world.person("Anna")
    await world.whisper(anna, "/settings Los Angeles")
    await go_to(world, "2027-01-11 21:00-08:00")
    await solve(world, anna)

    await go_to(world, "2027-01-13 09:00+11:00")
    await world.whisper(anna, "/settings Sydney")

    assert "Your streak: 1 day" in (await world.whisper(anna, "/daily")).text
    assert "Streak: 2 days" in (await solve(world, anna)).text


@pytest.mark.slow
async def test_a_streak_survives_a_flight_west_with_the_zone_changed_after_playing(world):
    anna = await world.person("Anna")
    await world.whisper(anna, "/settings Warsaw")
    await solve(world, anna)

    await go_to(world, "2027-01-12 19:00-05:00")
    await solve(world, anna)
    await world.whisper(anna, "/settings New York")

    result = await world.whisper(anna, "/daily")
    assert "Streak: 2 days" in result.text and "Jan 14, 00:00 (New York)" in result.text


async def test_yesterdays_card_leads_to_todays_puzzle(world):
    table, anna = await group_in(world, "UTC")
    card = await table.say(anna, "/daily")
    await go_to(world, "2027-01-12 09:00Z")

    solver = await Solver(world, anna).begin(card)

    assert "Puzzle 377" in solver.screen.text
