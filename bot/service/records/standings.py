"""A chat's leaderboards, which any mode may write to."""

from dataclasses import dataclass, fields

from bot.game.ids import ChatId, UserId
from bot.service.unit_of_work import UnitOfWork
from db import profiles, scores

LEADERS = 10
STARTING_MU, STARTING_SIGMA = 25.0, 25 / 3
ALL_TIME = "all"
STARTING_RATING = 1000
POINTS_PER_MU = 20
PROVISIONAL_GAMES = 5


@dataclass(frozen=True, slots=True)
class Standing:
    """One person on one leaderboard. Each month's board starts everyone afresh."""

    chat_id: ChatId
    mode: str
    period: str
    user_id: UserId
    games: int = 0
    wins: int = 0
    rated_games: int = 0
    mu: float = STARTING_MU
    sigma: float = STARTING_SIGMA
    points: int = 0
    """Zero on a board that goes by rating."""
    best_games: str | None = None
    """The points of each game that counts, with spaces between."""

    @property
    def rating(self) -> int:
        return round(STARTING_RATING + POINTS_PER_MU * (self.mu - STARTING_MU))

    @property
    def provisional(self) -> bool:
        return self.rated_games < PROVISIONAL_GAMES


@dataclass(frozen=True, slots=True)
class Entry:
    place: int
    name: str | None
    """None for somebody who has been erased."""
    standing: Standing


async def leaderboard(
    work: UnitOfWork,
    chat_id: ChatId,
    mode: str,
    period: str,
    asker: UserId | None,
    by_rating: bool = False,
) -> tuple[list[Entry], int]:
    """The leaders followed by the asker, and how many are on the board."""
    order = scores.by_rating(PROVISIONAL_GAMES) if by_rating else scores.BY_POINTS
    rows = await scores.leaders(work.connection, chat_id, mode, period, order, LEADERS, asker)
    names = await profiles.names(work.connection, [row.user_id for row in rows])
    columns = [column.name for column in fields(Standing)]
    entries = [
        Entry(row.place, names.get(row.user_id), Standing(*(row[name] for name in columns)))
        for row in rows
    ]
    return entries, rows[0].total if rows else 0


async def has_leaders(work: UnitOfWork, chat_id: ChatId, mode: str) -> bool:
    return await scores.has_standings(work.connection, chat_id, mode)


async def chats_with_a_record(work: UnitOfWork, user_id: UserId) -> dict[ChatId, str | None]:
    """The chats in which this person has played, with their titles, the latest first."""
    chats = await scores.chats_of(work.connection, user_id)
    return {ChatId(chat_id): title for chat_id, title in chats}
