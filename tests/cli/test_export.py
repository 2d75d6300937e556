"""`cookieflip export` at its edges. A whole game's export is checked in test_installed.py."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.cli.export import export
from db.address import parse_address
from tests.support.remote import QuickTable


async def test_before_the_first_run_it_prints_no_game_and_creates_nothing(tmp_path, capsys):
    await export(parse_address(f"sqlite:///{tmp_path}/cookieflip.db"))

    printed = capsys.readouterr()
    assert printed.out == "" and "No game has been played" in printed.err
    assert list(tmp_path.iterdir()) == []


async def test_a_game_is_printed_only_once_it_is_over(world, capsys):
    table = await QuickTable.begin(world)
    await table.play_round(table.players[1])
    await export(parse_address(world.database_url))
    assert capsys.readouterr().out == ""

    await table.say(table.players[0], "/stop")
    await export(parse_address(world.database_url))

    game = json.loads(capsys.readouterr().out)
    assert (game["termination"], game["winners"], len(game["rounds"])) == ("stopped", [], 1)


async def test_the_first_releases_database_is_read_as_it_is(tmp_path, capsys):
    release = Path(__file__).parent.parent / "releases" / "format-1.db"
    copy = Path(shutil.copy(release, tmp_path))

    await export(parse_address(f"sqlite:///{copy}"))

    (before,) = json.loads(release.with_suffix(".json").read_text("utf-8"))["export"]
    after = json.loads(capsys.readouterr().out)
    assert {key: after[key] for key in before} == before
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
