"""`cookieflip copy-db`."""

import pytest
from sqlalchemy import select

from bot.cli.copy_db import copy_db
from bot.host.problems import Problem
from bot.host.settings import read_settings
from db.address import parse_address
from db.engine import open_engine
from db.tables import metadata
from tests.features.nights.steps import plan
from tests.support.party import Party
from tests.support.process import environment, run_program
from tests.support.puzzle import ROUNDS, Solver
from tests.support.remote import QuickTable, eventually
from tests.support.world import World


async def games_under_way(world):
    """Beside a finished game. Returns a live one and a long one, each with a round scored."""
    await (await QuickTable.begin(world, title="Done")).finish()
    long = await QuickTable.begin(world, "/longgame", title="Slow")
    await long.play_long_round(long.players[2])
    live = await QuickTable.begin(world)
    await live.play_round(live.players[2])
    return live, long


async def play_on(world, live, long):
    await live.finish()
    await long.play_long_out(long.players[2])
    games = await world.export()
    assert [(game["termination"], len(game["rounds"])) for game in games] == [("won", 2)] * 3
    assert "Michał" in (await live.say(live.players[0], "/top text")).text


async def contents(world):
    async with world.connection() as connection:
        tables = metadata.sorted_tables
        return {table.name: set(await connection.execute(select(table))) for table in tables}


async def move(world, url):
    await world.engine.dispose()
    world.database_url, world.engine = url, open_engine(parse_address(url))


@pytest.mark.slow
async def test_running_games_are_copied_to_postgres_and_play_on(unstarted, postgres, tmp_path):
    world, target = unstarted, await postgres.new_database()
    await world.start()
    tables = await games_under_way(world)
    await world.stop()
    before = await contents(world)
    env = environment(tmp_path, world.tg, DATABASE_URL=world.database_url)

    program = await run_program(tmp_path, "copy-db", "--to", target, env=env, cold=True)

    assert (program.status, program.err) == (0, "") and "Copied 3 games" in program.out
    assert await contents(world) == before
    await move(world, target)
    assert await contents(world) == before
    await world.restart(down_for=600)
    await play_on(world, *tables)


@pytest.mark.usefixtures("no_settings")
@pytest.mark.slow
async def test_a_party_a_puzzle_and_schedules_move_to_a_bot_that_was_never_used(
    unstarted, postgres, tmp_path
):
    world = unstarted
    async with World(url := await postgres.new_database()) as target:
        await target.start()
        await target.stop()
        await eventually(lambda: is_unlocked(target))
    await world.start()
    party, anna = await Party.gather(world), await world.person("Anna")
    await plan(party, "Game night", "A party", "Friday", "20:00")
    solver = await Solver(world, anna).begin(await party.say(party.players[0], "/daily"))
    await solver.play_round()
    await solver.say("/pause")
    await (await party.start()).play_round(finders=party.players[:3])
    await world.stop()
    before = await contents(world)
    new_tables = ("guests", "puzzle_attempts", "members", "puzzle_cards", "schedules")
    assert all(before[name] for name in new_tables)

    await copy_db(read_settings(), str(tmp_path / "cookieflip.db"), url)

    await move(world, url)
    assert await contents(world) == before
    await world.restart()
    await party.play_out(finders=party.players[:1])
    await world.tap_data(anna, solver.screen, solver.screen.buttons[0][0].data)
    await solver.play_out(rounds=ROUNDS[1:])
    played = [(game["mode"], len(game["rounds"])) for game in await world.export(every_mode=True)]
    assert played == [("party", 7), ("daily", 5)]


@pytest.mark.usefixtures("no_settings")
@pytest.mark.slow
async def test_copy_db_refuses_what_would_lose_games(unstarted, postgres, tmp_path):
    source, file = unstarted, str(tmp_path / "cookieflip.db")

    async def refusal(*ends):
        with pytest.raises(Problem) as problem:
            await copy_db(read_settings(), *ends)
        return str(problem.value)

    async with World(url := await postgres.new_database()) as target:
        assert "There is no file" in await refusal(f"{file}.absent", url)
        await source.start()
        assert "The copy goes to Postgres" in await refusal(file, None)
        assert "already using" in await refusal(file, url)
        await source.stop()
        await target.start()
        await target.person("Ania")
        assert "A bot is running" in await refusal(file, url)
        await target.stop()
        await eventually(lambda: is_unlocked(target))
        assert "is not empty" in await refusal(file, url)
        assert await target.sql("SELECT name FROM people") == [("Ania",)]


async def is_unlocked(world):
    ours = "(SELECT oid FROM pg_database WHERE datname = current_database())"
    return not await world.sql(f"SELECT 1 FROM pg_locks WHERE objsubid = 1 AND database = {ours}")
