import json

import pytest

from bot.cli.stats import stats
from db.address import parse_address
from tests.support.process import run_program
from tests.support.table import Table
from tests.support.world import DAY

NONE = {"begun": 0, "running": 0, "finished": 0, "won": 0}


async def stopped_game(table):
    await table.start()
    await table.say(table.players[0], "/stop")
    return table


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


async def test_before_the_first_run_all_is_zero_and_nothing_is_created(on_sqlite, tmp_path):
    program = await run_program(tmp_path, "stats", "--json", env=on_sqlite.env())

    assert program.status == 0 and json.loads(program.out)["games"]["practice"] == NONE
    assert "No game has been played" in program.err and list(tmp_path.iterdir()) == []
