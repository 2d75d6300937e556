"""A World whose bots are real processes, on the real clock."""

import asyncio
import inspect
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp

from bot.game.board import Size
from bot.service.clock import Clock
from tests.support.process import Program, environment
from tests.support.table import Table
from tests.support.world import World

ROOT = Path(__file__).parents[2]
PATIENCE = 60
_WORK_LEFT = """
    SELECT (SELECT count(*) FROM inbox WHERE pending) + (SELECT count(*) FROM outbox)
         + (SELECT count(*) FROM games WHERE undelivered OR due_at <= :until)
"""


async def eventually(condition):
    """Returns the first true result of `condition`, which may be async."""
    async with asyncio.timeout(PATIENCE):
        while True:
            result = condition()
            if result := await result if inspect.isawaitable(result) else result:
                return result
            await asyncio.sleep(0.02)


async def fetch(port, path, method="GET", **options):
    """Returns the status and the text."""
    url = f"http://127.0.0.1:{port}{path}"
    async with aiohttp.request(method, url, **options) as response:
        return response.status, await response.text()


async def health_becomes(port, status):
    async def answer():
        found, text = await fetch(port, "/healthz")
        return found == status and text

    return await eventually(answer)


def shown_calls(telegram):
    """The calls that a person could notice."""
    return [c for c in telegram.calls if c.method.startswith(("send", "edit", "deleteM", "answer"))]


class Remote(World):
    def __init__(self, database_url, folder):
        super().__init__(database_url, Clock())
        self.folder = folder
        self._programs = AsyncExitStack()

    async def __aexit__(self, kind, *_):
        await self._programs.aclose()
        await super().__aexit__()
        assert kind is not None or self.tg.violations == []

    def env(self, **settings):
        return environment(self.folder, self.tg, **{"DATABASE_URL": self.database_url} | settings)

    async def launch(self, until="Running as", command=None, cold=False, **settings):
        options = {"command": command} if command else {}
        program = Program(self.folder, "run", env=self.env(**settings), cold=cold, **options)
        await self._programs.enter_async_context(program)
        if until:
            await program.says(until)
        return program

    async def until(self, condition):
        await eventually(condition)

    async def settle(self):
        await self.wait(0)

    async def wait(self, seconds):
        """Until all is delivered, and every deadline within that time has been acted on."""
        until = self.clock.now() + round(seconds * 1000)

        async def is_done():
            return not self.tg.pending_updates and await self.sql(_WORK_LEFT, until=until) == [(0,)]

        await eventually(is_done)

    async def tap_data(self, user, message, data):
        tap = await self.tg.tap_data(user, message, data).wait(PATIENCE)
        await self.settle()
        return tap


class QuickTable(Table):
    """Three play to 10 points, so the last of them can win in two rounds. It needs no Watcher."""

    @classmethod
    async def begin(cls, world, command="/play", **options):
        table = await cls.gather(world, **options)
        menu = await table.say(table.players[0], "/settings")
        await world.tap_data(table.players[0], menu, "m:group:target:10")
        return await table.start(command)

    async def flip(self, tile="B3"):
        hidden = (await self.game()).tiles.up[
            [Size.CLASSIC.tile_name(t) for t in Size.CLASSIC.tiles].index(tile)
        ]
        await self.press_private(await self.flipper(), tile)
        return hidden

    async def finish(self):
        await self.play_out(self.players[-1])
        assert "Michał wins with 10 points" in self.screen.text
