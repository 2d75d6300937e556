"""What one person and one chat may take, so that nobody is locked out."""

from dataclasses import replace

import pytest

from bot.chat.receiving.limits import OPENINGS_AT_ONCE
from bot.features.table.rules.live import LIVE
from bot.features.table.rules.long import LONG
from bot.features.table.rules.practice import PRACTICE
from bot.game.mode import LIVE_POOL, LOBBY_POOL
from tests.support.table import Table


async def play_alone(world, user, forum, topic, command="/play"):
    """Returns the last thing that they were told."""
    reply = await world.say(user, forum, command, thread_id=topic)
    if not reply.buttons:
        return reply.text
    await world.tap(user, reply, "Add computer")
    return (await world.tap(user, reply, "Start")).text


async def count(world, pool):
    return len(await world.sql("SELECT id FROM games WHERE running AND pool = :p", p=pool.name))


@pytest.mark.slow
async def test_one_person_and_one_forum_get_their_shares_and_another_group_its_game(world):
    await world.restart(most_live_games=10)
    greedy, friend = await world.person("Greedy"), await world.person("Friend")
    forum = world.tg.add_group("Forum", [greedy, friend], forum=True)

    theirs = [await play_alone(world, greedy, forum, 100 + n) for n in range(7)]
    assert "5 live games" in theirs[-1] and "one person's limit" in theirs[-1]
    assert await count(world, LIVE_POOL) == LIVE_POOL.per_person
    next_ones = [await play_alone(world, friend, forum, 200 + n) for n in range(4)]
    assert "8 live games" in next_ones[-1] and "one group's limit" in next_ones[-1]

    await (await Table.gather(world, 2)).start()
    assert await count(world, LIVE_POOL) == LIVE_POOL.per_chat + 1


@pytest.mark.parametrize(("mode", "command"), [(LIVE, "/play"), (LONG, "/longgame")])
async def test_lobbies_opened_beforehand_and_leaving_are_no_way_round(
    world, monkeypatch, mode, command
):
    monkeypatch.setattr(mode, "pool", replace(mode.pool, per_person=1, per_chat=9))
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
@pytest.mark.slow
async def test_a_flood_of_lobbies_leaves_room_for_another(world, anonymous):
    table = await Table.gather(world, 2, forum=True, thread_id=5)
    greedy, other = table.players

    for topic in range(100, 125):
        last = await world.say(
            greedy, table.group, "/longgame", thread_id=topic, anonymous=anonymous
        )

    assert "10 open lobbies" in last.text
    assert len(world.posts(table.group)) == LOBBY_POOL.per_person + OPENINGS_AT_ONCE
    assert await count(world, LOBBY_POOL) == LOBBY_POOL.per_person
    assert "Join" in (await table.say(other, "/play")).labels


@pytest.mark.slow
@pytest.mark.both_databases
async def test_games_for_one_have_their_own_limit_and_waiting_ones_take_no_place(
    world, monkeypatch
):
    monkeypatch.setattr(PRACTICE, "pool", replace(PRACTICE.pool, in_all=2))
    await world.restart(most_live_games=1)

    async def practise(user):
        return (await world.tap(user, await world.whisper(user, "/start"), "Practise now")).text

    first, *others = [world.tg.add_user(name) for name in "ABCD"]
    answers = [await practise(user) for user in (first, *others[:2])]
    assert ["on their own" in answer for answer in answers] == [False, False, True]

    await world.wait(61)
    await world.tap(first, world.last(world.tg.private(first)), "Ready")
    assert ["on their own" in await practise(user) for user in others[1:]] == [False, True]
    await (await Table.gather(world, 2)).start()
    assert await count(world, LIVE_POOL) == 1


async def test_lobbies_that_were_opened_use_up_no_refusals(world):
    greedy = await world.person("Greedy")
    groups = [world.tg.add_group("Den", [greedy]) for _ in range(LOBBY_POOL.per_person + 4)]

    answers = [await world.say(greedy, group, "/play") for group in groups]

    assert ["10 open lobbies" in it.text for it in answers] == [False] * 10 + [True] * 4


async def test_a_game_that_somebody_else_starts_is_no_way_round(world, monkeypatch):
    monkeypatch.setattr(LIVE, "pool", replace(LIVE.pool, per_person=1))
    await world.restart(most_live_games=10)
    first = await Table.gather(world, 2)
    busy = first.players[1]
    second = await Table.gather(world, ["Olek", "Zosia", busy], "Den")
    lobby = await second.open()
    await first.start()

    refusal = (await world.tap(second.players[0], lobby, "Start")).text
    assert "Iwona is at one person's limit" in refusal
    await second.say(busy, "/leave")
    assert "You have joined 1 live game" in (await world.tap(busy, lobby, "Join")).text
    await world.tap(second.players[0], lobby, "Start")
    assert "You have joined 1 live game" in (await second.press(busy, "Join")).text
    assert await second.users("people") == second.players[:2]
