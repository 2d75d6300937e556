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
