"""Making calls in order, as fast as pacing allows, and one at a time in each chat."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from bot.chat.delivery import order
from bot.chat.delivery.attention import Attention
from bot.chat.delivery.jobs import Job, MayUpload, Report
from bot.chat.delivery.pacer import Pacer, Spend
from bot.chat.delivery.queues import Queues, Waiting
from bot.chat.delivery.retries import Retries
from bot.chat.delivery.uplink import Uplink
from bot.chat.metrics import Metrics
from bot.chat.telegram.errors import ErrorKind
from bot.game.waits import MINUTE
from bot.service.clock import Clock
from bot.service.matches.match import Audience
from bot.service.matches.planner import PendingCall
from bot.service.runtime.backlog import Backlog
from bot.service.unit_of_work import Changes

log = logging.getLogger(__name__)

AT_ONCE, BACKGROUND_AT_ONCE = 64, 16
BACKGROUND_WANTED, BACKGROUND_AT_MOST = 100, 300
"""Of games' calls that nobody awaits: below the first, more are loaded. The second is the limit."""
MOST_GAMES = 20_000
"""The most games held in memory, blocked ones included. Further background work stays stored."""


class Scheduler:
    """The queue only orders the calls. What to send is read from the database just before each."""

    def __init__(
        self,
        run: Callable[[Job, MayUpload], Awaitable[Report]],
        pacer: Pacer,
        uplink: Uplink,
        tasks: asyncio.TaskGroup,
        clock: Clock,
        metrics: Metrics,
    ) -> None:
        self.unread = Backlog(clock)
        self._run = run
        self._pacer = pacer
        self._uplink = uplink
        self._tasks = tasks
        self._clock = clock
        self._metrics = metrics
        self._jobs: dict[str | int, dict[int, Job]] = {}
        self._games: set[str | int] = set()
        self._queues, self._waiting, self._retries = Queues(), Waiting(), Retries()
        self._attention = Attention(clock)
        self._behind_busy_chat: dict[int, list[Job]] = {}
        self._leaving_room: set[Job] = set()
        self._uploading: set[Job] = set()
        self._wake = asyncio.Event()
        self._last_answer = clock.now()
        self._too_late = 0
        self._log_at: int | None = None

    @property
    def backlog(self) -> int:
        """The number of calls in memory, not counting those that are only in the database."""
        return sum(len(jobs) for jobs in self._jobs.values())

    @property
    def idle(self) -> bool:
        """Nothing can be done until time passes."""
        asleep = self._clock.is_asleep(self._wake) and self.unread.idle
        return asleep and not self._behind_busy_chat

    @property
    def stalled_for(self) -> int:
        """How long calls have been waiting without one answer from Telegram."""
        now = self._clock.now()
        return min(self._waiting.longest(now), now - self._last_answer)

    @property
    def oldest_waiting(self) -> int:
        """The longest wait in ms, leaving out calls held up by their chat's limit or refusal."""
        return max(self._waiting.longest(self._clock.now()), self.unread.age)

    @property
    def oldest_urgent(self) -> int:
        """Like `oldest_waiting`, but only for live play and replies."""
        return self._waiting.longest(self._clock.now(), urgent=True)

    def heard_from(self, chat_id: int) -> None:
        """Somebody in the chat is active, so if it was refusing our calls it may have stopped."""
        self._attention.heard_from(chat_id)
        for job in self._retries.bring_forward(chat_id):
            if job.call is not None:
                job.priority = order.of_call(job.call, asked=True, followed=True)
            self._queue(job)

    def hear(self, changes: Changes) -> None:
        for game_id, calls in changes.calls.items():
            self._plan(game_id, calls)
        for notice_id, chat_id, reason in changes.notices:
            job = Job(notice_id, chat_id, order.of_notice(reason))
            job.deletes = notice_id in changes.deletions
            self._add(job)
        self._offer_room()

    async def serve(self) -> None:
        while True:
            await self._clock.wait(self._wake, self._start_what_may_go())

    def _plan(self, game_id: str, calls: Mapping[Audience, PendingCall]) -> None:
        known = dict(self._jobs.get(game_id, {}))
        followed = self._attention.follows(game_id, calls.values())
        awaited = followed or any(call.watched for call in calls.values())
        if calls and not known and not awaited and self._has_in_hand(BACKGROUND_AT_MOST):
            self.unread.put_off()
            return
        for audience, call in calls.items():
            job, asked = known.pop(audience, None), self._attention.is_on(call.chat_id)
            priority = order.of_call(call, asked=asked, followed=followed)
            if job is None or job.call != call:
                self._add(Job(game_id, call.chat_id, priority, call))
            elif job.priority != priority:
                job.priority = priority
                self._queue(job)
        for job in known.values():
            self._drop(job)

    def _has_in_hand(self, calls: int) -> bool:
        return len(self._waiting.unawaited) >= calls or len(self._games) >= MOST_GAMES

    def _offer_room(self) -> None:
        self.unread.offer_room(not self._has_in_hand(BACKGROUND_WANTED))

    def _start_what_may_go(self) -> int | None:
        """Start every call that may go now, and return when to check again."""
        now, queues, paced_until = self._clock.now(), self._queues, None
        if self._log_at is not None and self._log_at <= now:
            self._log_too_late()
        for woken in queues.woken(now):
            self._queue(woken)
        while len(self._behind_busy_chat) < AT_ONCE and (job := queues.first(self._has_room_for)):
            chat_free_at = self._pacer.chat_free_at(job, now)
            if job.chat_id in self._behind_busy_chat:
                queues.remove(job)
                self._behind_busy_chat[job.chat_id].append(job)
            elif (at := max(job.not_before, chat_free_at)) > now:
                if chat_free_at > now or job.held or self._retries.is_refused(job):
                    self._waiting.remove(job)
                queues.put_to_sleep(job, at)
            elif (at := self._pacer.overall_free_at(job, queues.is_owed(job))) > now:
                paced_until = at
                break
            else:
                self._start(job, now)
        self._offer_room()
        alarms = (paced_until, queues.next_alarm, self._log_at)
        return min((at for at in alarms if at is not None), default=None)

    def _has_room_for(self, job: Job) -> bool:
        if job.leaves_room and len(self._leaving_room) >= BACKGROUND_AT_ONCE:
            return False
        return not job.uploads or self._link_has_room_for(job)

    def _link_has_room_for(self, job: Job) -> bool:
        most = self._uplink.at_once
        if job.leaves_room and len(self._uploading & self._leaving_room) >= most // 2:
            return False
        return len(self._uploading) < most

    def _may_upload(self, job: Job) -> bool:
        """Only a call that is being prepared knows whether Telegram has its picture already."""
        if job not in self._uploading and self._link_has_room_for(job):
            self._uploading.add(job)
        return job in self._uploading

    def _start(self, job: Job, now: int) -> None:
        self._queues.start(job)
        self._behind_busy_chat[job.chat_id] = []
        if job.leaves_room:
            self._leaving_room.add(job)
        if job.uploads:
            self._uploading.add(job)
            if not job.leaves_room:
                self._uplink.kept_players_waiting(now - job.wanted_link_at, now)
        self._tasks.create_task(self._perform(job, self._pacer.spend(job, now)))

    async def _perform(self, job: Job, spend: Spend | None) -> None:
        try:
            report = await self._run(job, partial(self._may_upload, job))
        except Exception:
            log.exception("Delivery for %s %s failed.", "game" if job.call else "notice", job.owner)
            report = Report(called=False, retry=True)
        now = self._clock.now()
        self._pacer.settle(spend, report.called, now)
        self._leaving_room.discard(job)
        self._uploading.discard(job)
        if not report.called:
            self._queues.made_no_call(job)
        job.uploads, job.wanted_link_at = report.needs_link, now
        if report.called:
            self._metrics.calls.labels(report.error_kind or "ok").inc()
            if report.error_kind is not ErrorKind.UNKNOWN:
                self._last_answer = now
        if report.too_late:
            self._too_late += 1
            self._log_at = self._log_at or now + MINUTE
        if report.error_kind is ErrorKind.FLOOD:
            self._metrics.floods.inc()
            self._pacer.flooded(job.chat_id, now, report.flood_ms)
        elif report.retry and self._is_wanted(job):
            self._retries.back_off(job, now, report.refused)
        elif report.held_for:
            job.not_before, job.held = now + report.held_for, True
        elif (job.call is None or not report.called) and not report.needs_link:
            self._drop(job)
        for waiting in (job, *self._behind_busy_chat.pop(job.chat_id)):
            if self._is_wanted(waiting):
                self._queue(waiting)
        self._wake.set()

    def _log_too_late(self) -> None:
        log.warning(
            "Scheduled posts dropped, because they could not be sent in time: %d.", self._too_late
        )
        self._too_late, self._log_at = 0, None

    def _add(self, job: Job) -> None:
        if (replaced := self._jobs.get(job.owner, {}).get(job.part)) is not None:
            self._drop(replaced)
        job.since = self._clock.now()
        self._jobs.setdefault(job.owner, {})[job.part] = job
        if job.call is not None:
            self._games.add(job.owner)
        self._queue(job)

    def _queue(self, job: Job) -> None:
        self._waiting.add(job, self._clock.now())
        self._queues.add(job)
        self._wake.set()

    def _is_wanted(self, job: Job) -> bool:
        return self._jobs.get(job.owner, {}).get(job.part) is job

    def _drop(self, job: Job) -> None:
        for place in (self._queues, self._waiting, self._retries):
            place.remove(job)
        if self._is_wanted(job):
            del self._jobs[job.owner][job.part]
            if not self._jobs[job.owner]:
                del self._jobs[job.owner]
                self._games.discard(job.owner)
