"""A group's rankings, and a person's totals."""

from dataclasses import dataclass

from bot.game.ids import ChatId, UserId
from bot.service.unit_of_work import UnitOfWork
from db import puzzles

LEADERS = 10


@dataclass(frozen=True, slots=True)
class Entry:
    place: int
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
    """Sum those puzzles. Return the leaders, then the asker, and the number of players."""
    rows = await puzzles.leaders(work.connection, chat_id, numbers[0], numbers[-1], LEADERS, asker)
    entries = [Entry(r.place, r.user_id, r.name, int(r.score), int(r.ms), r.played) for r in rows]
    return entries, rows[0].total if rows else 0


async def anybody_played(work: UnitOfWork, chat_id: ChatId) -> bool:
    return await puzzles.anybody_played(work.connection, chat_id)


async def totals(work: UnitOfWork, user_id: UserId) -> Totals | None:
    played, points, best, latest = await puzzles.totals(work.connection, user_id)
    return Totals(played, points, best, latest) if played else None


async def groups_of(work: UnitOfWork, user_id: UserId) -> dict[ChatId, str | None]:
    """Return the groups in which this person's puzzles count, with their titles."""
    groups = await puzzles.groups_of(work.connection, user_id)
    return {ChatId(chat_id): title for chat_id, title in groups}
