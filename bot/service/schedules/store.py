"""Schedules. A chat has at most one of each kind."""

from dataclasses import asdict, dataclass, replace
from enum import StrEnum

from bot.game.ids import ChatId, owner_of
from bot.game.waits import LONG_AGO, MINUTE, Moment
from bot.service.people import profiles
from bot.service.runtime.clock import Clock
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.schedules.times import next_time
from db import schedules

WARNING = 15 * MINUTE
"""How long before a game night it is announced."""


class Kind(StrEnum):
    """The values are stored, and are in button data."""

    NIGHT = "night"
    CARD = "card"
    NUDGE = "nudge"
    CHAMPION = "champion"
    MONTH = "month"
    """The bot's own, which sets each group's `CHAMPION`."""


@dataclass(frozen=True, slots=True)
class Schedule:
    chat_id: ChatId
    kind: Kind
    hour: int
    weekday: int | None = None
    """0 is Monday. None is every day."""
    subject: str = ""
    """A game night's mode, or a champion's month."""
    thread_id: int | None = None
    link: str | None = None
    due_at: Moment = LONG_AGO
    announced: bool = False
    fired_at: Moment | None = None
    game_id: str | None = None
    """The last that it opened."""
    unanswered: int = 0
    """Times running, not counting the last."""
    last_chat_id: ChatId | None = None
    """How far a month's end has got."""

    @property
    def starts_at(self) -> Moment:
        awaits_warning = self.kind is Kind.NIGHT and not self.announced
        return self.due_at + WARNING if awaits_warning else self.due_at

    def after(self, *, answered: bool) -> "Schedule":
        return replace(self, unanswered=0 if answered else self.unanswered + 1)


def present(clock: Clock) -> Moment:
    """The system's time, but a step forward counts only once the games' clock has followed it."""
    return min(clock.now(), clock.real_now())


async def of_chat(work: UnitOfWork, chat_id: ChatId) -> dict[Kind, Schedule]:
    rows = await schedules.of_chat(work.connection, chat_id)
    return {Kind(row.kind): Schedule(**{**row, "kind": Kind(row.kind)}) for row in rows}


async def zone_of(work: UnitOfWork, chat_id: ChatId) -> str | None:
    if chat_id > 0:
        return (await profiles.person(work, owner_of(chat_id))).zone
    group = await profiles.group(work, chat_id)
    return None if group is None else group.zone


async def save(work: UnitOfWork, schedule: Schedule) -> None:
    await schedules.save(work.connection, asdict(schedule) | {"kind": schedule.kind.value})
    work.changes.schedules = True


async def set_next(work: UnitOfWork, schedule: Schedule) -> Schedule:
    """For the next time that its hour comes round in its chat's zone."""
    zone, now = await zone_of(work, schedule.chat_id), present(work.clock)
    at = next_time(zone, schedule.hour, schedule.weekday, now, schedule.fired_at)
    if not (schedule.announced and at == schedule.due_at):
        due_at = at - WARNING if schedule.kind is Kind.NIGHT else at
        schedule = replace(schedule, due_at=due_at, announced=False)
    await save(work, schedule)
    return schedule


async def remove(work: UnitOfWork, chat_id: ChatId, kind: Kind | None = None) -> None:
    await schedules.remove(work.connection, chat_id, kind and kind.value)
