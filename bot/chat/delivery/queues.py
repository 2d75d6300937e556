"""The order in which calls go, and how long they have waited."""

import heapq
from collections import OrderedDict
from collections.abc import Callable
from itertools import count

from bot.chat.delivery.jobs import Job, Priority

BACKGROUND_GETS_ONE_IN = 10
_OWED, _LAST = Priority.RACE + 0.5, len(Priority)

_Entry = tuple[int, int, int, Job]


class Queues:
    """Priority queues of jobs.

    A job gets a new ticket each time it is queued, and entries with an older ticket are skipped.
    Uploads and background jobs have their own queues, so that they never block other kinds.
    """

    def __init__(self) -> None:
        self._ready: dict[tuple[bool, bool], list[_Entry]] = {
            (background, uploads): [] for background in (False, True) for uploads in (False, True)
        }
        self._sleeping: list[tuple[int, int, Job]] = []
        self._overtaken = {False: 0, True: 0}
        """How many calls have overtaken a waiting background job, keyed by whether they upload."""
        self._tickets = count(1)

    @property
    def next_alarm(self) -> int | None:
        return self._sleeping[0][0] if self._sleeping else None

    def add(self, job: Job) -> None:
        job.ticket = next(self._tickets)
        # Notices go in the order of their ids, though none waits for one that is backing off.
        order = job.owner if isinstance(job.owner, int) else job.since
        entry = (0 if job.background else job.priority, order, job.ticket, job)
        heapq.heappush(self._ready[job.background, job.uploads], entry)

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
        heads = []
        for heap in self._ready.values():
            while heap and heap[0][2] != heap[0][3].ticket:
                heapq.heappop(heap)
            if heap and has_room_for(job := heap[0][3]):
                rank = (_OWED if self.is_owed(job) else _LAST) if job.background else job.priority
                heads.append((rank, *heap[0][1:]))
        return min(heads)[3] if heads else None

    def is_owed(self, job: Job) -> bool:
        """Whether this background job has been overtaken so often that it must go next."""
        return job.background and self._overtaken[job.uploads] >= BACKGROUND_GETS_ONE_IN - 1

    def start(self, job: Job) -> None:
        self.remove(job)
        overtakes = not job.background and self._ready[True, job.uploads]
        self._overtaken[job.uploads] = self._overtaken[job.uploads] + 1 if overtakes else 0


class Waiting:
    """When each job began to wait, oldest first. Jobs held up by their own chat are left out."""

    def __init__(self) -> None:
        self.urgent: OrderedDict[Job, int] = OrderedDict()
        self.background: OrderedDict[Job, int] = OrderedDict()

    def add(self, job: Job, now: int) -> None:
        (self.urgent if job.background else self.background).pop(job, None)
        (self.background if job.background else self.urgent).setdefault(job, now)

    def remove(self, job: Job) -> None:
        self.urgent.pop(job, None)
        self.background.pop(job, None)

    def longest(self, now: int, *, urgent: bool = False) -> int:
        kinds = (self.urgent,) if urgent else (self.urgent, self.background)
        return now - min(next(iter(jobs.values()), now) for jobs in kinds)
