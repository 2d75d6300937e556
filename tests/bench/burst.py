"""Every game plays one round at the same moment: all Ready, all flip, all point, all vote."""

import asyncio
import time
from random import Random

from bot.game.board import Size
from bot.game.state import RELAXED_PACE, RoundResult
from bot.game.waits import COVER, SECOND
from bot.service.matches import formats
from bot.service.matches.formats import load_match
from tests.bench.database import new_database
from tests.bench.groups import Crowd
from tests.bench.report import Row, column, figure, medians, ratio
from tests.bench.stage import BASELINES, baseline, cookieflip

ROUND = ("study", "flip", "race", "vote", "reveal")
QUIET_SECONDS = 0.3


async def measure(cluster, options):
    ours, theirs = [], {kind: [] for kind in BASELINES}
    for _ in range(options.runs):
        figures, waves = await _our_round(cluster, options.burst_games)
        ours.append(figures)
        for kind in BASELINES:
            theirs[kind].append(await their_rate(kind, waves))
    rates, usual = column(ours, "answered"), medians(ours)
    name = f"Burst over {options.burst_games} games"
    return [
        ratio(f"{name}, against stock", rates, theirs["stock"], "taps/s", at_least=3),
        ratio(f"{name}, against floor", rates, theirs["floor"], "taps/s"),
        ratio(
            "The same until its last picture is sent, against stock",
            column(ours, "delivered"),
            theirs["stock"],
            "taps/s",
        ),
        Row(
            "One round of one game",
            f"{figure(usual['cpu'])} ms of the bot's CPU and {figure(usual['postgres'])} ms of"
            f" Postgres's; {usual['calls']:.1f} calls, {usual['meanwhile']:.0%} of them made"
            " while taps were waiting",
        ),
    ]


async def _our_round(cluster, games):
    async with new_database(cluster) as database, cookieflip(database) as stage:
        crowd = Crowd(stage, games, Random(1))
        # Relaxed, so that no phase runs out on a slow machine.
        await database.introduce(crowd.groups, RELAXED_PACE)
        for group in crowd.groups:
            crowd.open(group)
        await until_shown(stage, crowd, "lobby")
        await tap_at_once(stage, _presses(crowd))
        await until_shown(stage, crowd, "study")

        crowd.calls.clear()
        cpu, postgres = stage.cpu(), await database.cpu()
        waves, answering, delivering, meanwhile = [], 0, 0, 0
        for screen in ROUND[1:]:
            waves.append(_presses(crowd))
            calls = crowd.calls.total()
            began, ended = await tap_at_once(stage, waves[-1])
            meanwhile += crowd.calls.total() - calls
            await until_shown(stage, crowd, screen)
            answering += ended - began
            delivering += max(ended, crowd.last_call_at) - began
            if screen == "flip":
                await asyncio.sleep(COVER / SECOND)
        figures = {
            "answered": sum(map(len, waves)) / answering,
            "delivered": sum(map(len, waves)) / delivering,
            "cpu": (stage.cpu() - cpu) * 1000 / games,
            "postgres": (await database.cpu() - postgres) * 1000 / games,
            "calls": crowd.calls.total() / games,
            "meanwhile": meanwhile / crowd.calls.total(),
        }
        await _check_every_move_counted(database, waves)
    return figures, waves


async def their_rate(kind, waves):
    async with baseline(kind) as stage:
        await tap_at_once(stage, waves[0][:100])
        spans = [await tap_at_once(stage, wave) for wave in waves]
    return sum(map(len, waves)) / sum(ended - began for began, ended in spans)


def _presses(crowd):
    """Game by game, so that the first games' pictures compete with the later games' taps."""
    return [press for group in crowd.groups for press in group.presses()]


async def tap_at_once(stage, presses):
    taps = [press.make(stage.tg) for press in presses]
    began = time.perf_counter()
    for tap in taps:
        if not tap.answered:
            await tap.wait(120)
    return began, max(tap.answered_at for tap in taps)


async def until_shown(stage, crowd, screen):
    await stage.until(
        lambda: time.perf_counter() - crowd.last_call_at > QUIET_SECONDS and crowd.all_at(screen)
    )


async def _check_every_move_counted(database, waves):
    """The stored rounds hold each flip, claim and vote. No Ready can be missed in getting there."""
    stored = []
    rows = await database.connection.fetch(
        "SELECT state, result FROM games JOIN rounds ON id = game_id"
    )
    for state, stored_round in rows:
        players, result = load_match(state).game.players, formats.load(RoundResult, stored_round)
        stored.append((players[result.flipper].user_id, Size.CLASSIC.tile_name(result.tile)))
        for play in result.plays:
            codes = Size.CLASSIC.tile_name(play.tile), play.shape, play.colour
            stored += [(players[play.seat].user_id, code) for code in codes]
    made = [(press.user.id, press.data.split(":")[-1]) for wave in waves[1:] for press in wave]
    assert sorted(stored) == sorted(made), "a tap did not change its game"
