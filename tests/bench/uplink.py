"""Live games over a link of limited bandwidth, on simulated time."""

import asyncio
import logging
from statistics import mean

from tests.bench.database import new_database
from tests.bench.report import Row
from tests.chat.delivery.crowd import harm_done, play_over, rounds_played
from tests.support.world import World, simulate

LINKS = ((100, 12), (60, 5), (15, 0.25))
"""Games, and Mbit/s."""


async def measure(cluster, options):
    # The bot says that play is slow, which is expected here.
    logging.getLogger("bot.chat.delivery.uplink").setLevel(logging.ERROR)
    rows = []
    for games, mbit in ((3, None), *LINKS):
        async with new_database(cluster) as database:
            run = _run(database.url, games, mbit, options.uplink_seconds)
            rows.append(await asyncio.to_thread(simulate, run))
    return rows


async def _run(url, games, mbit, seconds):
    async with World(url) as world:
        world.watcher.real_pictures = mbit is None
        await world.start()
        timed_out = await play_over(world, games, mbit, seconds)
        rounds, (lost, idle) = await rounds_played(world), await harm_done(world)
    uplink, races = world.tg.uplink, {}
    for call in world.tg.calls:
        if call.applied and (found := _race_in(call)):
            races.setdefault(found[0], {}).setdefault(found[1], call.at)
    gaps = [at[n] - at[n - 1] for at in races.values() for n in at if n - 1 in at]
    played = f"{sum(rounds)} rounds of {mean(gaps or [0]):.0f} s"
    if mbit is None:
        each = uplink.carried / sum(rounds)
        needed = f"{each / 1000:.0f} KB a round, {8e-6 * each / mean(gaps):.3f} Mbit/s a game"
        return Row("Uplink needed, with real pictures", f"{played}: {needed}")
    measured = (
        f"{lost} games lost; {played}, {idle} with a turn missed; {timed_out} uploads timed out"
    )
    met = not lost and len(rounds) == games
    return Row(f"Uplink, {games} games on {mbit} Mbit/s", measured, "no game lost", met)


def _race_in(call):
    """The game and round, if the call showed a race."""
    rows = (call.params.get("reply_markup") or {}).get("inline_keyboard") or [[{}]]
    match rows[0][0].get("callback_data", "").split(":"):
        case ["g", game, number, "race", *_]:
            return game, int(number)
    return None
