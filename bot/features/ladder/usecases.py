"""Keeping each person's best, and reading a group's board of them."""

from dataclasses import asdict, dataclass, replace

from bot.features.ladder.rules.state import Best, Climb, deserved, progress
from bot.game.ids import FIRST_SEAT, ChatId, UserId
from bot.game.state import Game
from bot.service.matches.match import Match
from bot.service.records import achievements, members
from bot.service.records.standings import LEADERS
from bot.service.unit_of_work import UnitOfWork
from db import ladder


@dataclass(frozen=True, slots=True)
class Entry:
    place: int
    user_id: UserId
    name: str | None
    level: int
    climbs: int


async def game_ended(work: UnitOfWork, match: Match) -> Game | None:
    """A climb counts however it ended, so that stopping neither costs nor gains anything."""
    game, climb = match.game, match.game.mode_state
    if not isinstance(climb, Climb) or not game.rounds_scored:
        return None
    (player,), reached = game.players, progress(climb.sheet.marks)
    rows = await ladder.of_person(work.connection, player.user_id)
    before = next((row for row in rows if row.listens == player.listens), None)
    if before is None or reached.level > before.level:
        level, reached_at = reached.level, work.clock.now()
    else:
        level, reached_at = before.level, before.reached_at
    best = Best(level, 1 if before is None else before.climbs + 1, player.listens)
    row = asdict(best) | {"user_id": player.user_id, "reached_at": reached_at}
    await ladder.save(work.connection, row)
    sheet = replace(
        climb.sheet,
        best=best,
        is_new_best=level > (1 if before is None else before.level),
        achievements=await achievements.award(work, player.user_id, deserved(reached)),
    )
    game = game.with_player(FIRST_SEAT, replace(player, score=reached.level))
    return replace(game, mode_state=replace(climb, sheet=sheet))


async def bests_of(work: UnitOfWork, user_id: UserId) -> list[Best]:
    rows = await ladder.of_person(work.connection, user_id)
    return [Best(row.level, row.climbs, row.listens) for row in rows]


async def leaders(
    work: UnitOfWork, chat_id: ChatId, asker: UserId | None
) -> tuple[list[Entry], int]:
    """Return the leaders, then the asker, and the number of people on the board."""
    rows = await ladder.leaders(work.connection, chat_id, LEADERS, asker)
    # A best never lapses, so somebody who has left unannounced could otherwise lead for ever.
    await members.confirmed(work, chat_id, [row.user_id for row in rows[:1]])
    entries = [Entry(row.place, row.user_id, row.name, row.level, row.climbs) for row in rows]
    return entries, rows[0].total if rows else 0


async def anybody_climbed(work: UnitOfWork, chat_id: ChatId) -> bool:
    return await ladder.anybody_climbed(work.connection, chat_id)


async def groups_of(work: UnitOfWork, user_id: UserId) -> dict[ChatId, str | None]:
    groups = await ladder.groups_of(work.connection, user_id)
    return {ChatId(chat_id): title for chat_id, title in groups}


async def erase(work: UnitOfWork, user_id: UserId) -> None:
    await ladder.erase(work.connection, user_id)
