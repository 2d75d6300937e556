"""A host's ordinary troubles, laid on top of the kills. The refereed games must not notice."""

import asyncio
from datetime import UTC, datetime, timedelta

import asyncpg

from tests.chaos import wrong_clock
from tests.chat.delivery import herd
from tests.support import trouble
from tests.support.clock import LoopClock
from tests.support.table import Table
from tests.support.world import World, simulate

BROKEN = "w0"
TOPICS = 60


class BadDays:
    def __init__(self, experiment, url):
        self.bystanders = []
        """Chats whose games nobody plays to the end."""
        self._experiment, self._url = experiment, url
        self._tg, self._plan = experiment.tg, experiment.plan
        self._veteran = None
        self._erasing = False

    async def prepare(self):
        """The bot first starts after a day's outage, on a herd with one unreadable game in it."""
        world, groups = await asyncio.to_thread(simulate, self._yesterday())
        for name in ("chats", "users", "_user_ids", "_group_numbers"):
            setattr(self._tg, name, getattr(world.tg, name))
        self.bystanders += [group.id for group in groups]

    def in_order(self):
        """The coroutine functions, and whether the kills go on meanwhile."""
        return [
            (self.be_greedy, True),
            (self.fill_the_database, False),
            (self.step_the_clock_back, True),
            (self.slow_the_uplink, True),
            (self.erase_a_veteran, True),
            (self.step_the_clock_on_and_back, False),
            (self.mute_a_group, True),
            (self.retry_the_broken_game, False),
        ]

    async def be_greedy(self):
        tg = self._tg
        greedy = tg.add_user("Greedy")
        forum = tg.add_group("Greedy's forum", [greedy], forum=True)
        self.bystanders.append(forum.id)
        for topic in range(TOPICS):
            tg.say(greedy, forum, "/play", thread_id=100 + topic)
        await asyncio.sleep(20)
        for lobby in [message for message in forum.messages if "Start" in message.labels]:
            for label in ("Add computer", "Start"):
                tg.tap(greedy, lobby, label)

    async def fill_the_database(self):
        await self._execute(trouble.NO_SPACE.format(table="games"))
        await asyncio.sleep(10)
        await self._execute("DROP FUNCTION no_space CASCADE")

    async def step_the_clock_back(self):
        await self._wrong_clock(-60_000, seconds=20)

    async def step_the_clock_on_and_back(self):
        await self._wrong_clock(3_600_000, seconds=10)

    async def slow_the_uplink(self):
        self._tg.uplink.mbit = 1
        await asyncio.sleep(45)
        self._tg.uplink.mbit = None

    async def erase_a_veteran(self):
        tg, chat = self._tg, self._tg.private(self._veteran)
        tg.tap_data(self._veteran, tg.post(chat, tg.bot), f"m:forget:{chat.id}:yes")
        self._erasing = True

    async def mute_a_group(self):
        room = max(self._experiment.rooms, key=lambda room: room.last_change)
        self._tg.mute(room.group, True, by=room.users[0])
        await asyncio.sleep(20)
        self._tg.mute(room.group, False, by=room.users[0])

    async def retry_the_broken_game(self):
        mended = """replace(state, '"ruins":', '"rules":')"""
        await self._execute(f"UPDATE games SET state = {mended} WHERE id = '{BROKEN}'")
        await self._experiment.fleet.command("retry")

    async def faults(self):
        if await self._value(f"SELECT NOT running FROM games WHERE id = '{BROKEN}'"):
            yield "the broken game did not come back"
        left = f"SELECT count(*) FROM games WHERE strpos(state, '{self._veteran.id}') > 0"
        if self._erasing and (count := await self._value(left)):
            yield f"{count} games still name the erased player"

    async def _yesterday(self):
        began = datetime.now(UTC) - timedelta(hours=24.1)
        async with World(self._url, LoopClock(began)) as world:
            await world.start()
            groups, _ = await herd.set_up(world, "outage", self._plan.herd, 3, live_tables=0)
            # The herd sleeps while the veteran's game is played.
            await world.sql("UPDATE games SET due_at = due_at * 2")
            await world.start()
            table = await (await Table.gather(world, 3)).start()
            await table.play_out(table.players[1])
            await world.stop()
            await world.sql("UPDATE games SET due_at = due_at / 2")
            await trouble.copy_game(world, table.id, self._plan.history)
            await trouble.garble(world, BROKEN)
        self._veteran = table.players[0]
        return world, [*groups, table.group]

    async def _wrong_clock(self, ms, seconds):
        file = self._experiment.folder / wrong_clock.FILE
        file.write_text(str(ms))
        await asyncio.sleep(seconds)
        file.write_text("0")

    async def _execute(self, statement):
        connection = await asyncpg.connect(self._url)
        try:
            await connection.execute(statement)
        finally:
            await connection.close()

    async def _value(self, query):
        connection = await asyncpg.connect(self._url)
        try:
            return await connection.fetchval(query)
        finally:
            await connection.close()
