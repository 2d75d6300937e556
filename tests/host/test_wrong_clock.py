"""A system clock that is far from Telegram's, and a database that has already run under one."""

import pytest

from bot.cli.fix_clock import fix_clock
from bot.host.problems import Problem
from bot.service.clock import TRUSTED_AFTER
from db.tables import metadata
from tests.features.nights.steps import plan, said_at
from tests.features.scoreboards.quick import win
from tests.features.table.long.steps import long_game
from tests.support.party import Party
from tests.support.table import Table
from tests.support.world import DAY, HOUR, MINUTE


async def everything(world):
    return [await world.sql(f"SELECT * FROM {table}") for table in metadata.tables]


async def run_40_days_ahead(world):
    """Leaves the bot running on a right clock again, with the database still ahead."""
    await world.stop()
    world.clock.error = 40 * DAY * 1000
    await world.start(check_clock=False)
    await world.wait(5)
    await world.stop()
    world.clock.error = 0
    await world.start(check_clock=True)


async def put_right(world):
    await world.stop()
    world.clock.forget()
    await fix_clock(world.app.config, world.clock)
    await world.start()


@pytest.mark.parametrize(
    ("error", "words"), [(40 * DAY, "40 days ahead of"), (-3 * HOUR, "3 hours behind")]
)
async def test_the_start_is_refused_and_nothing_is_written(world, error, words):
    await long_game(world, 2)
    await world.stop()
    before, world.clock.error = await everything(world), error * 1000

    with pytest.raises(Problem, match=f"{words} Telegram's.*COOKIEFLIP_CHECK_CLOCK=off"):
        await world.start()

    assert await everything(world) == before


async def test_a_few_minutes_are_tolerated(world):
    await world.stop()
    world.clock.error = 5 * MINUTE * 1000
    await world.start()

    assert world.last(world.tg.private(await world.person("Ania")))


async def test_a_running_bot_does_not_follow_a_step_that_telegram_contradicts(world):
    world.clock.error = 40 * DAY * 1000

    await world.wait(10)
    await world.wait(TRUSTED_AFTER / 1000 + MINUTE)

    assert world.clock.now() == world.clock.true()


@pytest.mark.both_databases
@pytest.mark.slow
async def test_fix_clock_restores_dates_the_champion_and_game_night(world, caplog):
    table = await Table.gather(world)
    await plan(table, "Game night", "A party", "Friday", "20:00")
    await win(table, table.players[1])
    await run_40_days_ahead(world)
    assert "40 days ahead" in caplog.text and "cookieflip fix-clock" in caplog.text
    await win(table, table.players[1])

    await put_right(world)

    assert world.clock.ahead == 0
    assert [game["finished_at"][:10] for game in await world.export()] == ["2027-01-11"] * 2
    assert await world.sql("SELECT period FROM standings WHERE period = '2027-02'") == []
    await world.restart(down_for=4 * DAY + 7 * HOUR)
    await world.jump(2 * HOUR)
    assert said_at(world, table.group, "Game night!") == ["01-15 19:45"]
    await world.restart(down_for=16 * DAY)
    await world.jump(DAY)
    assert said_at(world, table.group, "the crown for") == ["02-01 12:00"]


@pytest.mark.slow
async def test_after_fix_clock_running_games_keep_the_time_that_they_had(world):
    untouched = await long_game(world, 2)
    await run_40_days_ahead(world)
    party = await (await Party.gather(world, 3)).start()
    left = (await party.game()).clock.deadline - world.clock.now()

    await put_right(world)

    await untouched.say(untouched.players[0], "/board")
    now = world.clock.now()
    assert (await untouched.game()).clock.deadline - now == pytest.approx(DAY * 1000, abs=60_000)
    assert (await party.game()).clock.deadline - now == pytest.approx(left, abs=5000)


async def test_fix_clock_changes_nothing_if_the_machine_is_behind_or_all_is_well(world):
    await long_game(world, 2)
    await world.stop()
    before = await everything(world)

    await fix_clock(world.app.config, world.clock)
    world.clock.error = -40 * DAY * 1000
    world.clock.forget()
    with pytest.raises(Problem, match="40 days behind"):
        await fix_clock(world.app.config, world.clock)

    assert await everything(world) == before
