"""Whole games at a steady 50 taps a second, alone and beside many waiting long games."""

import asyncio
import time

from tests.bench import plans
from tests.bench.database import new_database
from tests.bench.groups import TAPS_A_ROUND
from tests.bench.play import playing
from tests.bench.report import column, percentile, ratio
from tests.bench.stage import BASELINES, baseline, cookieflip

TAPS_A_SECOND = 50


async def measure(cluster, options):
    runs = {name: [] for name in ("ours", *BASELINES)}
    for _ in range(options.runs):
        async with new_database(cluster) as database, cookieflip(database) as stage:
            figures, taps = await _play(stage, database, options)
        runs["ours"].append(figures)
        for kind in BASELINES:
            runs[kind].append(await _replay(kind, taps[: len(taps) // 2]))
    ours, floor = runs["ours"], runs["floor"]
    name = f"Tap to toast at {percentile(column(ours, 'rate'), 0.5):.0f} taps/s"
    tap = column(floor, "p50")
    return [
        ratio(f"{name}, p50, against floor", column(ours, "p50"), tap, "ms", at_most=3),
        ratio("The same, p10", column(ours, "p10"), column(floor, "p10"), "ms"),
        ratio("The same, p99", column(ours, "p99"), column(floor, "p99"), "ms"),
        ratio(
            "The same, p50, against stock", column(ours, "p50"), column(runs["stock"], "p50"), "ms"
        ),
        ratio(
            "Flip to changed board, p50, against the floor's tap",
            column(ours, "flip"),
            tap,
            "ms",
            10,
        ),
    ]


async def measure_waiting(cluster, options):
    few, many = options.waiting_games
    async with new_database(cluster) as small, new_database(cluster) as large:
        await small.add_waiting_games(few)
        await large.add_waiting_games(many)
        runs = {small: [], large: []}
        for _ in range(options.runs):
            for database, its_runs in runs.items():
                its_runs.append(await _idle_then_play(database, options))
        explained = await plans.of_playing(large, many)
    name = f"{many:,} waiting long games against {few:,}"
    return [
        ratio(f"{name}: {what}", column(runs[large], key), column(runs[small], key), unit, 1.2)
        for what, key, unit in (
            ("tap to toast, p50", "p50", "ms"),
            ("idle CPU, Postgres included", "idle", "ms/s"),
            ("memory", "memory", "MB"),
        )
    ] + [explained]


async def _idle_then_play(database, options):
    await database.forget_live_games()
    async with cookieflip(database) as stage:
        before = stage.cpu() + await database.cpu()
        await asyncio.sleep(options.idle_seconds)
        idle = (stage.cpu() + await database.cpu() - before) * 1000 / options.idle_seconds
        figures, _ = await _play(stage, database, options)
        return figures | {"idle": idle, "memory": stage.megabytes()}


async def _play(stage, database, options):
    seconds = options.steady_seconds
    games = round(TAPS_A_SECOND * seconds / TAPS_A_ROUND)
    async with playing(stage, database, games, seconds) as play:
        await asyncio.sleep(seconds)
    figures = await _latencies([tap for _, tap in play.taps])
    flip = percentile(play.seconds["flip to board"], 0.5) * 1000
    return figures | {"flip": flip, "rate": len(play.taps) / seconds}, play.taps


async def _replay(kind, recorded):
    """The very same updates at the same intervals."""
    async with baseline(kind) as stage:
        for press, _ in recorded[:50]:
            await press.make(stage.tg).wait()
        shift, taps = time.perf_counter() - recorded[0][1].made_at, []
        for press, original in recorded:
            await asyncio.sleep(original.made_at + shift - time.perf_counter())
            taps.append(press.make(stage.tg))
        return await _latencies(taps)


async def _latencies(taps):
    times = [((await tap.wait()).answered_at - tap.made_at) * 1000 for tap in taps]
    return {f"p{share}": percentile(times, share / 100) for share in (10, 50, 99)}
