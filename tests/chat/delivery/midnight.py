"""A crowd begins the new puzzle at one moment, beside a live table, with pacing on."""

import asyncio
import re
from collections import defaultdict
from random import Random

from bot.host.settings import MOST_LIVE_GAMES
from tests.monkey.buttons import screen_of
from tests.support.puzzle import COVER, GRACE, PLAY
from tests.support.table import Table

LATENCY = 0.2
_PRESSES = {
    "study": ["Ready"],
    "reveal": ["Ready"],
    "paused": ["I'm back"],
    "flip": ["B3"],
    "race": ["Pass"],
    "vote": ["Heart", "Blue"],
}


class Midnight:
    """Everybody answers each screen within a few seconds. It notes how long the bot then took.

    Whoever is told to wait taps Play again when they were told to.
    """

    def __init__(self, world):
        self.world, self.rng = world, Random(1)
        self.waits = defaultdict(list)
        """By whether it was a puzzle's, and by screen."""
        self.finished = []
        """Seconds from midnight."""
        self.told = defaultdict(list)
        """The minutes that each person was told to wait, each time."""
        self.floods = 0
        self._due, self._seen = {}, {}

    async def run(self, people, seconds=None):
        """Without `seconds`, it runs until everybody has finished."""
        world, tg = self.world, self.world.tg
        self.table = await Table.gather(world, 3)
        lobby = await self.table.open()
        world.options["most_live_games"] = MOST_LIVE_GAMES
        await world.pace()
        tg.latency, self._began = LATENCY, tg.now()
        tg.observers.append(self._see)
        async with asyncio.TaskGroup() as self._tasks:
            self._playing = []
            tg.tap(self.table.players[0], lobby, "Start")
            for number in range(people):
                user = tg.add_user(f"Person {number}")
                tg.say(user, tg.private(user), "/daily")
            await asyncio.sleep(seconds or 0)
            async with asyncio.timeout(600 + 5 * people):
                while seconds is None and len(self.finished) < people:  # noqa: ASYNC110
                    await asyncio.sleep(5)
            tg.observers.remove(self._see)
            for task in self._playing:
                task.cancel()
        await world.kill()
        return self

    def _see(self, call):
        self.floods += call.status == 429
        message = call.message
        if not call.applied or message is None or message.deleted:
            return
        chat, button = message.chat, screen_of(message)
        if self._seen.get(chat) == (message.labels, button):
            return
        self._seen[chat] = message.labels, button
        screen, people = button and button.screen, list(chat.members.values())
        is_puzzle = chat.is_private and people[0] not in self.table.players
        if (due := self._due.pop((chat, screen), None)) is not None:
            self.waits[is_puzzle, screen].append(call.at - due)
        if is_puzzle and "eyes closed" in message.text:
            self._due[chat, "race"] = call.at + COVER
        if is_puzzle and "Share" in message.labels:
            self.finished.append(call.at - self._began)
        after = self.rng.uniform(4, 8)
        if screen == "flip":
            self._due[self.table.group, "race"] = call.at + after
        if screen == "race":
            self._due[chat, "vote"] = call.at + after
        if screen == "vote" and is_puzzle:
            self._due[chat, "reveal"] = call.at + after + GRACE
        if PLAY in message.labels:
            self._playing.append(self._tasks.create_task(self._begin(people[0], message, after)))
        for user in people:
            for data in [message.button(label).data for label in _PRESSES.get(screen, ())]:
                asyncio.get_running_loop().call_later(after, self._tap, user, message, data)

    async def _begin(self, user, offer, after):
        tg = self.world.tg
        while True:
            await asyncio.sleep(after)
            self._due[offer.chat, "study"] = tg.now()
            tap = tg.tap(user, offer, PLAY)
            while not tap.answered:  # noqa: ASYNC110
                await asyncio.sleep(1)
            if not (wait := re.search(r"about (\d+) min", tap.text)):
                return
            self.told[user].append(int(wait[1]))
            after = 60 * int(wait[1])

    def _tap(self, user, message, data):
        if self._see in self.world.tg.observers:
            self.world.tg.tap_data(user, message, data)
