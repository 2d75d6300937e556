"""What one person and one chat may take, so that nobody is locked out."""

import pytest

from bot.chat.receiving.limits import OPENINGS_AT_ONCE
from bot.game.modes.protocol import Pool
from bot.service.games import capacity
from bot.service.games.capacity import SHARES, Shares
from tests.support.table import Table


async def play_alone(world, user, forum, topic, command="/play"):
    """Returns the last thing that they were told."""
    reply = await world.say(user, forum, command, thread_id=topic)
    if not reply.buttons:
        return reply.text
    await world.tap(user, reply, "Add computer")
    return (await world.tap(user, reply, "Start")).text


async def count(world, pool):
    return len(await world.sql("SELECT id FROM games WHERE running AND pool = :p", p=pool.value))


@pytest.mark.slow
async def test_one_person_and_one_forum_get_their_shares_and_another_group_its_game(world):
    await world.restart(most_live_games=10)
    greedy, friend = await world.person("Greedy"), await world.person("Friend")
    forum = world.tg.add_group("Forum", [greedy, friend], forum=True)

    theirs = [await play_alone(world, greedy, forum, 100 + n) for n in range(7)]
    assert "5 live games" in theirs[-1] and "one person's limit" in theirs[-1]
    assert await count(world, Pool.LIVE) == SHARES[Pool.LIVE].person
    next_ones = [await play_alone(world, friend, forum, 200 + n) for n in range(4)]
    assert "8 live games" in next_ones[-1] and "one group's limit" in next_ones[-1]

    await (await Table.gather(world, 2)).start()
    assert await count(world, Pool.LIVE) == SHARES[Pool.LIVE].chat + 1


@pytest.mark.parametrize(("pool", "command"), [(Pool.LIVE, "/play"), (Pool.LONG, "/longgame")])
async def test_lobbies_opened_beforehand_and_leaving_are_no_way_round(
    world, monkeypatch, pool, command
):
    monkeypatch.setitem(SHARES, pool, Shares(person=1, chat=9))
    await world.restart(most_live_games=10)
    first = await Table.gather(world, 3)
    greedy, second = first.players[0], await Table.gather(world, first.players[:2], "Den")
    lobby = await second.open(command)
    await first.start(command)
    await first.say(greedy, "/leave")

    assert "one person's limit" in (await world.tap(greedy, lobby, "Start")).text
    await first.say(greedy, "/stop")
    await world.tap(greedy, lobby, "Start")
    assert (await second.game()).board is not None


@pytest.mark.parametrize("anonymous", [False, True])
async def test_a_flood_of_lobbies_leaves_room_for_another(world, anonymous):
    table = await Table.gather(world, 2, forum=True, thread_id=5)
    greedy, other = table.players

    for topic in range(100, 125):
        last = await world.say(
            greedy, table.group, "/longgame", thread_id=topic, anonymous=anonymous
        )

    assert "10 open lobbies" in last.text and len(world.posts(table.group)) == OPENINGS_AT_ONCE
    assert await count(world, Pool.LOBBY) == SHARES[Pool.LOBBY].person
    assert "Join" in (await table.say(other, "/play")).labels


@pytest.mark.slow
@pytest.mark.both_databases
async def test_games_for_one_have_their_own_limit_and_waiting_ones_take_no_place(
    world, monkeypatch
):
    monkeypatch.setattr(capacity, "MOST_SOLO_GAMES", 2)
    await world.restart(most_live_games=1)

    async def practise(user):
        return (await world.tap(user, await world.whisper(user, "/start"), "Practise now")).text

    first, *others = [world.tg.add_user(name) for name in "ABCD"]
    answers = [await practise(user) for user in (first, *others[:2])]
    assert ["on their own" in answer for answer in answers] == [False, False, True]
    await (await Table.gather(world, 2)).start()
    assert await count(world, Pool.LIVE) == 1

    await world.wait(61)
    await world.tap(first, world.last(world.tg.private(first)), "Ready")
    assert ["on their own" in await practise(user) for user in others[1:]] == [False, True]
