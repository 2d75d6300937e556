"""Choosing which call to make next: the most urgent that pacing allows, one at a time per chat."""

import asyncio
import heapq
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from itertools import count

from bot.chat.delivery.jobs import Job, Priority, Report
from bot.chat.delivery.pacer import Pacer, Spend
from bot.chat.metrics import Metrics
from bot.chat.telegram.errors import ErrorKind
from bot.game.waits import SECOND
from bot.service.runtime.clock import Clock
from bot.service.runtime.unit_of_work import Changes

log = logging.getLogger(__name__)

AT_ONCE = 64
FIRST_RETRY, LONGEST_RETRY = 250, 30 * SECOND


class Scheduler:
    """It holds only hints. What to send is read from the database just before each call."""

    def __init__(
        self,
        run: Callable[[Job], Awaitable[Report]],
        pacer: Pacer,
        tasks: asyncio.TaskGroup,
        clock: Clock,
        metrics: Metrics,
    ) -> None:
        self._run = run
        self._pacer = pacer
        self._tasks = tasks
        self._clock = clock
        self._metrics = metrics
        self._jobs: dict[str | int, dict[int, Job]] = {}
        # A job that has been replaced stays in these until it comes up, and is dropped then.
        self._ready: list[tuple[int, int, int, Job]] = []
        self._sleeping: list[tuple[int, int, Job]] = []
        self._behind_busy_chat: dict[int, list[Job]] = {}
        self._waiting: OrderedDict[Job, int] = OrderedDict()
        self._urgent: OrderedDict[Job, int] = OrderedDict()
        self._order = count()
        self._wake = asyncio.Event()
        self._last_answer = clock.now()

    @property
    def backlog(self) -> int:
        return sum(len(jobs) for jobs in self._jobs.values())

    @property
    def idle(self) -> bool:
        """Nothing can be done until time passes."""
        return not self._behind_busy_chat and self._clock.is_asleep(self._wake)

    @property
    def stalled_for(self) -> int:
        """How long calls have been waiting without one answer from Telegram."""
        now = self._clock.now()
        oldest = min((e.since for es in self._jobs.values() for e in es.values()), default=now)
        return now - max(oldest, self._last_answer)

    @property
    def oldest_waiting(self) -> int:
        """Milliseconds. A call that its own chat holds up, by a limit or a refusal, is left out."""
        return self._age(self._waiting)

    @property
    def oldest_urgent(self) -> int:
        """The same, of live play and replies alone."""
        return self._age(self._urgent)

    def _age(self, jobs: OrderedDict[Job, int]) -> int:
        now = self._clock.now()
        return now - next(iter(jobs.values()), now)

    def _count(self, job: Job) -> None:
        self._waiting.setdefault(job, self._clock.now())
        if job.priority is not Priority.INVITATION and (job.call is None or job.call.real_time):
            self._urgent.setdefault(job, self._clock.now())

    def _discount(self, job: Job) -> None:
        self._waiting.pop(job, None)
        self._urgent.pop(job, None)

    def hear(self, changes: Changes) -> None:
        for game_id, calls in changes.calls.items():
            known = self._jobs.pop(game_id, {})
            for audience, call in calls.items():
                job = known.get(audience)
                if job is None or job.call != call:
                    self._add(Job(game_id, call.chat_id, call))
                else:
                    self._jobs.setdefault(game_id, {})[audience] = known.pop(audience)
            for replaced in known.values():
                self._discount(replaced)
        for notice_id, chat_id in changes.notices:
            self._add(Job(notice_id, chat_id, urgent=notice_id in changes.urgent_notices))

    async def serve(self) -> None:
        while True:
            await self._clock.wait(self._wake, self._start_what_may_go())

    def _start_what_may_go(self) -> int | None:
        """Returns when to look again, unless something happens sooner."""
        now, alarms = self._clock.now(), []
        while self._sleeping and self._sleeping[0][0] <= now:
            self._queue(heapq.heappop(self._sleeping)[-1])
        while self._ready and len(self._behind_busy_chat) < AT_ONCE:
            job = self._ready[0][-1]
            if not self._is_wanted(job):
                pass
            elif job.chat_id in self._behind_busy_chat:
                self._behind_busy_chat[job.chat_id].append(job)
            elif (at := max(job.not_before, self._pacer.chat_free_at(job, now))) > now:
                if at > job.not_before:
                    self._discount(job)
                heapq.heappush(self._sleeping, (at, next(self._order), job))
            elif (at := self._pacer.overall_free_at(job)) > now:
                alarms.append(at)
                break
            else:
                self._behind_busy_chat[job.chat_id] = []
                self._tasks.create_task(self._perform(job, self._pacer.spend(job, now)))
            heapq.heappop(self._ready)
        if self._sleeping:
            alarms.append(self._sleeping[0][0])
        return min(alarms, default=None)

    async def _perform(self, job: Job, spend: Spend | None) -> None:
        try:
            report = await self._run(job)
        except Exception:
            log.exception("Delivery for %s failed.", _describe(job))
            report = Report(called=False, retry=True)
        now = self._clock.now()
        self._pacer.settle(spend, report.called, now)
        if report.called:
            self._metrics.calls.labels(report.error_kind or "ok").inc()
            if report.error_kind is not ErrorKind.UNKNOWN:
                self._last_answer = now
        if report.error_kind is ErrorKind.FLOOD:
            self._metrics.floods.inc()
            self._pacer.flooded(job.chat_id, now, report.flood_ms)
        elif report.retry:
            job.not_before = now + min(LONGEST_RETRY, FIRST_RETRY << min(job.failures, 10))
            job.failures += 1
        elif job.call is None or not report.called:
            self._drop(job)
        for waiting in (job, *self._behind_busy_chat.pop(job.chat_id)):
            self._queue(waiting)
        if report.error_kind in (ErrorKind.REJECTED, ErrorKind.NO_PHOTOS):
            self._discount(job)

    def _add(self, job: Job) -> None:
        job.since = self._clock.now()
        if known := self._jobs.get(job.owner, {}).get(job.part):
            self._discount(known)
        self._jobs.setdefault(job.owner, {})[job.part] = job
        self._queue(job)

    def _queue(self, job: Job) -> None:
        if self._is_wanted(job):
            self._count(job)
        # Notices go in the order of their ids, though none waits for one that is backing off.
        order = job.owner if isinstance(job.owner, int) else job.since
        heapq.heappush(self._ready, (job.priority, order, next(self._order), job))
        self._wake.set()

    def _is_wanted(self, job: Job) -> bool:
        return self._jobs.get(job.owner, {}).get(job.part) is job

    def _drop(self, job: Job) -> None:
        self._discount(job)
        if self._is_wanted(job):
            del self._jobs[job.owner][job.part]
            if not self._jobs[job.owner]:
                del self._jobs[job.owner]


def _describe(job: Job) -> str:
    return f"{'notice' if job.call is None else 'game'} {job.owner}"
