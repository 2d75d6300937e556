"""What a round of four asks of Telegram, counted on simulated time.

Sends and edits share Telegram's flood limits, so the targets are for those two together. Deletes
are reported to be free, and are counted apart. Answers to taps are unlimited, and not counted.
"""

import asyncio
from typing import NamedTuple

from tests.bench.database import new_database
from tests.bench.report import Row
from tests.features.table.live.steps import Log, live_game
from tests.features.table.long.steps import long_game
from tests.support.world import HOUR, World, simulate

LIVE_TARGET, LONG_TARGET = 6, 24


class Cost(NamedTuple):
    in_the_group: int
    in_private: int
    deletes: int

    @property
    def calls(self):
        return self.in_the_group + self.in_private


async def cost_of(table, playing):
    """`playing` is a coroutine that plays one round, up to and including its reveal."""
    log = Log(table.world)
    await playing
    costly = log.to(kinds=("send", "edit"))
    in_the_group = sum(call.chat_id == table.group.id for call in costly)
    return Cost(in_the_group, len(costly) - in_the_group, len(log.to(kinds="delete")))


async def long_round(table, plans=False):
    """The visits are an hour apart. With `plans`, the next flipper chooses their tile early."""
    if (await table.game()).flipped is None:
        await table.flip()
    for racer in await table.users("racers"):
        await table.world.wait(HOUR)
        await table.visit(racer, "Pass", 1, ("Star", "Red"))
        if plans and "Keep vote, choose flip" in table.private(racer).labels:
            await table.press_private(racer, "Keep vote, choose flip", "D4")
    await table.world.wait(2)


async def measure(cluster, _):
    async with new_database(cluster) as database:
        return await asyncio.to_thread(simulate, _run(database.url))


async def _run(url):
    async with World(url) as world:
        await world.start()
        live = await live_game(world, 4)
        first, _, usual = [await cost_of(live, live.play_round()) for _ in range(3)]
        await live.say(live.players[0], "/stop")
        long = await long_game(world, 4)
        plain, planning, planned = [
            await cost_of(long, long_round(long, plans)) for plans in (False, True, False)
        ]
    return [
        _row("a live round of four who vote in the group", usual, LIVE_TARGET),
        _row("the first live round of four newcomers", first),
        _row("a long game's round of four", plain, LONG_TARGET),
        _row("a long round whose next flip is chosen early", planning),
        _row("the long round after that", planned),
    ]


def _row(name, cost, target=None):
    measured = (
        f"{cost.calls}: {cost.in_the_group} in the group and {cost.in_private} in private,"
        f" beside {cost.deletes} deletes"
    )
    if target is None:
        return Row(f"Sends and edits in {name}", measured)
    return Row(f"Sends and edits in {name}", measured, f"at most {target}", cost.calls <= target)
