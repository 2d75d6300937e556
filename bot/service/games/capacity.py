"""Whether there is room for another game: in all, in its chat, and for whoever asks.

docs/hosting.md states each figure.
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
    if pool.in_all is not None and await _is_full(work, pool, pool.in_all):
        raise OverShare(pool, pool.in_all, of="everyone")
    if pool is LIVE_POOL and await _is_full(work, pool, work.most_live_games):
        raise Refused(Refusal.NO_ROOM)


async def _is_full(work: UnitOfWork, pool: Pool, most: int | None) -> bool:
    now = work.clock.now()
    return most is not None and await places.in_all(work.connection, pool.name, now) >= most


async def _check_shares(work: UnitOfWork, pool: Pool, chat_id: ChatId, who: UserId | None) -> None:
    connection = work.connection
    if pool.per_person is not None:
        if who is None:
            # All who write anonymously in a chat have one person's share between them.
            theirs = await places.of_nobody(connection, pool.name, chat_id)
        else:
            theirs = await places.of_person(connection, pool.name, who)
        if theirs >= pool.per_person:
            raise OverShare(pool, pool.per_person, of="person")
    if pool.per_chat and await places.of_chat(connection, pool.name, chat_id) >= pool.per_chat:
        raise OverShare(pool, pool.per_chat, of="chat")
