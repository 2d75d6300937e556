"""Simulated players. Each acts on what the group and their own private chat show."""

import asyncio
from collections import Counter

from tests.chaos.phases import KEEP_VOTE
from tests.chaos.record import COLOURS, SHAPES, TILES, changed_tiles

PATIENCE_SECONDS = 45
_STEPS = {"study": "ready", "reveal": "ready", "ballot": "vote"}
_NOTHING_TO_DO = ("end", "flipped", "result", "away", "waiting", "status", "cover", "callout")


class Player:
    """`skips` is a (step, round) that they sleep through; they miss round `leaves` and the next."""

    def __init__(self, room, user, rng, tasks, skill):
        self.room, self.user, self.rng, self.skill = room, user, rng, skill
        self.skips = self.leaves = None
        self._tasks = tasks
        self._boards = {}
        self._done = Counter()
        room.listeners.append(self._see)

    def _see(self, screen):
        chat = screen.message.chat
        if screen.kind is None or (chat.is_private and chat.id != self.user.id):
            return
        if screen.faces and all(screen.faces):
            self._boards[screen.round - (screen.kind in ("flip", "look"))] = screen.faces
        step = _STEPS.get(screen.kind, screen.kind)
        if screen.kind == "reveal" and self.room.record.mode == "long":
            # A long game's last reveal waits for nobody.
            step = "end"
        if step == "lobby" and self.user is self.room.users[0]:
            seated = all(name in screen.text for name in self.room.record.names.values())
            step = "start" if seated else "end"
        if any(button.text == KEEP_VOTE for button in screen.buttons):
            step = "keep_vote"
        if step == "flip":
            self._done["race", screen.round] = self._done["vote", screen.round] = 1
        away = self.leaves in (screen.round, screen.round - 1) and screen.kind not in (
            "deserted",
            "study",
        )
        task = step if step != "ready" else screen.kind
        # A visit may begin again. Nothing else is retried: that would hide a lost tap.
        fresh = step in ("invite", "look") or not self._done[task, screen.round]
        if step not in _NOTHING_TO_DO and fresh and not away and self.skips != (step, screen.round):
            self._done[task, screen.round] += 1
            self._tasks.create_task(getattr(self, f"_{step}")(screen))

    async def _press(self, screen, label, within=0.8):
        await asyncio.sleep(self.rng.uniform(0.05, within))
        self.room.press(self.user, screen, label)
        if self.rng.random() < 0.1:
            await asyncio.sleep(self.rng.uniform(0, 0.15))
            self.room.press(self.user, screen, label)

    async def _lobby(self, screen):
        await self._press(screen, "Join")

    async def _start(self, screen):
        await self._press(screen, "youngest")
        await self._press(screen, "Start")

    async def _ready(self, screen):
        await self._press(screen, "Ready")

    _look = _ready

    async def _deserted(self, screen):
        if self.leaves is not None:
            await self._press(screen, "I'm back")

    async def _invite(self, screen):
        await self._press(screen, "Take my turn", within=2)
        await asyncio.sleep(PATIENCE_SECONDS)
        # A long outage puts a visit back to an invitation that looks no different.
        if self.room.screens.get(screen.message) is screen:
            await self._invite(screen)

    async def _flip(self, screen):
        await self._press(screen, self.rng.choice(TILES), within=1.5)
        if self.rng.random() < 0.1:
            await self._press(screen, self.rng.choice(TILES), within=0.3)

    _plan = _flip

    async def _keep_vote(self, screen):
        await self._press(screen, KEEP_VOTE)

    async def _race(self, screen):
        tile, _ = self._change(screen.round)
        if self.rng.random() > self.skill:
            await self._press(screen, self.rng.choice([*TILES[:4], "Pass", "Pass"]))
            if self.rng.random() < 0.6:
                return
        await self._press(screen, tile)

    async def _vote(self, screen):
        if screen.kind == "vote" and self.user.id % 2:
            screen = await self._own_ballot(screen.round) or screen
        _, cookie = self._change(screen.round)
        halves = list(zip(cookie, (SHAPES, COLOURS), strict=True))
        self.rng.shuffle(halves)
        for right, choices in halves:
            guess = right if self.rng.random() < self.skill else self.rng.choice(choices)
            await self._press(screen, guess.title(), within=0.5)
        if self.rng.random() < 0.25:
            # Some second thoughts come after the ballot has closed.
            right, choices = self.rng.choice(halves)
            await self._press(screen, self.rng.choice([right, *choices]).title(), within=3)

    async def _own_ballot(self, number):
        """Half of the players use theirs if it comes in time, and so keep being sent one."""
        await asyncio.sleep(0.3)
        own = (s for s in self.room.screens.values() if s.message.chat.id == self.user.id)
        return next((s for s in own if (s.kind, s.round) == ("ballot", number)), None)

    def _change(self, number):
        """The tile that changed and its old cookie, or a guess if they missed a board."""
        before, after = self._boards.get(number - 1), self._boards.get(number)
        if before and after and (tiles := changed_tiles(before, after)):
            return tiles[0], before[TILES.index(tiles[0])]
        return self.rng.choice(TILES), (self.rng.choice(SHAPES), self.rng.choice(COLOURS))


class Guest(Player):
    """At a party. A straggler's tap, once toasted, proves that those before it were in time."""

    async def _ready(self, screen):
        if self.rng.random() < 0.3:
            await self._press(screen, "My score", within=3)

    async def _race(self, screen):
        await self._dawdle()
        await super()._race(screen)

    async def _vote(self, screen):
        await self._dawdle()
        await super()._vote(screen)

    async def _dawdle(self):
        if self.rng.random() < 0.2:
            await asyncio.sleep(self.rng.uniform(2, 14))
