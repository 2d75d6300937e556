"""Who won each month. Months are UTC, and written as 2027-01."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import RowMapping

from bot.game.ids import ChatId, UserId, has_account
from bot.service.calendar import month_of
from bot.service.records import standings
from bot.service.records.standings import LEADERS, Entry
from bot.service.unit_of_work import UnitOfWork
from db import champions, profiles

RUNNERS_UP = 2


@dataclass(frozen=True, slots=True)
class Champion:
    period: str
    user_id: UserId
    name: str | None
    """None for somebody who has been erased."""
    games: int
    wins: int
    points: int | None
    """None if the month was decided by rating."""


@dataclass(frozen=True, slots=True)
class Podium:
    """One month of one leaderboard. Champions who share a crown have the same figures."""

    mode: str
    champions: list[Champion]
    runners_up: list[Entry]


async def past(
    work: UnitOfWork, chat_id: ChatId, mode: str, page: int
) -> tuple[list[Champion], bool]:
    """A page of past months' winners, and whether there are older ones."""
    month = month_of(work.clock.now())
    rows = await champions.before(
        work.connection, chat_id, mode, month, page * LEADERS, LEADERS + 1
    )
    return await _named(work, rows[:LEADERS]), len(rows) > LEADERS


async def podiums(
    work: UnitOfWork, chat_id: ChatId, month: str, boards: Iterable[str]
) -> list[Podium]:
    """One for each leaderboard with a champion, so none if computers won every game."""
    found = []
    for mode in boards:
        rows = await champions.of_month(work.connection, chat_id, mode, month)
        if crowned := await _named(work, rows):
            runners_up = await _runners_up(work, chat_id, mode, crowned)
            found.append(Podium(mode, crowned, runners_up))
    return found


async def _runners_up(
    work: UnitOfWork, chat_id: ChatId, mode: str, crowned: Sequence[Champion]
) -> list[Entry]:
    if crowned[0].points is None:
        # A runner-up could have more points than a champion who was chosen by rating.
        return []
    entries, _ = await standings.leaderboard(work, chat_id, mode, crowned[0].period, None)
    winners = {champion.user_id for champion in crowned}
    erased = sum(not has_account(user_id) for user_id in winners)
    behind = [e for e in entries if e.standing.points and e.standing.user_id not in winners]
    # The board leaves out the erased, but an erased champion is still ahead of these.
    return [Entry(e.place + erased, e.name, e.standing) for e in behind[:RUNNERS_UP]]


async def _named(work: UnitOfWork, rows: Sequence[RowMapping]) -> list[Champion]:
    names = await profiles.names(work.connection, [row.user_id for row in rows])
    return [Champion(name=names.get(row.user_id), **row) for row in rows]


async def erase(work: UnitOfWork, user_id: UserId) -> None:
    await champions.anonymise(work.connection, user_id)


async def move(work: UnitOfWork, old: ChatId, new: ChatId) -> None:
    await champions.move(work.connection, old, new)
