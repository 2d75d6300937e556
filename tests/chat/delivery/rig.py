"""The real scheduler and pacer on a still clock, with the stand-in's flood limits as the judge."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.chat.delivery.jobs import Job, Report
from bot.chat.delivery.pacer import Pacer
from bot.chat.delivery.scheduler import Scheduler
from bot.chat.delivery.uplink import Uplink
from bot.chat.metrics import Metrics
from bot.chat.telegram.errors import ErrorKind
from bot.game.mode import MODES, Urgency
from bot.game.screens import Cue, Screen
from bot.playground.errors import ApiError
from bot.playground.flood import FloodLimits
from bot.playground.model import Chat
from bot.service.matches.match import PUBLIC
from bot.service.matches.planner import CallKind, PendingCall
from bot.service.unit_of_work import Changes, Reason
from tests.support.clock import StillClock


def call(chat_id, screen, kind=CallKind.EDIT, mode="live", number=1, board=None):
    audience = PUBLIC if chat_id < 0 else chat_id
    return PendingCall(
        kind,
        audience,
        chat_id,
        Cue(screen, number, str(number), board=board),
        Urgency.CROWDED if MODES[mode].played_alone else MODES[mode].urgency,
        watched=MODES[mode].urgency is not Urgency.TURNS,
    )


def cover(chat_id):
    return call(chat_id, Screen.COVER, CallKind.SEND)


@dataclass(frozen=True)
class Made:
    job: Job
    at: int
    """Milliseconds from the start to its arrival."""


class Rig:
    def __init__(self, tasks, pacing):
        self.clock = StillClock()
        self.scheduler = Scheduler(
            self._call, Pacer(pacing), Uplink(), tasks, self.clock, Metrics()
        )
        self.made, self.over_the_limit = [], []
        self.travel = lambda: 0
        """Milliseconds, asked once for each way."""
        self.told_to_wait = {}
        """The next call to each of these chats gets a 429 of so many milliseconds."""
        self.reports = {}
        """No call is made to these chats, and this is reported instead."""
        self._limits, self._start = FloodLimits(), self.clock.now()
        self._scripts, self._notices, self._tried = {}, 0, 0

    @property
    def now(self):
        return self.clock.now() - self._start

    def game(self, name, *calls):
        """Each call opens when the one before it is closed."""
        self._scripts[name] = list(calls)
        self._announce(name)

    def notice(self, chat_id, reason=Reason.ANSWER):
        self._notices += 1
        if reason is Reason.ANSWER:
            self.scheduler.heard_from(chat_id)
        self.scheduler.hear(Changes(notices=[(self._notices, chat_id, reason)]))
        return self._notices

    def times(self, owner=None, chat_id=None):
        return [m.at for m in self.made if m.job.owner == owner or m.job.chat_id == chat_id]

    async def wait(self, ms=0):
        target = self.clock.now() + ms
        await self._settle()
        while (now := self.clock.now()) < target:
            self.clock.skip(max(1, min(target, self.clock.next_alarm() or target) - now))
            await self._settle()

    async def _settle(self):
        """Nothing here does I/O, so a few turns of the loop with no new call are enough."""
        tried = None
        while tried != self._tried:
            tried = self._tried
            for _ in range(6):
                await asyncio.sleep(0)

    async def _call(self, job, _may_upload):
        self._tried += 1
        if job.chat_id in self.reports:
            return self.reports[job.chat_id]
        if ms := self.told_to_wait.pop(job.chat_id, 0):
            return Report(error_kind=ErrorKind.FLOOD, flood_ms=ms)
        await self._travel()
        self.made.append(Made(job, self.now))
        if not job.free:
            chat = Chat(job.chat_id, "private" if job.chat_id > 0 else "supergroup", "")
            try:
                self._limits.spend(chat, self.now / 1000)
            except ApiError:
                self.over_the_limit.append(self.made[-1])
        await self._travel()
        if job.call is not None:
            self._scripts[job.owner].remove(job.call)
            self._announce(job.owner)
        return Report()

    async def _travel(self):
        until, wake = self.clock.now() + self.travel(), asyncio.Event()
        while self.clock.now() < until:
            await self.clock.wait(wake, until)

    def _announce(self, name):
        self.scheduler.hear(Changes(calls={name: {g.audience: g for g in self._scripts[name][:1]}}))


@asynccontextmanager
async def running_rig(pacing=True):
    async with asyncio.TaskGroup() as tasks:
        rig = Rig(tasks, pacing)
        serving = tasks.create_task(rig.scheduler.serve())
        yield rig
        serving.cancel()
    assert rig.over_the_limit == [] or not pacing
