"""Memory while many games are played to their end and begun again."""

import asyncio
from statistics import median

from bot.service.matches.formats import load_match
from tests.bench.database import new_database
from tests.bench.play import playing
from tests.bench.report import Row
from tests.bench.stage import cookieflip

MOST_MEGABYTES = 140
LANGUAGES = ("en", "ru", "hi")
"""Three scripts, one of which has a font of its own."""
FLAT_WITHIN = 0.02
SAMPLES = 100


async def measure(cluster, options):
    games, seconds, samples = options.soak_games, options.soak_seconds, []
    async with (
        new_database(cluster) as database,
        cookieflip(database, python=options.soak_python) as stage,
    ):
        async with playing(
            stage, database, games, options.soak_round, record=False, languages=LANGUAGES
        ) as play:
            for _ in range(SAMPLES):
                await asyncio.sleep(seconds / SAMPLES)
                samples.append(stage.megabytes())
        peak = stage.megabytes("VmHWM")
        stored = await database.connection.fetch("SELECT state FROM games")
    assert {load_match(state).language for (state,) in stored} == set(LANGUAGES)
    fifths = [median(samples[at : at + SAMPLES // 5]) for at in range(0, SAMPLES, SAMPLES // 5)]
    seen = play.seen
    return [
        Row(
            f"Memory with {games:,} games being played in {len(LANGUAGES)} languages",
            f"{peak:.0f} MB at its peak; {seen['taps']:,} taps, {seen['reveal']:,} rounds,"
            f" {seen['end']:,} games finished",
            f"at most {MOST_MEGABYTES} MB",
            peak <= MOST_MEGABYTES,
        ),
        Row(
            f"The same in each fifth of {seconds / 60:.3g} minutes",
            f"{', '.join(f'{fifth:.1f}' for fifth in fifths)} MB",
            f"flat: the last within {FLAT_WITHIN:.0%} of the third",
            fifths[-1] <= fifths[2] * (1 + FLAT_WITHIN),
        ),
    ]
