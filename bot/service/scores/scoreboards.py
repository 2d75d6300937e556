"""Reading a chat's leaderboards and one person's record."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

from sqlalchemy import RowMapping

from bot.game.ids import ChatId, UserId
from bot.game.modes import LEADERBOARDS
from bot.game.state import Mode
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.scores.careers import Career
from bot.service.scores.ratings import ALL_TIME, PROVISIONAL_GAMES, STARTING_RATING, Standing
from db import profiles, scores

LEADERS = 10
PLOTTED_GAMES = 60
RIVALS = 5


@dataclass(frozen=True, slots=True)
class Entry:
    place: int
    name: str | None
    """None for somebody who has been erased."""
    standing: Standing


@dataclass(frozen=True, slots=True)
class Rivalry:
    user_id: UserId
    name: str | None
    wins: int
    draws: int
    losses: int


@dataclass(frozen=True, slots=True)
class Record:
    career: Career
    standings: dict[Mode, Standing]
    histories: dict[Mode, tuple[int, ...]]
    rivalries: list[Rivalry]


async def leaderboard(
    work: UnitOfWork, chat_id: ChatId, mode: Mode, period: str, asker: UserId | None
) -> tuple[list[Entry], int]:
    """The leaders followed by the asker, and how many are on the board."""
    by_rating = period == ALL_TIME and mode in LEADERBOARDS
    order = scores.by_rating(PROVISIONAL_GAMES) if by_rating else scores.BY_POINTS
    rows = await scores.leaders(work.connection, chat_id, mode, period, order, LEADERS, asker)
    return await _entries(work, rows), rows[0].total if rows else 0


async def has_leaders(work: UnitOfWork, chat_id: ChatId, mode: Mode) -> bool:
    return await scores.has_standings(work.connection, chat_id, mode)


async def record_of(work: UnitOfWork, chat_id: ChatId, user_id: UserId) -> Record:
    connection = work.connection
    stored = await scores.careers_of(connection, chat_id, [user_id])
    career = Career(**stored[0]) if stored else Career(chat_id, user_id)
    standings, histories = {}, {}
    for mode in LEADERBOARDS:
        rows = await scores.standings_of(connection, chat_id, mode, ALL_TIME, [user_id])
        if rows and rows[0].rated_games:
            standings[mode] = Standing(**rows[0])
            history = await scores.rating_history(connection, chat_id, user_id, mode, PLOTTED_GAMES)
            histories[mode] = (STARTING_RATING, *history)[-PLOTTED_GAMES:]
    rivals = await scores.main_rivals(connection, chat_id, user_id, RIVALS)
    names = await profiles.names(connection, [row.rival_id for row in rivals])
    rivalries = [
        Rivalry(r.rival_id, names.get(r.rival_id), r.wins, r.draws, r.losses) for r in rivals
    ]
    return Record(career, standings, histories, rivalries)


async def chats_with_a_record(work: UnitOfWork, user_id: UserId) -> dict[ChatId, str | None]:
    """With their titles, the latest played first."""
    chats = await scores.chats_of(work.connection, user_id)
    return {ChatId(chat_id): title for chat_id, title in chats}


async def _entries(work: UnitOfWork, rows: Sequence[RowMapping]) -> list[Entry]:
    names = await profiles.names(work.connection, [row.user_id for row in rows])
    columns = [column.name for column in fields(Standing)]
    return [
        Entry(row.place, names.get(row.user_id), Standing(*(row[name] for name in columns)))
        for row in rows
    ]
