"""Another group's taps, while a long history is erased or moved to a supergroup."""

import asyncio
import time

from tests.bench.database import new_database
from tests.bench.report import Row, figure, percentile
from tests.bench.stage import cookieflip

HELD_AT_MOST_MS = 200
TAP_EVERY_SECONDS = 0.06
"""Four people take turns, each just within one person's limit."""


async def measure(cluster, options):
    games = options.history_games
    async with new_database(cluster) as database:
        old, user_id = await database.add_history(games)
        async with cookieflip(database) as stage:
            tg = stage.tg
            # The stand-in numbers people and groups as the stored ones are numbered.
            players = [tg.add_user(f"Player {seat}") for seat in range(4)]
            group = tg.add_group("Kitchen", players, supergroup=False)
            assert (group.id, players[0].id) == (old, user_id)
            tap = await _another_groups_lobby(stage)

            def forget():
                tg.private(players[0]).bot_status = "member"
                question = tg.post(tg.private(players[0]), tg.bot)
                tg.tap_data(players[0], question, f"m:forget:{user_id}:yes")

            rows = []
            for name, begin, left in (
                ("an upgrade", lambda: tg.upgrade(group), f"games WHERE chat_id = {old}"),
                ("/forgetme", forget, f"people WHERE user_id = {user_id}"),
            ):
                seconds, waits = await _taps_during(database, tap, begin, left)
                measured = (
                    f"longest {figure(max(waits))} ms, p50 {figure(percentile(waits, 0.5))} ms"
                    f" of {len(waits)} taps; done in {figure(seconds)} s"
                )
                title = f"Tap to toast during {name} with {games:,} finished games"
                target = f"under {HELD_AT_MOST_MS} ms"
                rows.append(Row(title, measured, target, max(waits) < HELD_AT_MOST_MS))
            return rows


async def _another_groups_lobby(stage):
    """Returns a function that makes a tap which changes that game."""
    tg, lobbies = stage.tg, []
    members = [tg.add_user(f"Other {number}") for number in range(4)]
    group = tg.add_group("Others", members)
    tg.observers.append(lambda call: call.message and lobbies.append(call.message))
    tg.say(members[0], group, "/play")
    await stage.until(lambda: lobbies)
    lobby = lobbies[0]
    join, youngest = (lobby.button(label).data for label in ("Join", "I'm the youngest"))
    for member in members[1:]:
        await tg.tap_data(member, lobby, join).wait()
    await stage.until_idle()

    def tap():
        members.append(members.pop(0))
        return tg.tap_data(members[0], lobby, youngest)

    return tap


async def _taps_during(database, tap, begin, left):
    began, taps = time.perf_counter(), []
    begin()
    while not taps or await database.connection.fetchval(f"SELECT EXISTS (SELECT FROM {left})"):
        for _ in range(10):
            taps.append(tap())
            await asyncio.sleep(TAP_EVERY_SECONDS)
    seconds = time.perf_counter() - began
    return seconds, [((await tap.wait()).answered_at - tap.made_at) * 1000 for tap in taps]
