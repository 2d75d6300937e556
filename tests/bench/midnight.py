"""A crowd begins the puzzle at one moment, on simulated time with a 200 ms round trip."""

import asyncio
import tempfile

from tests.bench.report import Row, percentile
from tests.chat.delivery.midnight import Midnight
from tests.support.world import World, simulate


async def measure(_cluster, options):
    people = options.midnight_people
    alone, crowd = await _run(0, 60), await _run(people, None)
    race = max(crowd.waits[False, "race"])
    first = max(crowd.waits[True, "study"])
    screens = [wait for it in ("race", "vote", "reveal") for wait in crowd.waits[True, it]]
    told = list(crowd.told.values())
    measured = (
        f"a live race arrives within {race:.2f} s, against {max(alone.waits[False, 'race']):.2f} s"
        f" alone; a puzzle's first board within {first:.1f} s, and its other screens"
        f" within {percentile(screens, 0.95):.1f} s at p95, and"
        f" {max(screens):.1f} s at worst; {len(told):,} people are told to wait, for up to"
        f" {max((it[0] for it in told), default=0)} minutes, and"
        f" {sum(len(it) > 1 for it in told):,} of them again; the last puzzle ends after"
        f" {max(crowd.finished) / 60:.0f} minutes; {crowd.floods} calls get a 429"
    )
    met = race < 1 and max(screens) < 5 and not crowd.floods
    target = "a race under 1 s, a round's screens under 5 s"
    return [Row(f"{people:,} people begin the puzzle at midnight", measured, target, met)]


async def _run(people, seconds):
    async def run(url):
        async with World(url) as world:
            await world.start()
            return await Midnight(world).run(people, seconds)

    # Work takes no simulated time, so the database makes no difference, and SQLite is quicker.
    with tempfile.TemporaryDirectory(prefix="cookieflip-bench-") as folder:
        return await asyncio.to_thread(simulate, run(f"sqlite:///{folder}/bot.db"))
