import json
import shutil
from pathlib import Path

import pytest

from bot.cli.stats import stats
from db.address import parse_address
from tests.features.nights.steps import plan
from tests.support.party import Party
from tests.support.process import run_program
from tests.support.puzzle import solve
from tests.support.table import Table
from tests.support.world import DAY

NONE = {"begun": 0, "running": 0, "finished": 0, "won": 0}


async def stopped_game(table):
    await table.start()
    await table.say(table.players[0], "/stop")
    return table


@pytest.mark.slow
@pytest.mark.both_databases
async def test_each_figure(world, capsys):
    first = await stopped_game(await Table.gather(world, 2))
    await world.wait(10 * DAY)
    loyal = await stopped_game(await Table.gather(world, 2))
    lapsed = await stopped_game(await Table.gather(world, ['"termination":"won"', "Ola", "Jan"]))
    await world.wait(8 * DAY)
    await (await loyal.start()).play_out(loyal.players[0])
    await (await Table.gather(world, [lapsed.players[1], "New"])).start("/longgame")
    await (await Table.gather(world, 2)).open()
    alone = await world.person("Alone")
    await world.tap(alone, world.last(world.tg.private(alone)), "Practise now")
    await world.sql("UPDATE games SET state = '' WHERE id = :id", id=first.id)

    await stats(parse_address(world.database_url), True, world.clock)
    figures = json.loads(capsys.readouterr().out)
    await stats(parse_address(world.database_url), False, world.clock)
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]

    assert figures["groups"] == {"total": 4, "active": 2, "week_before": 2, "came_back": 1}
    assert figures["players"] == {"total": 9, "active": 5, "week_before": 5, "came_back": 3}
    assert {mode: games for mode, games in figures["games"].items() if games != NONE} == {
        "live": {"begun": 4, "running": 0, "finished": 4, "won": 1},
        "long": NONE | {"begun": 1, "running": 1},
        "practice": NONE | {"begun": 1, "running": 1},
    }
    assert ["players", "9", "5", "5", "3"] in rows and ["live", "4", "0", "4", "1"] in rows


async def measured(database_url, capsys, clock=None):
    await stats(parse_address(database_url), True, clock)
    return json.loads(capsys.readouterr().out)


@pytest.mark.slow
@pytest.mark.both_databases
async def test_parties_and_puzzles_count_those_who_played(world, capsys):
    party = await (await Party.gather(world, 6)).start()
    await party.play_out(finders=party.players[1:4])
    await solve(world, await world.person("Anna"))

    figures = await measured(world.database_url, capsys, world.clock)

    assert (figures["groups"]["total"], figures["players"]["total"]) == (1, 4)
    won = {"begun": 1, "running": 0, "finished": 1, "won": 1}
    played = {mode: games for mode, games in figures["games"].items() if games != NONE}
    assert played == {"party": won, "daily": won}


@pytest.mark.slow
@pytest.mark.both_databases
async def test_game_nights_that_nobody_came_to_do_not_make_a_group_active(world, capsys):
    await plan(await Party.gather(world), "Game night", "A party", "Monday", "20:00")
    await world.wait(8 * DAY)

    figures = await measured(world.database_url, capsys, world.clock)

    assert figures["games"]["party"] == NONE | {"begun": 2, "finished": 2}
    assert set(figures["groups"].values()) == {0}


async def test_the_first_releases_database_is_counted_as_it_is(tmp_path, capsys):
    copy = shutil.copy(Path(__file__).parents[1] / "releases" / "format-1.db", tmp_path)

    figures = await measured(f"sqlite:///{copy}", capsys)

    assert figures["games"]["live"]["running"] and figures["players"]["total"]


async def test_before_the_first_run_all_is_zero_and_nothing_is_created(on_sqlite, tmp_path):
    program = await run_program(tmp_path, "stats", "--json", env=on_sqlite.env())

    assert program.status == 0 and json.loads(program.out)["games"]["practice"] == NONE
    assert "No game has been played" in program.err and list(tmp_path.iterdir()) == []
