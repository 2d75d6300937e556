"""A crowd begins the new puzzle at one moment, beside a live table, with pacing on."""

import asyncio
from collections import defaultdict
from random import Random

import pytest

from tests.monkey.buttons import screen_of
from tests.support.puzzle import COVER, PLAY
from tests.support.table import Table

LATENCY = 0.2


class Midnight:
    """Everybody answers each screen within a few seconds. It notes how long the bot then took."""

    def __init__(self, world):
        self.world, self.rng = world, Random(1)
        self.waits = defaultdict(list)
        """By whether it was a puzzle's, and by screen."""
        self.finished = []
        self._due, self._seen = {}, {}

    async def run(self, people, seconds):
        world, tg = self.world, self.world.tg
        self.table = await Table.gather(world, 3)
        lobby = await self.table.open()
        await world.pace()
        tg.latency = LATENCY
        tg.observers.append(self._see)
        tg.tap(self.table.players[0], lobby, "Start")
        for number in range(people):
            user = tg.add_user(f"Person {number}")
            tg.say(user, tg.private(user), "/daily")
        await asyncio.sleep(seconds)
        tg.observers.remove(self._see)
        await world.kill()
        return self

    def _see(self, call):
        message = call.message
        if not call.applied or message is None or message.deleted:
            return
        chat, button = message.chat, screen_of(message)
        if self._seen.get(chat) == (message.labels, button):
            return
        self._seen[chat] = message.labels, button
        screen, people = button and button.screen, list(chat.members.values())
        is_puzzle = chat.is_private and people[0] not in self.table.players
        if screen == "race" and chat in self._due:
            self.waits[is_puzzle, screen].append(call.at - self._due.pop(chat))
        if screen == "vote" and chat in self._due:
            self.waits[is_puzzle, screen].append(call.at - self._due.pop(chat))
        if is_puzzle and "eyes closed" in message.text:
            self._due[chat] = call.at + COVER
        if "Share" in message.labels:
            self.finished.append(call.at)
        labels = {
            "study": ["Ready"],
            "reveal": ["Ready"],
            "paused": ["I'm back"],
            "flip": ["B3"],
            "race": ["Pass"],
            "vote": ["Heart", "Blue"],
        }.get(screen, [PLAY] * (PLAY in message.labels))
        after = self.rng.uniform(4, 8)
        if screen == "flip":
            self._due[self.table.group] = call.at + after
        if screen == "race":
            self._due[chat] = call.at + after
        for user in people:
            for data in [message.button(label).data for label in labels]:
                asyncio.get_running_loop().call_later(after, self._tap, user, message, data)

    def _tap(self, user, message, data):
        if self._see in self.world.tg.observers:
            self.world.tg.tap_data(user, message, data)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("people", "seconds"), [(0, 60), (200, 45), pytest.param(1000, 150, marks=pytest.mark.slow)]
)
async def test_a_live_race_waits_for_no_puzzle(world, people, seconds):
    midnight = await Midnight(world).run(people, seconds)

    races, votes = midnight.waits[False, "race"], midnight.waits[False, "vote"]
    assert len(races) >= seconds // 40
    # A deletion and an edit, and on a busy night the tap may wait for one more poll.
    assert max(races) <= 3 * LATENCY and max(votes) <= 1 + 2 * LATENCY
    assert not [call for call in world.tg.calls if call.status == 429]
    if people:
        assert len(midnight.waits[True, "race"]) > people // 4
        assert max(midnight.waits[True, "race"]) < 5, "a puzzle's own cover must not drag on"
