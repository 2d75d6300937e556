"""What the scoreboards ask of the table of members, and how it is first filled."""

import pytest
from alembic import command
from sqlalchemy import select, text

from bot.service.records import members
from db.address import parse_address
from db.engine import open_engine
from db.members import listed
from db.tables import careers
from migrations.config import config_for
from tests.features.scoreboards.quick import in_the_bot, win
from tests.features.scoreboards.reading import tables_holding
from tests.support.table import Table
from tests.support.world import MINUTE


async def listed_in(table):
    """Of all who have a record in the group."""
    query = select(careers.c.user_id).where(listed(table.group.id, careers.c.user_id))
    async with table.world.connection() as connection:
        return set(await connection.scalars(query))


@pytest.mark.both_databases
@pytest.mark.parametrize("answers", [True, False])
async def test_people_are_confirmed_once_telegram_has_been_asked(world, answers):
    table = await Table.gather(world, 2)
    krysia, iwona = table.players
    await win(table, iwona)
    world.tg.remove_unannounced(iwona, table.group)
    if not answers:
        world.tg.fail("getChatMember", times=None)

    async def confirmed():
        everybody = [krysia.id, iwona.id, -1234]
        return await in_the_bot(
            world, lambda work: members.confirmed(work, table.group.id, everybody)
        )

    assert [await confirmed(), await confirmed()] == [False, True]
    assert await listed_in(table) == ({krysia.id} if answers else {krysia.id, iwona.id})
    await world.wait(6 * MINUTE)
    assert not await confirmed()


@pytest.mark.both_databases
async def test_erasure_does_not_put_a_struck_persons_results_back(world):
    table = await Table.gather(world, 2)
    krysia, iwona = table.players
    await win(table, iwona)
    await in_the_bot(world, lambda work: members.set_struck(work, table.group.id, iwona.id, True))
    assert await listed_in(table) == {krysia.id}

    await world.tap(iwona, await world.whisper(iwona, "/forgetme"), "Yes, erase me")

    assert await tables_holding(world, str(iwona.id)) == set()
    stand_ins = await world.sql("SELECT DISTINCT user_id FROM standings WHERE user_id < 0")
    assert len(stand_ins) == 1
    assert await world.sql("SELECT user_id FROM members WHERE struck") == stand_ins
    assert await in_the_bot(world, lambda work: members.struck_in(work, table.group.id)) == []


@pytest.mark.both_databases
async def test_the_upgrade_keeps_who_was_on_a_card_who_had_left_and_who_had_played(database_url):
    def upgrade(connection, revision):
        command.upgrade(config_for(connection), revision)

    before = [
        "INSERT INTO puzzle_members VALUES (-7, 1, NULL), (-7, 2, 5000)",
        "INSERT INTO standings (chat_id, mode, period, user_id, games, wins, rated_games,"
        " mu, sigma) SELECT column1, 'live', 'all', column2, 1, 0, 0, 0, 0"
        " FROM (VALUES (-7, 2), (-7, 3), (-7, -1000), (4, 4)) AS players",
    ]
    engine = open_engine(parse_address(database_url))
    async with engine.begin() as connection:
        await connection.run_sync(upgrade, "0009")
        for statement in before:
            await connection.execute(text(statement))
        await connection.run_sync(upgrade, "0011")
        after = await connection.execute(text("SELECT chat_id, user_id, present FROM members"))
    await engine.dispose()

    assert sorted(after) == [(-7, 1, True), (-7, 2, False), (-7, 3, True)]
