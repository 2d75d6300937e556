"""One person's record at a chat's tables."""

from dataclasses import dataclass

from bot.features.table.rules.careers import Career
from bot.features.table.usecases.ratings import CATEGORIES
from bot.game.ids import ChatId, UserId
from bot.service.records.standings import ALL_TIME, STARTING_RATING, Standing
from bot.service.unit_of_work import UnitOfWork
from db import profiles, scores

PLOTTED_GAMES = 60
RIVALS = 5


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
    standings: dict[str, Standing]
    histories: dict[str, tuple[int, ...]]
    rivalries: list[Rivalry]


async def record_of(work: UnitOfWork, chat_id: ChatId, user_id: UserId) -> Record:
    connection = work.connection
    stored = await scores.careers_of(connection, chat_id, [user_id])
    career = Career(**stored[0]) if stored else Career(chat_id, user_id)
    standings, histories = {}, {}
    for mode in CATEGORIES:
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
