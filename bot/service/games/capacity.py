"""Whether there is room for another game: in all, in its chat, and for whoever asks.

The limits are listed in docs/hosting.md.
"""

from typing import Literal

from bot.game.ids import ChatId, UserId
from bot.game.mode import LIVE_POOL, LOBBY_POOL, Pool, mode_of
from bot.game.moves import Refusal, Refused
from bot.game.state import Game, Phase
from bot.service.unit_of_work import UnitOfWork
from db import places


class OverShare(Refused):
    def __init__(self, pool: Pool, most: int, *, of: Literal["person", "chat", "everyone"]) -> None:
        super().__init__(Refusal.NO_ROOM)
        self.pool, self.most, self.of = pool, most, of


async def check_opening(work: UnitOfWork, chat_id: ChatId, game: Game) -> None:
    """Raises `Refused`. A lobby that could not be started is not opened either."""
    seated = (game.players[seat].user_id for seat in game.people)
    opener = next(iter((*seated, *mode_of(game).also_names(game))), None)
    await check_start(work, chat_id, game, opener)
    if game.phase is Phase.LOBBY:
        await work.flush()
        await _check_shares(work, LOBBY_POOL, chat_id, opener)


async def check_start(work: UnitOfWork, chat_id: ChatId, game: Game, who: UserId | None) -> None:
    """Raises `Refused`."""
    pool = mode_of(game).pool
    if work.most_live_games is None and pool.limited_by_telegram:
        return
    await work.flush()
    await _check_shares(work, pool, chat_id, who)
    most = pool.in_all if pool is not LIVE_POOL else work.most_live_games
    if most is None or await places.in_all(work.connection, pool.name, work.clock.now()) < most:
        return
    raise Refused(Refusal.NO_ROOM) if pool is LIVE_POOL else OverShare(pool, most, of="everyone")


async def _check_shares(work: UnitOfWork, pool: Pool, chat_id: ChatId, who: UserId | None) -> None:
    connection = work.connection
    if pool.per_person is not None:
        if who is None:
            # Everyone who writes anonymously in a chat counts as one person.
            theirs = await places.of_chat(connection, pool.name, chat_id, empty=True)
        else:
            theirs = await places.of_person(connection, pool.name, who)
        if theirs >= pool.per_person:
            raise OverShare(pool, pool.per_person, of="person")
    if pool.per_chat and await places.of_chat(connection, pool.name, chat_id) >= pool.per_chat:
        raise OverShare(pool, pool.per_chat, of="chat")
