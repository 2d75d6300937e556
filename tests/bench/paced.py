"""Live games under Telegram's flood limits, with pacing on."""

import asyncio
from contextlib import AsyncExitStack
from statistics import mean

from bot.host.settings import MOST_LIVE_GAMES
from tests.bench.database import new_database
from tests.bench.play import playing
from tests.bench.report import Row, percentile
from tests.bench.stage import cookieflip

TARGET_GAMES = 100


async def measure(cluster, options):
    """The sizes run side by side, each with its own bot, so many of them need many cores."""
    sizes = [*((games, games) for games in options.paced_games), (options.paced_offered, None)]
    async with AsyncExitStack() as stack:
        runs = []
        for games, limit in sizes:
            settings = {"COOKIEFLIP_MAX_LIVE_GAMES": str(limit)} if limit else {}
            database = await stack.enter_async_context(new_database(cluster))
            bot = cookieflip(database, paced=True, round_trip=options.paced_round_trip, **settings)
            stage = await stack.enter_async_context(bot)
            runs.append((stage, database, games, limit))
        return await asyncio.gather(*(_run(options, *run) for run in runs))


async def _run(options, stage, database, games, limit):
    floods = []
    stage.tg.observers.append(lambda call: call.status == 429 and floods.append(call))
    async with playing(stage, database, games, options.paced_round, opening_rounds=2) as play:
        await asyncio.sleep(options.paced_seconds)
    running = sum("cover" in group.shown_at for group in play.crowd.groups)
    calls, rounds = play.crowd.calls.copy(), max(1, play.seen["race"])
    toasts = [(await tap.wait()).answered_at - tap.made_at for _, tap in play.taps]
    late = percentile(play.seconds["race late"], 0.95)
    # A game that waits in its lobby for a free call has begun, but is not being played.
    at_once = rounds * options.paced_round / options.paced_seconds
    rate = (calls["group"] + calls["private"]) / options.paced_seconds
    measured = (
        f"{running} begun, {at_once:.0f} in play on average, {rate:.1f} calls/s,"
        f" {len(floods)} answers of 429, rounds of"
        f" {mean(play.seconds['round'] or [0]):.1f} s; at p95 the race picture is"
        f" {late:.2f} s late and a toast takes"
        f" {percentile(toasts, 0.95):.2f} s; a round costs {calls['group'] / rounds:.1f} calls in"
        f" the group, {calls['private'] / rounds:.1f} in private and"
        f" {calls['deletions'] / rounds:.1f} deletions"
    )
    smooth = not floods and late < 1
    if limit is None:
        name = f"Paced, {games} groups ask to play and the limit is {MOST_LIVE_GAMES}"
        return Row(name, measured, "the rest wait", smooth and running <= MOST_LIVE_GAMES)
    if games > TARGET_GAMES:
        return Row(f"Paced, {games} games", measured)
    return Row(
        f"Paced, {games} games", measured, "no 429, under 1 s late", smooth and running == games
    )
