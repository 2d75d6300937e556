"""The real bot and the stand-in Telegram, talking HTTP in one event loop on simulated time."""

import asyncio
import os
from contextlib import ExitStack, asynccontextmanager, suppress
from random import Random
from unittest.mock import patch

from sqlalchemy import text

from bot.chat.delivery import sender
from bot.cli.playground import skip_by_alarms
from bot.host.app import App
from bot.host.settings import Config
from bot.playground import Telegram
from bot.service.games.export import finished_games
from bot.service.matches.guests import load_whole
from db.address import parse_address
from db.engine import open_engine
from tests.support.clock import LoopClock
from tests.support.drivers import adapt_drivers
from tests.support.loop import SimulatedLoop
from tests.support.watcher import Watcher, game_of

SPEC_PATH = os.environ.get("COOKIEFLIP_BOT_API_SPEC") or None
MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
LONGEST_LIVED, LIVED_END = 2 * MINUTE, 2
"""Each second lived through costs a heartbeat, so longer waits skip from alarm to alarm."""
STEP, PATIENCE = 0.005, 5 * MINUTE

adapt_drivers()


def simulate(coroutine):
    """Runs it on simulated time, in a program that is no test."""
    with asyncio.Runner(loop_factory=SimulatedLoop) as runner:
        return runner.run(coroutine)


class World:
    """It needs a SimulatedLoop. Times given to it are in seconds."""

    def __init__(self, database_url, clock=None, seed=1):
        self.database_url = database_url
        self.clock = clock or LoopClock()
        self.rng = Random(seed)
        now = self.clock.true if isinstance(self.clock, LoopClock) else self.clock.now
        self.tg = Telegram(lambda: now() / 1000, flood_limits=False, spec_path=SPEC_PATH)
        self.watcher = Watcher(self.tg)
        self.options = {"pacing": False}
        self.app = self._task = None
        self._patches = ExitStack()
        self.engine = open_engine(parse_address(database_url))

    async def __aenter__(self):
        await self.tg.start()
        self._patches.enter_context(patch.object(sender, "paint", self.watcher.paint))
        self._patches.enter_context(patch("bot.host.app.warm_up", lambda: None))
        return self

    async def __aexit__(self, *_):
        try:
            await self.stop()
        finally:
            self._patches.close()
            await self.tg.stop()
            await self.engine.dispose()

    async def start(self, **options):
        self.begin(**options)
        await self.settle()

    def begin(self, **options):
        """Options are fields of Config, and hold for later starts too."""
        self.options |= options
        if isinstance(self.clock, LoopClock):
            self.clock.forget()
        address = parse_address(self.database_url)
        self.app = App(
            Config(self.tg.token, self.tg.url, address, **self.options), self.clock, self.rng
        )
        self._task = asyncio.create_task(self.app.run())

    async def stop(self):
        if self._task is not None:
            task, self._task = self._task, None
            self.app.stop.set()
            await task

    async def kill(self):
        """The bot gets no chance to finish what it has in hand."""
        task, self._task = self._task, None
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task

    async def restart(self, down_for=0, **options):
        await self.stop()
        self.clock.skip(round(down_for * 1000))
        await self.start(**options)

    async def pace(self):
        """Turn on the stand-in's flood limits and the bot's pacing."""
        self.tg.flood_limits = True
        await self.restart(pacing=True)

    async def settle(self):
        """Until the bot has nothing in hand. That takes no time, unless a call is slow."""
        await self.until(lambda: not self.tg.pending_updates and self.app.idle)

    async def wait(self, seconds):
        """Let exactly this much time pass. Of a long wait only the end is lived through."""
        end = self.clock.now() + round(seconds * 1000)
        if seconds > LONGEST_LIVED:
            await skip_by_alarms(self.clock, round((seconds - LIVED_END) * 1000), self.settle)
        await asyncio.sleep((end - self.clock.now()) / 1000)
        await self._quiet()

    async def jump(self, seconds):
        """Like `wait`, but only the stored deadlines on the way are lived through."""
        await skip_by_alarms(self.clock, max(1, round(seconds * 1000)), self.settle)

    async def until(self, condition):
        """Let time pass, in small steps, until the condition holds."""
        async with asyncio.timeout(PATIENCE):
            await self._quiet()
            while not condition():
                await asyncio.sleep(STEP)
                await self._quiet()

    async def _quiet(self):
        """Raises whatever has ended the bot."""
        await asyncio.get_running_loop().quiet()
        if self._task is not None and self._task.done():
            task, self._task = self._task, None
            await task

    async def say(self, user, chat, words, **options):
        """Returns the bot's answer, wherever it went, or else its newest message in that chat."""
        asked, before = self.tg.say(user, chat, words, **options), len(self.tg.calls)
        await self.settle()
        if asked.reaction:
            for call in reversed(self.tg.calls[before:]):
                sent = call.message if call.method.startswith("send") else None
                if sent and sent.chat.id in (chat.id, user.id) and not game_of(sent):
                    return sent
        return self.last(chat)

    async def whisper(self, user, words):
        return await self.say(user, self.tg.private(user), words)

    async def tap(self, user, message, label):
        return await self.tap_data(user, message, message.button(label).data)

    async def tap_data(self, user, message, data):
        tap = self.tg.tap_data(user, message, data)
        await self.settle()
        assert tap.answered, f"{data} was not answered"
        return tap

    async def follow(self, user, url):
        self.tg.open_link(user, url)
        await self.settle()

    async def person(self, name, **options):
        """Somebody who has started the bot."""
        user = self.tg.add_user(name, **options)
        await self.whisper(user, "/start")
        return user

    def posts(self, chat):
        return [message for message in chat.messages if message.from_bot]

    def last(self, chat):
        return next(reversed(self.posts(chat)), None)

    def showing(self, chat, label):
        """The newest message with this button, or None."""
        for message in reversed(self.posts(chat)):
            try:
                message.button(label)
            except LookupError:
                continue
            return message
        return None

    @asynccontextmanager
    async def connection(self):
        async with self.engine.begin() as connection:
            yield connection

    async def sql(self, statement, **parameters):
        async with self.connection() as connection:
            result = await connection.execute(text(statement), parameters)
            return result.all() if result.returns_rows else None

    async def stored(self, game_id):
        ((state,),) = await self.sql("SELECT state FROM games WHERE id = :id", id=game_id)
        async with self.connection() as connection:
            return await load_whole(connection, state)

    async def export(self, every_mode=False):
        async with self.connection() as connection:
            return [game async for game in finished_games(connection, every_mode)]
