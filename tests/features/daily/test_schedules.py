"""The card that a group asks for, and the nudge that a person does."""

import pytest

from tests.features.daily.steps import go_to, group_in
from tests.features.nights.steps import ask_for_a_nudge, choose, come_back_at, plan, said_at
from tests.features.scoreboards.reading import tables_holding
from tests.support.puzzle import PLAY, Solver, solve
from tests.support.table import Table
from tests.support.world import DAY, HOUR

pytestmark = pytest.mark.slow

CARD, NUDGE = "one attempt each", "puzzle is waiting for you"
WARSAW = "Europe/Warsaw"


@pytest.mark.parametrize(
    ("eve", "expected"),
    [
        ("2027-03-26", ["03-27 02:00", "03-28 03:00", "03-29 02:00"]),
        ("2027-10-29", ["10-30 02:00", "10-31 02:00", "11-01 02:00"]),
    ],
)
async def test_an_hour_that_the_clocks_skip_or_repeat_comes_once(world, eve, expected):
    await come_back_at(world, f"{eve} 12:00Z")
    table = await Table.gather(world)
    await plan(table, "Time zone", "Europe", "Warsaw", "Daily puzzle", "02:00")

    await world.jump(3 * DAY)

    assert said_at(world, table.group, CARD, WARSAW) == expected


async def test_each_date_has_a_card_where_the_clocks_skip_its_last_hour(world):
    await come_back_at(world, "2027-03-26 12:00Z")
    table, _ = await group_in(world, "Nuuk")
    await plan(table, "Daily puzzle", "23:00")

    await world.jump(3 * DAY)

    posted = said_at(world, table.group, CARD, "America/Nuuk")
    assert posted == ["03-26 23:00", "03-27 22:00", "03-28 23:00"]


@pytest.mark.parametrize("fate", ["close_topic", "delete_topic"])
async def test_a_card_whose_topic_is_gone_moves_to_the_main_chat_which_is_told_once(world, fate):
    table = await Table.gather(world, forum=True, thread_id=77)
    await plan(table, "Daily puzzle", "18:00")
    getattr(world.tg, fate)(table.group, 77)

    await world.jump(2 * DAY)

    why, *cards = (post for post in world.posts(table.group) if post.thread_id is None)
    assert "closed or deleted" in why.text
    assert [card.labels for card in cards] == [[PLAY], [PLAY]]
    assert said_at(world, table.group, CARD) == ["01-11 18:00", "01-12 18:00"]


async def test_a_change_of_hour_or_zone_brings_no_second_card_that_day(world):
    table = await Table.gather(world)
    await plan(table, "Daily puzzle", "13:00")
    await world.jump(2 * HOUR)

    await plan(table, "Daily puzzle", "15:00", "Time zone", "Americas", "New York")
    await world.jump(2 * DAY)

    assert said_at(world, table.group, CARD) == ["01-11 13:00", "01-12 20:00"]


async def test_a_card_may_be_an_hour_late_and_is_off_in_one_tap(world):
    table = await Table.gather(world)
    menu = await plan(table, "Daily puzzle", "13:00")

    await world.restart(down_for=1.5 * HOUR)
    await world.restart(down_for=3 * DAY + HOUR)
    await world.jump(DAY)
    await world.tap(table.players[0], menu, "Turn off")
    await world.jump(2 * DAY)

    assert said_at(world, table.group, CARD) == ["01-11 13:30", "01-15 13:00"]


async def test_cards_stop_a_week_after_anybody_played(world):
    table = await Table.gather(world)
    await plan(table, "Daily puzzle", "09:00")
    await go_to(world, "2027-01-13 10:00Z")
    await solve(world, table.players[1], card=world.last(table.group))

    await world.jump(12 * DAY)

    assert said_at(world, table.group, CARD) == [f"01-{day} 09:00" for day in range(12, 21)]
    assert said_at(world, table.group, "stopped posting it") == ["01-21 09:00"]


async def test_a_nudge_comes_at_their_hour_unless_they_have_played(world):
    anna = await world.person("Anna")
    await world.whisper(anna, "/settings Warsaw")
    menu = await ask_for_a_nudge(world, anna, "18:00")
    assert "Daily nudge: 18:00" in menu.text

    await solve(world, anna)
    await go_to(world, "2027-01-12 18:00+01:00")

    solver = Solver(world, anna)
    assert "Your streak: 🔥 1" in solver.screen.text
    await solver.press(PLAY)
    assert "Streak: 2 days" in (await solver.play_out()).text
    assert said_at(world, solver.chat, NUDGE, WARSAW) == ["01-12 18:00"]


async def test_a_nudge_keeps_out_of_quiet_hours(world):
    anna = await world.person("Anna")
    menu = await ask_for_a_nudge(world, anna, "23:00")

    await choose(world, anna, menu, "Quiet hours", "22:00", "08:00")
    assert "Daily nudge: 08:00" in menu.text
    await choose(world, anna, menu, "Daily nudge")
    await world.jump(DAY)

    assert menu.labels[:-1] == [f"{hour:02}:00" for hour in range(8, 22)]
    assert said_at(world, world.tg.private(anna), NUDGE) == ["01-12 08:00"]


async def test_a_nudge_has_its_own_hour_again_when_quiet_hours_are_lifted(world):
    anna = await world.person("Anna")
    menu = await ask_for_a_nudge(world, anna, "23:00")

    await choose(world, anna, menu, "Quiet hours", "22:00", "08:00")
    await choose(world, anna, menu, "Quiet hours", "None")
    await world.jump(DAY)

    assert "Daily nudge: 23:00" in menu.text
    assert said_at(world, world.tg.private(anna), NUDGE) == ["01-11 23:00"]


@pytest.mark.parametrize(("begun_at", "nudged"), [("13:00", True), ("17:59:50", False)])
async def test_a_half_done_puzzle_gets_a_nudge_unless_it_is_being_played(world, begun_at, nudged):
    anna = await world.person("Anna")
    await ask_for_a_nudge(world, anna, "18:00")
    await go_to(world, f"2027-01-11 {begun_at}Z")
    solver = await Solver(world, anna).begin()
    await solver.play_round()

    await go_to(world, "2027-01-11 18:30Z")

    assert said_at(world, solver.chat, NUDGE) == ["01-11 18:00"] * nudged
    await solver.press(PLAY)
    assert "Round 3 of 5 is next" in solver.screen.text


async def test_seven_unanswered_nudges_are_the_last_and_one_tap_brings_them_back(world):
    anna = await world.person("Anna")
    chat = world.tg.private(anna)
    await ask_for_a_nudge(world, anna, "18:00")

    await world.jump(10 * DAY)

    assert len(said_at(world, chat, NUDGE)) == 7 and "have stopped them" in world.last(chat).text
    await world.tap(anna, world.last(chat), "Turn on again")
    await world.jump(DAY)
    assert len(said_at(world, chat, NUDGE)) == 8


@pytest.mark.parametrize("how", ["its button", "settings", "block", "erasure"])
async def test_a_nudge_ends(world, how):
    anna = await world.person("Anna")
    chat, menu = world.tg.private(anna), await ask_for_a_nudge(world, anna, "18:00")
    await world.jump(DAY)

    match how:
        case "its button":
            await world.tap(anna, world.last(chat), "No more nudges")
        case "settings":
            await world.tap(anna, menu, "Turn off")
        case "block":
            world.tg.block(anna)
        case "erasure":
            await world.tap(anna, await world.whisper(anna, "/forgetme"), "Yes, erase me")
            assert not await tables_holding(world, str(anna.id))
    await world.jump(2 * DAY)

    assert len(said_at(world, chat, NUDGE)) == 1
    assert await world.sql("SELECT kind FROM schedules") == [("month",)]
