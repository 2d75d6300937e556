"""A real process starts with a herd of long games due. Pacing is on, with a 50 ms round trip."""

import asyncio
import time
from datetime import UTC, datetime, timedelta

from bot.game.waits import COVER, SECOND
from tests.bench.database import new_database
from tests.bench.report import Row
from tests.bench.stage import cookieflip
from tests.chat.delivery.herd import HERDS, set_up
from tests.support.clock import LoopClock
from tests.support.world import World, simulate

TABLES, SECONDS_APART, TARGET = 6, 2, 2


async def measure(cluster, options):
    sizes = {"outage": options.herd_games[1]}
    return [await _run(cluster, kind, sizes.get(kind, options.herd_games[0])) for kind in HERDS]


async def _run(cluster, kind, count):
    async with new_database(cluster) as database:
        world, tables = await asyncio.to_thread(simulate, _set_up(database.url, kind, count))
        await database.connection.execute("ANALYZE")
        probes, calls = [], []

        def take_over(tg):
            tg.chats, tg.users = world.tg.chats, world.tg.users
            tg.observers.append(lambda call: calls.append(call.at))
            for number, table in enumerate(tables):
                probes.append(asyncio.create_task(_probe(tg, table, calls, number * SECONDS_APART)))

        async with cookieflip(database, paced=True, before_start=take_over) as stage:
            first, *later = await asyncio.gather(*probes)
            memory = stage.megabytes("VmHWM")
            left = await database.connection.fetchval(
                "SELECT count(*) FROM games WHERE undelivered"
            )
    reply, board, late = (max(figures) for figures in zip(*later, strict=True))
    measured = (
        f"from the start, a reply in {first[0]:.2f} s and a flipper's board in {first[1]:.2f} s;"
        f" later, at worst {reply:.2f} s and {board:.2f} s; a race {max(late, first[2]):.2f} s late"
        f" at worst; {memory:.0f} MB at most, with {left:,} games still owed a call"
    )
    met = max(*first, reply, board, late) < TARGET
    return Row(f"Herd, {kind}, {count:,} games", measured, f"all under {TARGET} s", met)


async def _set_up(url, kind, count):
    began = datetime.now(UTC) - timedelta(hours=HERDS[kind][0])
    async with World(url, LoopClock(began)) as world:
        await world.start()
        _, tables = await set_up(world, kind, count, players=4, live_tables=TABLES)
    return world, tables


async def _probe(tg, table, calls, delay):
    """The first table acts before the bot is up, and is timed from its first call to Telegram."""
    flipper, asker = table.players

    async def when(condition):
        async with asyncio.timeout(60):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        return time.time()

    if delay:
        await when(lambda: calls)
        await asyncio.sleep(delay)
    began, study = time.time(), table.screen
    asked = tg.say(asker, tg.private(asker), "/help")
    for player in table.players:
        tg.tap(player, study, "Ready")
    replied, covered, board = await asyncio.gather(
        when(lambda: asked.chat.last_message_id > asked.id),
        when(lambda: study.deleted),
        when(lambda: table.private(flipper)),
    )
    tg.tap(flipper, table.private(flipper), "B3")
    race = await when(lambda: table.world.showing(table.group, "Pass"))
    began = max(began, calls[0])
    return replied - began, board - began, race - max(board, covered + COVER / SECOND)
