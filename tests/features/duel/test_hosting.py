"""Duels in the host's commands."""

import pytest

from bot.cli.backup import backup
from bot.cli.copy_db import copy_db
from bot.cli.restore import restore
from bot.host.settings import read_settings
from db.address import parse_address
from tests.cli.test_copy_db import contents, move
from tests.cli.test_stats import measured
from tests.features.duel.steps import duellists
from tests.features.duel.test_links import TABLES
from tests.host.test_wrong_clock import put_right, run_40_days_ahead
from tests.support.world import DAY


@pytest.mark.slow
@pytest.mark.usefixtures("no_settings")
@pytest.mark.parametrize("by", ["copy-db", "backup"])
async def test_a_duel_moves_to_postgres_and_plays_on(unstarted, postgres, tmp_path, capsys, by):
    world, url = unstarted, await postgres.new_database()
    await world.start()
    anna, ben, cleo = await duellists(world, "Anna", "Ben", "Cleo")
    await ben.give_up(link := await anna.link())
    await (await cleo.accept(link)).play_round()
    await cleo.say("/pause")
    await world.stop()
    before = await contents(world)
    assert all(before[name] for name in TABLES)

    if by == "copy-db":
        await copy_db(read_settings(), str(tmp_path / "cookieflip.db"), url)
    else:
        await backup(parse_address(world.database_url), saved := str(tmp_path / "saved"))
        await restore(parse_address(url), saved, replace=False)

    await move(world, url)
    assert await contents(world) == before
    await world.restart()
    await cleo.press("I'm back")
    await cleo.play_out({2: "pass"}, rounds=range(2, 6))
    assert "1 of 3" in anna.screen.text
    capsys.readouterr()
    figures = await measured(url, capsys, world.clock)
    assert figures["games"]["duel"] == {"begun": 3, "running": 0, "finished": 3, "won": 2}


@pytest.mark.slow
async def test_a_challenger_is_not_active_just_because_their_link_is_played(world, capsys):
    anna, ben = await duellists(world, "Anna", "Ben")
    link = await anna.link()
    await world.restart(down_for=6 * DAY)
    await ben.give_up(link)
    await world.restart(down_for=2 * DAY)

    players = (await measured(world.database_url, capsys, world.clock))["players"]

    assert players == {"total": 2, "active": 1, "week_before": 1, "came_back": 0}


@pytest.mark.slow
async def test_after_fix_clock_a_duel_plays_on_and_its_link_lasts_a_week(world):
    anna, ben, cleo, dan = await duellists(world, "Anna", "Ben", "Cleo", "Dan")
    await run_40_days_ahead(world)
    link = await anna.link()
    for rival in (ben, cleo):
        await (await rival.accept(link)).play_round()
        await rival.say("/pause")

    await put_right(world)

    await ben.press("I'm back")
    assert "to your 18" in (await ben.play_out({2: "pass"}, rounds=range(2, 6))).text
    await world.jump(DAY + 600)
    assert "as it stood" in cleo.screen.text
    await world.restart(down_for=6 * DAY)
    assert "expired" in (await dan.follow(link)).text
