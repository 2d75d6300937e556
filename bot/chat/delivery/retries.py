"""When to try a failed call again."""

from bot.backoff import backoff
from bot.chat.delivery.jobs import Job
from bot.game.waits import MINUTE, SECOND

FIRST_RETRY, LONGEST_RETRY = 250, 30 * SECOND
LONGEST_REFUSED, LONGEST_REFUSED_IN_BACKGROUND = MINUTE, 10 * MINUTE


class Retries:
    """Schedules retries. A chat that refuses calls gets longer pauses, since it needs an admin."""

    def __init__(self) -> None:
        self._refused: dict[int, dict[Job, int]] = {}
        """For each chat, the jobs that it refused and when."""

    def back_off(self, job: Job, now: int, refused: bool) -> None:
        self.remove(job)
        longest = LONGEST_RETRY
        if refused:
            self._refused.setdefault(job.chat_id, {})[job] = now
            longest = LONGEST_REFUSED_IN_BACKGROUND if job.priority.can_wait else LONGEST_REFUSED
        job.not_before = now + backoff(job.failures, FIRST_RETRY, longest)
        job.failures += 1

    def bring_forward(self, chat_id: int) -> list[Job]:
        """Retry a chat's refused jobs sooner, because somebody there is active. Return those moved.

        These early retries back off too. Otherwise a game in one topic would cause constant
        retries in a closed topic of the same group.
        """
        jobs = []
        for job, refused_at in self._refused.get(chat_id, {}).items():
            at = refused_at + backoff(job.early_retries, SECOND, LONGEST_REFUSED)
            if at < job.not_before:
                job.not_before, job.early_retries = at, job.early_retries + 1
                jobs.append(job)
        return jobs

    def is_refused(self, job: Job) -> bool:
        return job in self._refused.get(job.chat_id, ())

    def remove(self, job: Job) -> None:
        if self.is_refused(job):
            del self._refused[job.chat_id][job]
            if not self._refused[job.chat_id]:
                del self._refused[job.chat_id]
