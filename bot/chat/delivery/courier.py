"""Choosing which call to make next: the most urgent that pacing allows, one at a time per chat."""

import asyncio
import heapq
import logging
from collections.abc import Awaitable, Callable
from itertools import count

from bot.chat.delivery.errands import Errand, Report
from bot.chat.delivery.pacer import Pacer, Spend
from bot.chat.delivery.verdicts import Verdict
from bot.chat.metrics import Metrics
from bot.game.waits import SECOND
from bot.service.clock import Clock
from bot.service.work import News

log = logging.getLogger(__name__)

AT_ONCE = 64
FIRST_RETRY, LONGEST_RETRY = 250, 30 * SECOND


class Courier:
    """It holds only hints. What to send is read from the database just before each call."""

    def __init__(
        self,
        run: Callable[[Errand], Awaitable[Report]],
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
        self._errands: dict[str | int, dict[int, Errand]] = {}
        # An errand that has been replaced stays in these until it comes up, and is dropped then.
        self._ready: list[tuple[int, int, int, Errand]] = []
        self._sleeping: list[tuple[int, int, Errand]] = []
        self._behind_busy_chat: dict[int, list[Errand]] = {}
        self._order = count()
        self._wake = asyncio.Event()
        self._last_answer = clock.now()

    @property
    def backlog(self) -> int:
        return sum(len(errands) for errands in self._errands.values())

    @property
    def idle(self) -> bool:
        """Nothing can be done until time passes."""
        return not self._behind_busy_chat and self._clock.is_asleep(self._wake)

    @property
    def stalled_for(self) -> int:
        """How long calls have been waiting without one answer from Telegram."""
        now = self._clock.now()
        oldest = min((e.since for es in self._errands.values() for e in es.values()), default=now)
        return now - max(oldest, self._last_answer)

    def hear(self, news: News) -> None:
        for game_id, gaps in news.gaps.items():
            known = self._errands.pop(game_id, {})
            for audience, gap in gaps.items():
                errand = known.get(audience)
                if errand is None or errand.gap != gap:
                    self._add(Errand(game_id, gap.chat_id, gap))
                else:
                    self._errands.setdefault(game_id, {})[audience] = errand
        for notice_id, chat_id in news.notices:
            self._add(Errand(notice_id, chat_id))

    async def serve(self) -> None:
        while True:
            await self._clock.wait(self._wake, self._start_what_may_go())

    def _start_what_may_go(self) -> int | None:
        """Returns when to look again, unless something happens sooner."""
        now, alarms = self._clock.now(), []
        while self._sleeping and self._sleeping[0][0] <= now:
            self._queue(heapq.heappop(self._sleeping)[-1])
        while self._ready and len(self._behind_busy_chat) < AT_ONCE:
            errand = self._ready[0][-1]
            if not self._is_wanted(errand):
                pass
            elif errand.chat_id in self._behind_busy_chat:
                self._behind_busy_chat[errand.chat_id].append(errand)
            elif (at := max(errand.not_before, self._pacer.chat_free_at(errand, now))) > now:
                heapq.heappush(self._sleeping, (at, next(self._order), errand))
            elif (at := self._pacer.overall_free_at(errand)) > now:
                alarms.append(at)
                break
            else:
                self._behind_busy_chat[errand.chat_id] = []
                self._tasks.create_task(self._carry(errand, self._pacer.spend(errand, now)))
            heapq.heappop(self._ready)
        if self._sleeping:
            alarms.append(self._sleeping[0][0])
        return min(alarms, default=None)

    async def _carry(self, errand: Errand, spend: Spend | None) -> None:
        try:
            report = await self._run(errand)
        except Exception:
            log.exception("Delivery for %s failed.", _describe(errand))
            report = Report(called=False, retry=True)
        now = self._clock.now()
        self._pacer.settle(spend, report.called, now)
        if report.called:
            self._metrics.calls.labels(report.verdict or "ok").inc()
            if report.verdict is not Verdict.UNKNOWN:
                self._last_answer = now
        if report.verdict is Verdict.FLOOD:
            self._metrics.floods.inc()
            self._pacer.flooded(errand.chat_id, now, report.flood_ms)
        elif report.retry:
            errand.not_before = now + min(LONGEST_RETRY, FIRST_RETRY << min(errand.failures, 10))
            errand.failures += 1
        elif errand.gap is None or not report.called:
            self._drop(errand)
        for waiting in (errand, *self._behind_busy_chat.pop(errand.chat_id)):
            self._queue(waiting)

    def _add(self, errand: Errand) -> None:
        errand.since = self._clock.now()
        self._errands.setdefault(errand.owner, {})[errand.part] = errand
        self._queue(errand)

    def _queue(self, errand: Errand) -> None:
        # Notices go in the order of their ids, though none waits for one that is backing off.
        order = errand.owner if isinstance(errand.owner, int) else errand.since
        heapq.heappush(self._ready, (errand.priority, order, next(self._order), errand))
        self._wake.set()

    def _is_wanted(self, errand: Errand) -> bool:
        return self._errands.get(errand.owner, {}).get(errand.part) is errand

    def _drop(self, errand: Errand) -> None:
        if self._is_wanted(errand):
            del self._errands[errand.owner][errand.part]
            if not self._errands[errand.owner]:
                del self._errands[errand.owner]


def _describe(errand: Errand) -> str:
    return f"{'notice' if errand.gap is None else 'game'} {errand.owner}"
