"""The one thing that is posted unasked."""

import pytest

from bot.features.scoreboards.usecases import months
from tests.features.daily.steps import go_to
from tests.features.nights.steps import come_back_at, plan, said_at
from tests.features.scoreboards.quick import win
from tests.support.table import Table
from tests.support.world import DAY

CROWN = "the crown for"


@pytest.fixture
async def table(world):
    await come_back_at(world, "2027-01-31 12:00Z")
    table = await Table.gather(world)
    await win(table, table.players[1])
    return table


@pytest.mark.slow
@pytest.mark.both_databases
async def test_it_is_announced_once_at_noon_in_each_group_that_played(world, table, monkeypatch):
    monkeypatch.setattr(months, "GROUPS_AT_ONCE", 2)
    others = [await Table.gather(world, table.players) for _ in range(3)]
    await others[0].say(table.players[0], "/settings Los Angeles")
    for other in others[:2]:
        await win(other, table.players[2])
    await others[2].say(table.players[0], "/help")

    await go_to(world, "2027-02-01 12:00Z")
    await world.restart()
    await world.jump(2 * DAY)

    told = [said_at(world, it.group, CROWN) for it in (table, *others)]
    assert told == [["02-01 12:00"], ["02-01 20:00"], ["02-01 12:00"], []]
    post = world.last(table.group)
    assert "January 2027" in post.text and "Iwona takes the crown" in post.text and post.photo


@pytest.mark.parametrize("where", ["settings", "its own button"])
@pytest.mark.slow
async def test_an_admin_turns_it_off_in_one_tap(world, table, where):
    admin = table.players[0]
    await come_back_at(world, "2027-02-01 11:00Z")
    await go_to(world, "2027-02-01 12:01Z")
    if where == "settings":
        menu = await plan(table, "Announce the month's champions")
        assert "Announce the month's champions" in menu.labels
    else:
        await world.tap(admin, world.last(table.group), "Don't announce champions")
    await win(table, admin)

    await come_back_at(world, "2027-02-28 23:00Z")
    await world.jump(2 * DAY)

    assert said_at(world, table.group, CROWN) == ["02-01 12:00"]


@pytest.mark.parametrize(
    ("back", "told"),
    [("02-02 03:00", ["02-02 12:00"]), ("02-09 03:00", []), ("04-02 03:00", [])],
)
@pytest.mark.parametrize("down_at", ["01-31 23:00", "02-01 11:00"])
@pytest.mark.slow
async def test_after_an_outage_it_waits_for_noon_unless_it_is_a_week_old(
    world, table, down_at, back, told
):
    await go_to(world, f"2027-{down_at}Z")

    await come_back_at(world, f"2027-{back}Z")
    await world.jump(2 * DAY)

    assert said_at(world, table.group, CROWN) == told


@pytest.mark.slow
async def test_in_a_forum_it_goes_where_they_last_played(world):
    await come_back_at(world, "2027-01-31 12:00Z")
    table = await (await Table.gather(world, 2, forum=True, thread_id=77)).start()
    await table.play_out(table.players[1])

    await world.jump(2 * DAY)

    assert CROWN in world.last(table.group).text and world.last(table.group).thread_id == 77
