"""A month is the group's own, and its one post crowns every board that was played."""

import pytest

from tests.features.daily.steps import go_to
from tests.features.nights.steps import come_back_at, said_at
from tests.features.party.test_scoreboards import finish
from tests.features.scoreboards.quick import HALF, NOTHING, PERFECT, QuickGame, win
from tests.features.scoreboards.reading import board, crowned, leaders
from tests.support.party import Party
from tests.support.puzzle import solve
from tests.support.table import Table
from tests.support.world import DAY, MINUTE

CROWN = "crown for"


async def in_zone(world, zone, moment):
    await come_back_at(world, moment)
    table = await Table.gather(world)
    await table.say(table.players[0], f"/settings {zone}")
    return table


@pytest.mark.parametrize(
    ("zone", "played_at"),
    [
        ("America/Los_Angeles", "2027-01-31 19:00-08:00"),
        ("Pacific/Honolulu", "2027-01-31 23:50-10:00"),
        ("Australia/Sydney", "2027-01-31 23:00+11:00"),
        ("Pacific/Kiritimati", "2027-01-31 23:00+14:00"),
    ],
)
@pytest.mark.slow
async def test_a_game_on_the_last_evening_is_crowned_at_noon_on_the_first(world, zone, played_at):
    table = await in_zone(world, zone, played_at)
    await win(table, table.players[1])
    assert leaders(await board(table, "This month"))[0][1] == "Iwona"

    await world.jump(3 * DAY)

    assert said_at(world, table.group, CROWN, zone) == ["02-01 12:00"]
    assert await crowned(table) == ["January 2027: 👑 Iwona · 1 win"]
    assert leaders(await board(table, "Last month"))[0][1] == "Iwona"
    assert leaders(await board(table, "This month")) == []


async def test_the_first_morning_in_sydney_is_already_the_new_month(world):
    table = await in_zone(world, "Sydney", "2027-02-01 09:00+11:00")

    await win(table, table.players[1])

    periods = await world.sql("SELECT DISTINCT period FROM standings WHERE period != 'all'")
    assert periods == [("2027-02",)]


@pytest.mark.slow
@pytest.mark.real_pictures
@pytest.mark.both_databases
async def test_one_post_crowns_tables_parties_and_puzzles(world):
    await come_back_at(world, "2027-01-31 12:00Z")
    party = await Party.gather(world, ["Ada", "Ben", "Cleo"])
    ada, ben, cleo = party.players
    table = Table(world, party.group, party.players)
    await win(table, ada)
    await finish(party, ben, ada, cleo)
    await solve(world, cleo, card=await table.say(cleo, "/daily"))

    await go_to(world, "2027-02-01 12:01Z")

    post = world.last(table.group)
    assert post.text.split("\n\n")[1:4] == [
        "👑 Ada takes the crown for live games!\n4 points · 1 win",
        "👑 The crown for parties goes to Ben!\n4 points · 1 win",
        "👑 The crown for puzzles goes to Cleo!\nPoints: 20",
    ]
    ribbons = [(it.label, it.champions[0].name) for it in world.watcher.scene(post).ribbons]
    assert ribbons == [("Live", "Ada"), ("Parties", "Ben"), ("Daily", "Cleo")]
    top = await board(table, "Daily")
    assert "Cleo" not in top.text
    for label, line in (
        ("Last week", "Cleo: 20"),
        ("Last month", "Cleo: 20"),
        ("Champions", "January 2027: 👑 Cleo · 20"),
    ):
        await world.tap(ada, top, label)
        assert line in top.text


async def test_a_first_place_by_walkover_is_no_defeat(world):
    """Both have 6 points. Nobody ever finished above Iwona, and Michał lost once."""
    table = await in_zone(world, "UTC", "2027-01-31 12:00Z")
    krysia, iwona, michal = table.players
    for _ in range(2):
        await QuickGame(table, [krysia, iwona]).round(NOTHING, PERFECT).leave(0).store()
        await win(table, michal, [krysia, michal])
    await win(table, krysia, [krysia, michal])

    await go_to(world, "2027-02-01 06:00Z")

    (line,) = await crowned(table)
    assert "Iwona" in line


async def test_of_two_with_equal_points_the_one_with_a_win_is_never_below(world):
    table = await Table.gather(world, 4)
    krysia, iwona, michal, basia = table.players
    await win(table, krysia, [krysia, michal])
    for _ in range(3):
        await win(table, michal, [krysia, michal])
    for _ in range(3):
        await QuickGame(table, [basia, michal, iwona]).repeat(NOTHING, PERFECT, HALF).store(False)

    assert leaders(await board(table, "This month"))[1:3] == [
        (2, "Krysia", "3", 1),
        (3, "Iwona", "3", 0),
    ]


@pytest.mark.parametrize("how", ["erased", "banned unannounced"])
async def test_a_leader_who_has_gone_is_on_neither_the_board_nor_the_crown(world, how):
    table = await in_zone(world, "UTC", "2027-01-31 12:00Z")
    leader = table.players[1]
    await QuickGame(table).repeat(NOTHING, PERFECT, HALF).store(announce=False)
    if how == "erased":
        await world.tap(leader, await world.whisper(leader, "/forgetme"), "Yes, erase me")
    else:
        del table.group.members[leader.id]
        table.group.banned.add(leader.id)

    await go_to(world, "2027-02-01 12:00Z")
    await world.wait(MINUTE)

    assert "Michał takes the crown" in world.last(table.group).text
    assert leaders(await board(table, "Last month"))[0][:2] == (1, "Michał")


async def test_a_champion_who_later_leaves_keeps_the_crown(world):
    table = await in_zone(world, "UTC", "2027-01-31 12:00Z")
    await win(table, table.players[1])
    await go_to(world, "2027-02-01 12:01Z")

    world.tg.ban(table.players[1], table.group)

    assert await crowned(table) == ["January 2027: 👑 Iwona · 1 win"]


@pytest.mark.slow
async def test_top_and_me_do_not_deny_games_that_were_finished(world):
    anna, table = await world.person("Anna"), await Table.gather(world)
    await solve(world, anna)
    await win(table, table.players[0], table.players[:2])

    assert "/me shows your own record" in (await world.whisper(anna, "/top text")).text
    assert (await table.say(table.players[2], "/me text")).text.startswith("You have no record")
