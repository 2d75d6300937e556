"""From /top or /me to its picture, as the stored rounds pile up."""

import asyncio
import time
from statistics import median

from tests.bench import plans
from tests.bench.database import GROUPS, LINE_UPS, new_database
from tests.bench.report import column, ratio
from tests.bench.stage import cookieflip

COMMANDS = ("/top", "/me")


async def measure(cluster, options):
    few, many = options.rounds
    async with new_database(cluster) as small, new_database(cluster) as large:
        await small.add_rounds(few)
        await large.add_rounds(many)
        runs = {small: [], large: []}
        for _ in range(options.runs):
            for database, its_runs in runs.items():
                its_runs.append(await _ask(database, min(GROUPS, max(2, few // 1000))))
        explained = await plans.of_scoreboards(large)
    return [
        ratio(
            f"{command} with {many:,} stored rounds against {few:,}",
            *(column(runs[database], command) for database in (large, small)),
            "ms",
            at_most=1.5,
        )
        for command in COMMANDS
    ] + [explained]


async def _ask(database, groups):
    """Each group asks once, so that no picture goes by its file_id."""
    await database.connection.execute("TRUNCATE inbox, outbox")
    async with cookieflip(database) as stage:
        tg, replies, times = stage.tg, asyncio.Queue(), {command: [] for command in COMMANDS}
        tg.observers.append(lambda call: call.message and replies.put_nowait(call.message))
        for number in range(groups):
            # The stand-in numbers people and groups as the stored ones are numbered.
            members = [tg.add_user(f"Player {seat}") for seat in range(4 * LINE_UPS)]
            group = tg.add_group(f"Kitchen {number}", members=members)
            for command in COMMANDS:
                began = time.perf_counter()
                tg.say(members[0], group, command)
                reply = await asyncio.wait_for(replies.get(), 20)
                times[command].append((time.perf_counter() - began) * 1000)
                assert reply.picture, reply.text
                await asyncio.sleep(0.005)
    return {command: median(its_times) for command, its_times in times.items()}
