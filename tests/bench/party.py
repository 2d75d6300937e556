"""One large party: what a tap costs beside one in a small party, and everyone tapping at once."""

import time
from random import Random

from bot.game.board import Size
from bot.game.guests import Guest
from bot.service.matches import formats
from tests.bench.burst import tap_at_once, their_rate, until_shown
from tests.bench.database import new_database
from tests.bench.groups import Crowd
from tests.bench.report import Row, column, medians, ratio
from tests.bench.stage import cookieflip

SMALL = 10
TAPS_A_TURN, MOST_TURNS, VOTING_SECONDS = 10, 30, 4
MOST_SECONDS, MOST_FLOORS = 1.5, 3


async def measure(cluster, options):
    runs, size = [], options.party_size
    for _ in range(options.runs):
        figures, race = await _one_round(cluster, size)
        runs.append(figures | {"floor": size / await their_rate("floor", [race])})
    rows = [
        ratio(
            f"CPU for a tap in a party of {size} against {SMALL}, Postgres included",
            column(runs, "large"),
            column(runs, "small"),
            "ms",
            at_most=2,
        )
    ]
    usual, target = medians(runs), f"{MOST_SECONDS} s, or {MOST_FLOORS}x floor"
    for key, name in ("study", "first taps"), ("race", "taps in a race"):
        row = ratio(f"{size} {name} at once", column(runs, key), column(runs, "floor"), "s")
        met = usual[key] <= max(MOST_SECONDS, MOST_FLOORS * usual["floor"])
        rows.append(Row(f"{row.measure}, against floor", row.measured, target, met))
    return rows


async def _one_round(cluster, size):
    async with new_database(cluster) as database, cookieflip(database) as stage:
        crowd, figures = Crowd(stage, 0, Random(1), (size, SMALL)), {}
        large, small = crowd.parties
        for party in crowd.parties:
            crowd.open(party)
        for screen in ("study", "race"):
            await until_shown(stage, crowd, screen)
            await tap_at_once(stage, small.presses())
            began, ended = await tap_at_once(stage, wave := large.presses())
            figures[screen] = ended - began
        await _check_every_tile_counted(database, wave)

        await until_shown(stage, crowd, "vote")
        seconds = {large: 0, small: 0}
        votes = {party: _changing_votes(party) for party in seconds}
        turns, until = 0, time.monotonic() + VOTING_SECONDS
        while time.monotonic() < until and turns < MOST_TURNS:
            turns += 1
            for party in seconds:
                before = stage.cpu() + await database.cpu()
                # One at a time, so that no tap shares its transaction.
                for _ in range(TAPS_A_TURN):
                    await next(votes[party]).make(stage.tg).wait(20)
                seconds[party] += stage.cpu() + await database.cpu() - before
        assert crowd.all_at("vote"), "the vote closed before it was measured"
    each = 1000 / (turns * TAPS_A_TURN)
    return figures | {"large": seconds[large] * each, "small": seconds[small] * each}, wave


def _changing_votes(party):
    while True:
        for shape in Size.CLASSIC.shapes:
            yield from party.on_buttons((player, shape) for player in party.players)


async def _check_every_tile_counted(database, race):
    rows = await database.connection.fetch("SELECT state FROM guests")
    guests = [formats.load(Guest, state) for (state,) in rows]
    stored = {(guest.player.user_id, Size.CLASSIC.tile_name(guest.turn.tile)) for guest in guests}
    assert stored >= {(press.user.id, press.data.split(":")[-1]) for press in race}
