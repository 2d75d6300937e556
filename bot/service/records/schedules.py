"""Schedules. A chat has at most one of each kind."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import asdict, dataclass, replace

from bot.game.ids import ChatId, ThreadId, is_group, owner_of
from bot.game.waits import LONG_AGO, Moment
from bot.service.calendar import next_time
from bot.service.clock import Clock
from bot.service.records import profiles
from bot.service.unit_of_work import UnitOfWork
from db import schedules

NO_CHAT = ChatId(0)
"""The chat id of a schedule that belongs to the bot itself and not to a chat."""


@dataclass(frozen=True, slots=True)
class Schedule:
    chat_id: ChatId
    kind: str
    hour: int
    weekday: int | None = None
    """0 is Monday. None is every day."""
    subject: str = ""
    """Whatever its kind needs to remember, such as a mode or a month."""
    thread_id: ThreadId | None = None
    link: str | None = None
    due_at: Moment = LONG_AGO
    announced: bool = False
    fired_at: Moment | None = None
    game_id: str | None = None
    """The last game that it opened."""
    unanswered: int = 0
    """How many times in a row nobody responded, not counting the latest."""
    last_chat_id: ChatId | None = None
    """How far it has got, if it works through many chats in steps."""
    delivered_at: int = 0
    """When its regular post last arrived."""

    @property
    def starts_at(self) -> Moment:
        return self.due_at + (0 if self.announced else KINDS[self.kind].warning)

    def after(self, *, answered: bool) -> "Schedule":
        return replace(self, unanswered=0 if answered else self.unanswered + 1)

    @property
    def was_delivered(self) -> bool:
        """Whether its latest regular post arrived. Nobody can ignore one that did not."""
        return self.fired_at is not None and self.delivered_at >= self.fired_at


@dataclass(frozen=True, slots=True)
class ScheduleKind:
    name: str
    """The name is stored and is part of button data, so it must never change."""
    fire: Callable[[UnitOfWork, Schedule], Awaitable[None]]
    """It must set the schedule's next time, or remove it."""
    warning: int = 0
    """If set, it also fires this many ms early to announce itself. Such kinds are fired first."""
    is_wanted: Callable[[UnitOfWork, ChatId], Awaitable[bool]] | None = None
    """Asked just before its regular post is sent, which may be long after it fired."""


KINDS: dict[str, ScheduleKind] = {}
"""By name. It is filled when the features are installed."""


def present(clock: Clock) -> Moment:
    """The system's time, but a step forward counts only once the games' clock has followed it."""
    return min(clock.now(), clock.real_now())


async def of_chat(work: UnitOfWork, chat_id: ChatId) -> dict[str, Schedule]:
    rows = await schedules.of_chat(work.connection, chat_id)
    return {row.kind: Schedule(**row) for row in rows if row.kind in KINDS}


async def zone_of(work: UnitOfWork, chat_id: ChatId) -> str | None:
    if not is_group(chat_id):
        return (await profiles.person(work, owner_of(chat_id))).zone
    group = await profiles.group(work, chat_id)
    return None if group is None else group.zone


async def _zone_and_hour(work: UnitOfWork, schedule: Schedule) -> tuple[str | None, int]:
    """A person's schedule keeps its own hour, but waits while that is in their quiet hours."""
    if not is_group(schedule.chat_id):
        person = await profiles.person(work, owner_of(schedule.chat_id))
        return person.zone, person.waking_hour(schedule.hour)
    return await zone_of(work, schedule.chat_id), schedule.hour


async def save(work: UnitOfWork, schedule: Schedule) -> None:
    await schedules.save(work.connection, asdict(schedule))
    work.changes.schedules = True


async def set_next(work: UnitOfWork, schedule: Schedule) -> Schedule:
    """Save the schedule as due at the next occurrence of its hour in its chat's time zone."""
    zone, hour = await _zone_and_hour(work, schedule)
    at = next_time(zone, hour, schedule.weekday, present(work.clock), schedule.fired_at)
    if not (schedule.announced and at == schedule.due_at):
        due_at = at - KINDS[schedule.kind].warning
        schedule = replace(schedule, due_at=due_at, announced=False)
    await save(work, schedule)
    return schedule


async def follow_group(
    work: UnitOfWork, chat_id: ChatId, among: Collection[int] | None = None
) -> None:
    """Set the next times again for those who have this group's time zone in place of their own."""
    for row in await schedules.of_followers(work.connection, chat_id, among):
        if row.kind in KINDS:
            await set_next(work, Schedule(**row))


async def still_wants_its_post(work: UnitOfWork, chat_id: ChatId, kind: str) -> bool:
    if kind not in await of_chat(work, chat_id):
        return False
    return (is_wanted := KINDS[kind].is_wanted) is None or await is_wanted(work, chat_id)


async def note_delivery(work: UnitOfWork, chat_id: ChatId, kind: str) -> None:
    await schedules.note_delivery(work.connection, chat_id, kind, work.clock.real_now())


async def remove(work: UnitOfWork, chat_id: ChatId, kind: str | None = None) -> None:
    await schedules.remove(work.connection, chat_id, kind)
