"""One game played to a script against real processes, for kills at chosen moments."""

import asyncio
import math
from contextlib import asynccontextmanager

from bot.playground import Telegram
from tests.chaos import books
from tests.chaos.fleet import Fleet, until
from tests.chaos.record import TILES
from tests.chaos.witness import Room, Witness
from tests.support.world import SPEC_PATH


@asynccontextmanager
async def staged(folder, database_url, mode, players):
    tg = Telegram(flood_limits=False, spec_path=SPEC_PATH, keep_history=False)
    witness = Witness(tg)
    await tg.start()
    noting = asyncio.create_task(witness.note_acknowledgements())
    try:
        async with Fleet(folder, tg, database_url) as fleet:
            await fleet.start()
            yield Stage(folder, database_url, fleet, Room(witness, mode, players))
    finally:
        noting.cancel()
        await tg.stop()


class Stage:
    """The first player is the group's admin and flips first."""

    def __init__(self, folder, database_url, fleet, room):
        self.folder, self.database_url, self.fleet, self.room = folder, database_url, fleet, room
        self.tg, self.players = room.tg, room.users

    async def crash(self, sabotage=()):
        """SIGKILL, and a new process."""
        await self.fleet.kill(await self.fleet.leader())
        await self.fleet.start(sabotage)
        await self.fleet.leader()

    async def screen(self, kind, user=None):
        """Waits for it in the group, or in this user's private chat if one is given."""
        chat = self.room.group if user is None else self.tg.private(user)

        def showing():
            screens = reversed(self.room.screens.values())
            return next((s for s in screens if s.kind == kind and s.message.chat is chat), None)

        return await until(showing)

    async def press(self, user, kind, *labels, private=False, toasted=True):
        """Returns the last toast."""
        screen = await self.screen(kind, user if private else None)
        for label in labels:
            await _received(press := self.room.press(user, screen, label), toasted)
        return press.toast

    async def gather(self):
        self.room.open()
        for player in self.players[1:]:
            await self.press(player, "lobby", "Join")
        await self.press(self.players[0], "lobby", "youngest")

    async def flip(self, tile):
        """Returns the labels of the cookie that is now underneath."""
        before = await self.screen("flip", self.players[0])
        await self.press(self.players[0], "flip", tile, private=True)
        return [half.title() for half in before.faces[TILES.index(tile)]]

    async def stop_and_judge(self):
        """Call once the first round has been revealed."""
        self.room.record.stopped_after = 1
        self.tg.say(self.players[0], self.room.group, "/stop")
        await self.screen("end")
        await books.let_it_settle(self.tg, self.database_url)
        return await books.judge([self.room], self.folder, self.database_url, books.Verdict())


async def _received(press, toasted):
    await until(lambda: press.acknowledged < math.inf and (press.toast or not toasted))
