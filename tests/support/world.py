"""The real bot and the stand-in Telegram, talking HTTP in one event loop on a still clock."""

import asyncio
import os
from contextlib import asynccontextmanager
from random import Random

from sqlalchemy import text

from bot.cli.playground import fast_forward, settle
from bot.host.app import App
from bot.host.settings import Config
from bot.playground import Telegram
from bot.service.games.export import finished_games
from bot.service.games.formats import load_match
from db.address import parse_address
from db.engine import open_engine
from tests.support.clock import StillClock
from tests.support.watcher import Watcher

SPEC_PATH = os.environ.get("COOKIEFLIP_BOT_API_SPEC") or None
MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


class World:
    """Times given to a World are in seconds."""

    def __init__(self, database_url, clock=None, seed=1):
        self.database_url = database_url
        self.clock = clock or StillClock()
        self.rng = Random(seed)
        self.tg = Telegram(lambda: self.clock.now() / 1000, flood_limits=False, spec_path=SPEC_PATH)
        self.watcher = Watcher(self.tg)
        self.options = {"pacing": False}
        self.app = self._task = None
        self.engine = open_engine(parse_address(database_url))

    async def __aenter__(self):
        await self.tg.start()
        return self

    async def __aexit__(self, *_):
        try:
            await self.stop()
        finally:
            await self.tg.stop()
            await self.engine.dispose()

    async def start(self, **options):
        """Options are fields of Config, and hold for later starts too."""
        self.options |= options
        address = parse_address(self.database_url)
        self.app = App(
            Config(self.tg.token, self.tg.url, address, **self.options), self.clock, self.rng
        )
        self._task = asyncio.create_task(self.app.run())
        await self.settle()

    async def stop(self):
        if self._task is not None:
            task, self._task = self._task, None
            self.app.stop.set()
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
        waiting = asyncio.create_task(settle(self.app, self.tg))
        await asyncio.wait([waiting, self._task], return_when=asyncio.FIRST_COMPLETED)
        if self._task.done():
            waiting.cancel()
            task, self._task = self._task, None
            await task
        await waiting

    async def wait(self, seconds):
        """Let time pass with the bot running."""
        await fast_forward(self.app, self.tg, round(seconds * 1000))

    async def until(self, condition):
        """For when the bot cannot settle, as while a call hangs."""
        async with asyncio.timeout(20):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.002)

    async def say(self, user, chat, words, **options):
        """Returns the bot's newest message in that chat, if it has any."""
        self.tg.say(user, chat, words, **options)
        await self.settle()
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
        return load_match(state)

    async def export(self):
        async with self.connection() as connection:
            return [game async for game in finished_games(connection)]
