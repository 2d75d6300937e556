"""The calls that are waiting, in the order of `order.py`, and how long they have waited."""

import heapq
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from itertools import count

from bot.chat.delivery.jobs import Job
from bot.chat.delivery.order import LIVE_RACE, Priority, Shares, Tier

_Entry = tuple[Priority, int, int, int, Job]


class Queues:
    """Priority queues of jobs.

    A job gets a new ticket each time it is queued, and entries with an older ticket are skipped.
    Uploads have their own queues and shares, so that a full uplink holds up no other call.
    """

    def __init__(self) -> None:
        self._ready: defaultdict[tuple[Tier, bool], list[_Entry]] = defaultdict(list)
        self._sleeping: list[tuple[int, int, Job]] = []
        self._shares = {False: Shares(), True: Shares()}
        self._tickets = count(1)

    @property
    def next_alarm(self) -> int | None:
        return self._sleeping[0][0] if self._sleeping else None

    def add(self, job: Job) -> None:
        job.ticket = next(self._tickets)
        # Notices go in the order of their ids, though none waits for one that is backing off.
        notice_id = job.owner if isinstance(job.owner, int) else 0
        entry = (job.priority, job.since, notice_id, job.ticket, job)
        heapq.heappush(self._ready[job.priority.tier, job.uploads], entry)

    def put_to_sleep(self, job: Job, until: int) -> None:
        job.ticket = next(self._tickets)
        heapq.heappush(self._sleeping, (until, job.ticket, job))

    def remove(self, job: Job) -> None:
        job.ticket = 0

    def woken(self, now: int) -> list[Job]:
        jobs = []
        while self._sleeping and self._sleeping[0][0] <= now:
            _, ticket, job = heapq.heappop(self._sleeping)
            if ticket == job.ticket:
                jobs.append(job)
        return jobs

    def first(self, has_room_for: Callable[[Job], bool]) -> Job | None:
        for key, heap in list(self._ready.items()):
            while heap and heap[0][-2] != heap[0][-1].ticket:
                heapq.heappop(heap)
            if not heap:
                del self._ready[key]
        heads = [heap[0] for heap in self._ready.values() if has_room_for(heap[0][-1])]
        jobs = [entry[-1] for entry in sorted(heads)]
        ahead = (job for job in jobs if job.priority == LIVE_RACE or self.is_owed(job))
        return next(ahead, jobs[0]) if jobs else None

    def is_owed(self, job: Job) -> bool:
        return self._shares[job.uploads].owed(self._tiers_beside(job)) is job.priority.tier

    def start(self, job: Job) -> None:
        self.remove(job)
        if not job.free:
            job.was_owed = self.is_owed(job)
            self._shares[job.uploads].note_call(job.priority.tier, self._tiers_beside(job))

    def made_no_call(self, job: Job) -> None:
        if job.was_owed:
            self._shares[job.uploads].give_back(job.priority.tier)

    def _tiers_beside(self, job: Job) -> list[Tier]:
        return [tier for tier, uploads in self._ready if uploads == job.uploads]


class Waiting:
    """When each job began to wait, oldest first. Jobs held up by their own chat are left out."""

    def __init__(self) -> None:
        self._urgent: OrderedDict[Job, int] = OrderedDict()
        self._others: OrderedDict[Job, int] = OrderedDict()
        self.unawaited: set[Job] = set()
        """The games' calls that nobody is waiting to see."""

    def add(self, job: Job, now: int) -> None:
        (self._urgent if job.leaves_room else self._others).pop(job, None)
        (self._others if job.leaves_room else self._urgent).setdefault(job, now)
        self.unawaited.discard(job)
        if job.call is not None and job.priority.can_wait:
            self.unawaited.add(job)

    def remove(self, job: Job) -> None:
        self._urgent.pop(job, None)
        self._others.pop(job, None)
        self.unawaited.discard(job)

    def longest(self, now: int, *, urgent: bool = False) -> int:
        kinds = (self._urgent,) if urgent else (self._urgent, self._others)
        return now - min(next(iter(jobs.values()), now) for jobs in kinds)
