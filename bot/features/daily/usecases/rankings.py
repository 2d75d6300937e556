"""A group's rankings, and a person's totals."""

from dataclasses import dataclass

from bot.game.ids import ChatId, UserId
from bot.service.unit_of_work import UnitOfWork
from db import puzzles

LEADERS, FORTNIGHT = 10, 14


@dataclass(frozen=True, slots=True)
class Entry:
    place: int | None
    """None for attempts with boards in words. Their clocks are longer, so they are not ranked."""
    user_id: UserId
    name: str | None
    score: int
    ms: int
    played: int


@dataclass(frozen=True, slots=True)
class Totals:
    played: int
    points: int
    best: int
    latest: int
    """The number of the last puzzle that they finished."""


async def leaders(
    work: UnitOfWork, chat_id: ChatId, numbers: range, asker: UserId | None = None
) -> tuple[list[Entry], int]:
    """Sum those puzzles. Return the leaders, the asker and the unranked, and the count of all."""
    rows = await puzzles.leaders(work.connection, chat_id, numbers[0], numbers[-1], LEADERS, asker)
    entries = [
        Entry(
            None if row.ms is None else row.place,
            row.user_id,
            row.name,
            int(row.score),
            int(row.ms or 0),
            row.played,
        )
        for row in rows
    ]
    return entries, rows[0].total if rows else 0


async def anybody_played(work: UnitOfWork, chat_id: ChatId) -> bool:
    return await puzzles.anybody_played(work.connection, chat_id)


async def fortnight(work: UnitOfWork, user_id: UserId, last: int) -> tuple[int | None, ...]:
    """Their score on each of the 14 dates up to that puzzle's. None is a date not finished."""
    numbers = range(last - FORTNIGHT + 1, last + 1)
    scores = await puzzles.scores(work.connection, user_id, numbers)
    return tuple(map(scores.get, numbers))


async def totals(work: UnitOfWork, user_id: UserId) -> Totals | None:
    played, points, best, latest = await puzzles.totals(work.connection, user_id)
    return Totals(played, points, best, latest) if played else None


async def groups_of(work: UnitOfWork, user_id: UserId) -> dict[ChatId, str | None]:
    """Return the groups in which this person's puzzles count, with their titles."""
    groups = await puzzles.groups_of(work.connection, user_id)
    return {ChatId(chat_id): title for chat_id, title in groups}
