"""Parties beside live games, under Telegram's flood limits, with pacing and a 50 ms round trip."""

import asyncio
import time

from tests.bench.database import new_database
from tests.bench.groups import NAMES
from tests.bench.play import playing
from tests.bench.report import Row, medians, percentile
from tests.bench.stage import cookieflip

PARTY_SIZE = 100


async def measure(cluster, options):
    """One size at a time, as the larger ones need a whole core."""
    runs = {parties: [] for parties in options.crowded_parties}
    for _ in range(options.runs):
        for parties, its_runs in runs.items():
            its_runs.append(await _run(cluster, options, parties))
    return [_row(options.crowded_games, parties, its_runs) for parties, its_runs in runs.items()]


async def _run(cluster, options, parties):
    games, seconds, floods = options.crowded_games, options.crowded_seconds, []
    limit = {"COOKIEFLIP_MAX_LIVE_GAMES": str(games + parties)}
    async with new_database(cluster) as database, cookieflip(database, True, **limit) as stage:
        stage.tg.observers.append(lambda call: call.status == 429 and floods.append(call))
        opening = options.crowded_opening / options.paced_round
        sizes = [PARTY_SIZE] * parties
        async with playing(
            stage, database, games, options.paced_round, True, opening, sizes
        ) as play:
            cpu, postgres, own = stage.cpu(), await database.cpu(), time.process_time()
            await asyncio.sleep(seconds)
            figures = {
                "cpu": (stage.cpu() - cpu) / seconds,
                "postgres": (await database.cpu() - postgres) / seconds,
                "stand-in": (time.process_time() - own) / seconds,
                "calls": (play.crowd.calls["group"] + play.crowd.calls["private"]) / seconds,
                "late": percentile(play.seconds["race late"], 0.95),
                "party late": percentile(play.seconds["party race late"], 0.95),
            }
        toasts = [(await tap.wait(60)).answered_at - tap.made_at for _, tap in play.taps]
    return figures | {
        "waiting": sum("cover" not in group.shown_at for group in play.crowd.groups),
        "floods": len(floods),
        "taps": len(toasts) / seconds,
        "toast": percentile(toasts, 0.95),
    }


def _row(games, parties, runs):
    usual, floods = medians(runs), sum(run["floods"] for run in runs)
    people = parties * PARTY_SIZE + games * len(NAMES)
    name = f"Paced, {parties} parties of {PARTY_SIZE} beside {games} games ({people:,} people)"
    measured = (
        f"{floods} answers of 429; at p95 the race picture is {usual['party late']:.2f} s late at a"
        f" party and {usual['late']:.2f} s in a game, and a toast takes {usual['toast']:.2f} s;"
        f" {usual['taps']:.0f} taps/s, {usual['calls']:.1f} calls/s, {usual['waiting']:.0f} not"
        f" begun; of a core the bot takes {usual['cpu']:.0%}, Postgres {usual['postgres']:.0%}"
        f" and the stand-in {usual['stand-in']:.0%}"
    )
    smooth = not floods and not usual["waiting"] and usual["late"] < 1 and usual["party late"] < 1
    return Row(name, measured, "no 429, under 1 s late", smooth)
