"""Bests in /top and /me, and what the host's commands and an erasure do with them."""

import pytest

from bot.cli.backup import backup
from bot.cli.copy_db import copy_db
from bot.cli.restore import restore
from bot.host.settings import read_settings
from db.address import SqliteAddress, parse_address
from tests.cli.test_copy_db import contents, move
from tests.cli.test_stats import measured
from tests.features.ladder.steps import MISS, Climber, reach
from tests.features.scoreboards.reading import tables_holding
from tests.host.test_wrong_clock import put_right, run_40_days_ahead
from tests.support.table import Table
from tests.support.world import DAY

pytestmark = pytest.mark.slow


async def climbers(world, *levels):
    table = await Table.gather(world, len(levels))
    for player, level in zip(table.players, levels, strict=True):
        await table.say(player, "/ladder")
        await reach(world, player, level)
    return table


async def board(table):
    top = await table.say(table.players[0], "/top")
    return [
        (r.player.number, r.player.name, r.figures[0]) for r in table.world.watcher.scene(top).rows
    ]


@pytest.mark.both_databases
async def test_a_groups_board_has_its_members_bests_and_equals_share_a_place(world):
    table = await climbers(world, 2, 3, 2)
    await reach(world, await world.person("Outsider"), 4)
    await reach(world, table.players[1], 2)

    assert await board(table) == [(1, "Iwona", "3"), (2, "Krysia", "2"), (2, "Michał", "2")]
    top = await table.say(table.players[0], "/top text")
    assert "1. Iwona: level 3" in top.text and "Champions" not in top.labels
    for me in (
        await table.say(table.players[1], "/me"),
        await world.whisper(table.players[1], "/me"),
    ):
        assert [figure.value for figure in world.watcher.scene(me).figures] == ["3", "2"]


async def test_whoever_is_struck_or_has_gone_is_off_the_board(world):
    table = await climbers(world, 2, 2, 3)
    admin, _, leader = table.players
    await world.tap(admin, await table.say(admin, "/top text"), "Strike")
    await world.tap(admin, world.showing(table.group, "Iwona"), "Iwona")
    assert [name for _, name, _ in await board(table)] == ["Michał", "Krysia"]

    # Large groups do not announce a departure, so showing the board asks about its leader.
    del table.group.members[leader.id]
    await world.wait(DAY)
    await board(table)
    await world.wait(10)

    assert await board(table) == [(1, "Krysia", "2")]


async def test_a_groups_link_puts_a_silent_member_on_its_board_and_lets_in_nobody_else(world):
    table = await Table.gather(world, 1)
    link = (await table.say(table.players[0], "/ladder")).button("Climb").url
    await world.restart(allowed_chats=frozenset({table.group.id}))
    outsider, member = (Climber(world, world.tg.add_user(name)) for name in ("Out", "In"))
    table.group.members[member.user.id] = member.user

    for climber in (outsider, member):
        await world.follow(climber.user, link)
    await world.tap_data(outsider.user, outsider.screen, "m:ladder")
    await member.press("Climb")
    await member.play("")
    await member.say("/stop")

    assert outsider.screen.labels == [] and await board(table) == [(1, "In", "2")]


async def test_the_board_and_an_earlier_link_follow_a_group_into_a_supergroup(world):
    table, late = await Table.gather(world, 1, supergroup=False), world.tg.add_user("Late")
    table.group.members[late.id] = late
    link = (await table.say(table.players[0], "/ladder")).button("Climb").url
    await reach(world, table.players[0], 3)

    table.group = world.tg.upgrade(table.group)
    await world.settle()
    await world.follow(late, link)
    await reach(world, late, 2)

    assert await board(table) == [(1, "Krysia", "3"), (2, "Late", "2")]


async def test_after_fix_clock_a_climb_goes_on_or_lapses_in_a_day(world):
    await run_40_days_ahead(world)
    anna, ben = [Climber(world, await world.person(name)) for name in ("Anna", "Ben")]
    for climber in (anna, ben):
        await (await climber.begin()).play_round()

    await put_right(world)

    await anna.press("Ready")
    await anna.play("")
    assert "You reached level 3" in (await anna.say("/stop")).text
    await world.jump(DAY + 600)
    assert "after a day without a move" in ben.screen.text


async def test_the_ladder_has_no_monthly_crown(world):
    table = await climbers(world, 2)
    posts = world.posts(table.group)

    await world.jump(25 * DAY)

    assert world.posts(table.group) == posts and await world.sql("SELECT * FROM crowns") == []


@pytest.mark.both_databases
async def test_forgetme_erases_bests_and_climbs_and_hides_the_board_in_play(world):
    table = await climbers(world, 2, 2)
    krysia = await Climber(world, table.players[0]).begin()
    await krysia.play("tile", "", "")
    await krysia.say("/stop")
    await (await krysia.begin()).play("")

    await world.tap(krysia.user, await krysia.say("/forgetme"), "Yes, erase me")

    assert await tables_holding(world, str(krysia.user.id), "Krysia") == set()
    assert world.watcher.boards_in(krysia.chat) == []


async def test_stats_count_climbs(world, capsys):
    anna = await Climber(world, await world.person("Anna")).begin()
    await anna.play(MISS, MISS, MISS)
    await anna.press("Climb again")

    figures = await measured(world.database_url, capsys, world.clock)

    assert figures["games"]["ladder"] == {"begun": 2, "running": 1, "finished": 1, "won": 0}
    assert figures["players"]["total"] == 1


async def between_levels(world):
    """Returns a climber who has a best and an achievement, and the rows of the stopped bot."""
    anna = await Climber(world, await world.person("Anna")).begin()
    await anna.play("tile", "", "")
    await anna.say("/stop")
    await (await anna.begin()).play_round()
    await world.stop()
    rows = await contents(world)
    assert rows["ladder_bests"] and rows["achievements"]
    return anna, rows


async def climb_on(world, anna, rows, url):
    await move(world, url)
    assert await contents(world) == rows
    await world.restart()
    await anna.press("Ready")
    await anna.play("", "")
    assert "level 4!\n🏆 That is your new personal best" in (await anna.say("/stop")).text


async def test_a_climb_goes_on_after_a_backup_is_restored(world, tmp_path):
    anna, rows = await between_levels(world)

    await backup(parse_address(world.database_url), saved := str(tmp_path / "saved"))
    await restore(SqliteAddress(tmp_path / "restored.db"), saved, replace=False)

    await climb_on(world, anna, rows, f"sqlite:///{tmp_path}/restored.db")


@pytest.mark.usefixtures("no_settings")
async def test_a_climb_goes_on_after_a_copy_to_postgres(unstarted, postgres, tmp_path):
    await unstarted.start()
    anna, rows = await between_levels(unstarted)

    url = await postgres.new_database()
    await copy_db(read_settings(), str(tmp_path / "cookieflip.db"), url)

    await climb_on(unstarted, anna, rows, url)
