"""A host's troubles, as actions: the database, a broken game, the clock, greed and long work."""

import asyncio

from bot.game.mode import LOBBY_POOL, MODES
from tests.support import trouble
from tests.support.world import DAY, HOUR, MINUTE

HISTORY = 70


async def _between_transactions(world):
    """The bot shares our thread, so it could never let go of a lock that we waited for."""
    await asyncio.get_running_loop().quiet()
    return world


async def _sql(world, statement, **parameters):
    return await (await _between_transactions(world)).sql(statement, **parameters)


async def fail_the_database(monkey, _room, _player):
    fault = monkey.rng.choice([trouble.full, trouble.read_only])
    with monkey.outage():
        async with fault(await _between_transactions(monkey.world)):
            await asyncio.sleep(monkey.rng.choice([2, 10, 40]))
        await asyncio.sleep(10)


async def break_a_game(monkey, room, _player):
    """The host mends it a little later, and asks for a retry."""
    world = monkey.world
    running = "SELECT id FROM games WHERE running AND chat_id = :chat ORDER BY id"
    for (game_id,) in (await _sql(world, running, chat=room.group.id))[:1]:
        monkey.broken.add(game_id)
        with monkey.outage():
            await trouble.garble(await _between_transactions(world), game_id)
            await asyncio.sleep(monkey.rng.choice([3, 20, 45]))
            await trouble.mend(await _between_transactions(world), game_id)
            ask = "UPDATE games SET phase = 'to_retry' WHERE id = :id AND phase = 'set_aside'"
            await _sql(world, ask, id=game_id)
            await asyncio.sleep(3)


async def step_the_clock(monkey, _room, _player):
    clock = monkey.world.clock
    before = clock.now()
    # A step forward may be a sleep, after which short clocks restart and are shown again.
    with monkey.outage():
        clock.error = 1000 * monkey.rng.choice([-HOUR, -MINUTE, -2, 0, 0, 0, 3, HOUR, DAY])
        await asyncio.sleep(2)
    if not 1800 < clock.now() - before < 2300 and clock.ahead:
        monkey.breach(5, f"two seconds took {clock.now() - before} ms on the games' clock")


async def be_greedy(monkey, _room, _player):
    world, tg = monkey.world, monkey.world.tg
    greedy = tg.add_user("Greedy")
    forum = tg.add_group("Greedy's forum", [greedy], forum=True)
    command = monkey.rng.choice(["/play", "/longgame"])
    for topic in range(100, 113):
        tg.say(greedy, forum, command, thread_id=topic)
    await asyncio.sleep(15)
    for lobby in [post for post in world.posts(forum) if "Start" in " ".join(post.labels)]:
        for label in ("Add computer", "Start"):
            tg.tap(greedy, lobby, label)
    await asyncio.sleep(3)
    taken = "SELECT pool, count(*) FROM games WHERE running AND chat_id = :chat GROUP BY pool"
    shares = {it.name: it.per_person for it in (LOBBY_POOL, *(m.pool for m in MODES.values()))}
    for pool, count in await _sql(world, taken, chat=forum.id):
        if count > shares[pool]:
            monkey.breach(5, f"one person has taken {count} places of the pool {pool}")


async def erase_a_veteran_under_kills(monkey, _room, player):
    world, user = monkey.world, player.user
    theirs = """SELECT id FROM games JOIN seats ON id = game_id WHERE user_id = :user
        AND phase = 'ended' AND NOT undelivered AND due_at IS NULL
        AND length(id) = 10 ORDER BY id"""
    finished = await _sql(world, theirs, user=user.id)
    if not finished or not (chat := world.tg.private(user)).has_bot:
        return
    game_id = finished[0].id
    if await _sql(world, "SELECT 1 FROM games WHERE id LIKE :id", id=f"{game_id}_%"):
        return
    await trouble.copy_game(await _between_transactions(world), game_id, HISTORY)
    # Nobody tapped in the copies, so the audit could not account for their rounds.
    await _sql(world, "DELETE FROM rounds WHERE game_id LIKE :id", id=f"{game_id}_%")
    world.tg.tap_data(user, world.tg.post(chat, world.tg.bot), f"m:forget:{user.id}:yes")

    with monkey.outage():
        for _ in range(1000):
            await asyncio.sleep(0.004)
            if await _sql(world, "SELECT 1 FROM chores") and monkey.rng.random() < 0.7:
                monkey.figures["kills in mid-erasure"] += 1
                await world.kill()
                world.begin()
                break
        await asyncio.sleep(15)
    seats = "SELECT 1 FROM seats WHERE user_id = :user AND game_id LIKE :id"
    if 0 < (left := len(await _sql(world, seats, user=user.id, id=f"{game_id}_%"))) < HISTORY:
        monkey.breach(4, f"an erasure stopped with {left} games to go")


# Rows as in ACTIONS, among which they are chosen.
BAD_DAYS = (
    ("database fails", 0.6, fail_the_database),
    ("broken game", 0.5, break_a_game),
    ("clock step", 1, step_the_clock),
    ("greedy person", 0.15, be_greedy),
    ("long erasure", 0.4, erase_a_veteran_under_kills),
)
