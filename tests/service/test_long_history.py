"""An erasure or an upgrade with more games than one step takes."""

import asyncio

import pytest

from bot.service.people import erasure, supergroups
from tests.features.privacy.test_erasure import gather, traces
from tests.features.scoreboards.quick import win
from tests.features.scoreboards.reading import rebuilt, rows, tables_holding
from tests.support.trouble import copy_game

GAMES = 9


@pytest.fixture(autouse=True)
def _small_steps(monkeypatch):
    monkeypatch.setattr(erasure, "GAMES_AT_ONCE", 2)
    for name in ("GAMES_AT_ONCE", "RESULTS_AT_ONCE"):
        monkeypatch.setattr(supergroups, name, 2)


async def history(world):
    user, table = await gather(world, ["Iwona"], supergroup=False)
    await win(table, user)
    await copy_game(world, table.id, GAMES - 1)
    await rebuilt(world, table.group)
    return user, table


async def kill_after_each_step(world, meanwhile=None):
    """Returns how many kills there were."""
    kills = 0
    await asyncio.get_running_loop().quiet()
    while await world.sql("SELECT 1 FROM chores"):
        await world.kill()
        if meanwhile is not None:
            await meanwhile()
        before, kills = await rows(world, ["chores", "seats", "results", "games"]), kills + 1
        world.begin()
        while before == await rows(world, before) and await world.sql("SELECT 1 FROM chores"):
            await world.wait(0.004)
    await world.settle()
    return kills


@pytest.mark.slow
async def test_an_erasure_survives_kills_and_says_done_only_when_it_is(world):
    user, table = await history(world)
    before = await world.sql("SELECT games, wins, mu FROM standings ORDER BY period, mu")
    question = await world.whisper(user, "/forgetme")

    async def not_yet_done():
        assert "I am erasing you" in question.text

    world.tg.tap(user, question, "Yes, erase me")

    assert await kill_after_each_step(world, not_yet_done) >= 3
    assert "I no longer know who you are" in question.text
    assert await tables_holding(world, *traces(user)) == set()
    assert await world.sql("SELECT games, wins, mu FROM standings ORDER BY period, mu") == before
    assert await rows(world) == await rebuilt(world, table.group)


@pytest.mark.slow
@pytest.mark.parametrize("both_have_scores", [False, True])
async def test_an_upgrade_survives_kills(world, both_have_scores):
    user, table = await history(world)
    old, table.group = table.group, world.tg.upgrade(table.group, "none")
    if both_have_scores:
        await win(table, table.players[1])

    chat = {"id": table.group.id, "type": "supergroup", "title": "Kitchen"}
    world.tg.push_update({"message": {"chat": chat, "migrate_from_chat_id": old.id}})

    assert await kill_after_each_step(world) >= 3
    chat_ids = [game["chat_id"] for game in await world.export()]
    assert chat_ids == [table.group.id] * (GAMES + both_have_scores)
    assert f"Games: {len(chat_ids)}\n" in (await table.say(user, "/me text")).text
    assert await rows(world) == await rebuilt(world, table.group)


@pytest.mark.slow
@pytest.mark.both_databases
async def test_an_erasure_in_the_middle_of_an_upgrade_leaves_the_scores_whole(world):
    user, table = await history(world)
    question = await world.whisper(user, "/forgetme")
    old, table.group = table.group, world.tg.upgrade(table.group, "none")
    await win(table, user)
    chat = {"id": table.group.id, "type": "supergroup", "title": "Kitchen"}
    world.tg.push_update({"message": {"chat": chat, "migrate_from_chat_id": old.id}})
    while not await world.sql("SELECT 1 FROM careers WHERE chat_id = :old", old=old.id) or (
        not await world.sql("SELECT 1 FROM chores")
    ):
        await world.wait(0.002)

    await world.tap(user, question, "Yes, erase me")

    assert await tables_holding(world, *traces(user)) == set()
    assert len(await world.sql("SELECT DISTINCT user_id FROM standings")) == 2
    assert await rows(world) == await rebuilt(world, table.group)
