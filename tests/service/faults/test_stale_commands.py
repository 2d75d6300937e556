"""Commands that waited out a long outage."""

import pytest

from tests.features.table.long.steps import long_game
from tests.host.test_webhook import start_hooked
from tests.support.table import Table
from tests.support.world import HOUR, MINUTE


@pytest.mark.slow
@pytest.mark.parametrize("by_webhook", [False, True])
async def test_each_kind_gets_one_answer_in_each_chat_and_no_lobby_opens(world, by_webhook):
    await (start_hooked(world) if by_webhook else world.restart())
    tables = [await Table.gather(world, 2) for _ in range(2)]
    await world.stop()
    # More than one poll brings, and more than one person may ask at once.
    for _ in range(12):
        for table in tables:
            for player in table.players:
                for command in ("/play", "/help", "/top"):
                    world.tg.say(player, table.group, command)

    await world.restart(down_for=20 * HOUR)

    for table in tables:
        posts = [post.text for post in world.posts(table.group)]
        assert len(posts) == 3 and sum("I was away when /play was sent" in p for p in posts) == 1
    assert await world.sql("SELECT id FROM games") == []
    assert "Join" in (await table.say(table.players[0], "/play")).labels


async def test_everyone_who_left_meanwhile_has_left_and_the_next_outage_is_answered_too(world):
    table = await long_game(world, 4)

    for leavers in (table.players[2:], table.players[2:3]):
        await world.stop()
        before = len(world.posts(table.group))
        for player in leavers:
            world.tg.say(player, table.group, "/leave")
        await world.restart(down_for=HOUR)
        assert len(world.posts(table.group)) == before + 1

    assert len((await table.game()).playing) == 2


async def test_a_short_outage_or_a_fast_clock_makes_no_command_stale(world):
    table = await Table.gather(world, 2)
    await world.stop()
    world.tg.say(table.players[0], table.group, "/play")
    await world.restart(down_for=4 * MINUTE)
    assert "Join" in world.last(table.group).labels

    world.clock.error = HOUR * 1000
    await world.restart(check_clock=False)

    assert "Join" in (await table.say(table.players[0], "/longgame")).labels
