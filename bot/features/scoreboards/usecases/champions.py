"""The stored crowns. A champion who leaves the group keeps theirs; one who is struck does not."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import RowMapping

from bot.game.ids import ChatId, UserId
from bot.service.records import members
from bot.service.records.standings import LEADERS
from bot.service.unit_of_work import UnitOfWork
from db import champions, profiles


@dataclass(frozen=True, slots=True)
class Crown:
    period: str
    user_id: UserId
    name: str | None
    """None for somebody who has been erased."""
    games: int
    wins: int
    points: int | None
    """None if the month was decided by rating."""


async def past(
    work: UnitOfWork, chat_id: ChatId, board: str, page: int
) -> tuple[list[Crown], bool]:
    """A page of past months' winners, and whether there are older ones."""
    struck = await members.struck_in(work, chat_id)
    rows = await champions.page_of(
        work.connection, chat_id, board, struck, page * LEADERS, LEADERS + 1
    )
    return await _named(work, rows[:LEADERS]), len(rows) > LEADERS


async def of_month(work: UnitOfWork, chat_id: ChatId, board: str, month: str) -> list[Crown]:
    return await _named(work, await champions.of_month(work.connection, chat_id, board, month))


async def give(work: UnitOfWork, chat_id: ChatId, board: str, crowns: Sequence[Crown]) -> None:
    rows = [
        {"chat_id": chat_id, "mode": board, "period": it.period, "user_id": it.user_id}
        | {"games": it.games, "wins": it.wins, "points": it.points}
        for it in crowns
    ]
    await champions.add(work.connection, rows)


async def _named(work: UnitOfWork, rows: Sequence[RowMapping]) -> list[Crown]:
    names = await profiles.names(work.connection, [row.user_id for row in rows])
    return [
        Crown(r.period, r.user_id, names.get(r.user_id), r.games, r.wins, r.points) for r in rows
    ]


async def erase(work: UnitOfWork, user_id: UserId) -> None:
    await champions.anonymise(work.connection, user_id)


async def move(work: UnitOfWork, old: ChatId, new: ChatId) -> None:
    await champions.move(work.connection, old, new)
