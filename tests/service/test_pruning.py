import pytest

from bot.service.runtime import pruning
from tests.support.remote import QuickTable
from tests.support.table import Table
from tests.support.world import DAY, HOUR

pytestmark = pytest.mark.slow


async def count(world, table):
    ((rows,),) = await world.sql(f"SELECT count(*) FROM {table}")
    return rows


@pytest.mark.both_databases
async def test_what_only_grows_is_pruned_and_games_are_kept(world, monkeypatch):
    monkeypatch.setattr(pruning, "ROWS_AT_ONCE", 7)
    await (await QuickTable.begin(world)).finish()
    await (await Table.gather(world, title="Never started")).open()
    await world.restart(down_for=60)
    await world.sql(
        "INSERT INTO outbox (chat_id, created_at, body) VALUES (1, :now, 'stuck')",
        now=world.clock.now(),
    )
    exported = await world.export()

    await world.wait(47 * HOUR)
    assert all([await count(world, table) for table in ("inbox", "outbox", "outages")])
    assert await count(world, "games") == 2
    assert await world.sql("SELECT id FROM inbox WHERE payload IS NOT NULL") == []
    await world.wait(3 * HOUR)

    assert [await count(world, table) for table in ("inbox", "outbox", "outages")] == [0, 0, 0]
    assert [await count(world, table) for table in ("games", "seats", "rounds")] == [1, 3, 2]
    assert await world.export() == exported


@pytest.mark.both_databases
async def test_an_outage_is_kept_until_every_game_has_made_up_for_it(world):
    table = await (await Table.gather(world)).start("/longgame")

    await world.restart(down_for=5 * DAY)
    await world.wait(2 * HOUR)
    await world.restart(down_for=5 * DAY)
    await world.wait(21 * HOUR)

    assert (await table.game()).flipped is None
    await world.wait(2 * HOUR)
    assert (await table.game()).flipped is not None
