"""Live tables that play by themselves on simulated time, over a link of limited bandwidth."""

import asyncio
from random import Random

from sqlalchemy import insert

from db import tables
from tests.bench.groups import Crowd

PICTURE_BYTES = 100_000
THINKS = 2, 8
_ASKS_SOMETHING = ("lobby", "study", "flip", "race", "vote", "reveal", "end")


async def play_over(world, games, mbit, seconds):
    """Tables of four open over 30 s, with pacing on and a 200 ms round trip.

    Returns how many uploads the bot gave up on.
    """
    rng, loop, tg = Random(1), asyncio.get_running_loop(), world.tg
    crowd = Crowd(world, games, rng)
    people = [player for group in crowd.groups for player in group.players]
    async with world.connection() as connection:
        rows = [{"user_id": p.id, "name": p.full_name, "reachable": True} for p in people]
        await connection.execute(insert(tables.people), rows)
    await world.pace()
    tg.latency, tg.uplink.mbit = 0.2, mbit
    tg.uplink.picture_bytes = None if world.watcher.real_pictures else PICTURE_BYTES

    def react(group, screen):
        if screen in _ASKS_SOMETHING:
            presses = group.presses()
            moments = sorted(rng.uniform(*THINKS) for _ in presses)
            for press, moment in zip(presses, moments, strict=True):
                loop.call_later(moment, press.make, tg)

    crowd.on_screen = react
    for number, group in enumerate(crowd.groups):
        loop.call_later(30 * number / games, crowd.open, group)
    await asyncio.sleep(seconds)
    timed_out = tg.uplink.abandoned
    await world.kill()
    return timed_out


async def harm_done(world):
    """Games that ended unwon, and rounds in which somebody was taken to be idle."""
    games = [await world.stored(i) for (i,) in await world.sql("SELECT id FROM games")]
    outcomes = [match.game.outcome for match in games if match.game.outcome]
    idle = "SELECT game_id FROM rounds WHERE result LIKE '%timed_out%' OR result LIKE '%warned%'"
    return sum(outcome.termination != "won" for outcome in outcomes), len(await world.sql(idle))


async def rounds_played(world):
    """By each group that has played any."""
    query = "SELECT count(*) FROM rounds JOIN games ON id = game_id GROUP BY chat_id"
    return [count for (count,) in await world.sql(query)]
