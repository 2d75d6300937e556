"""Whether there is room for another game: in all, in its chat, and for whoever asks.

docs/hosting.md states each figure.
"""

from dataclasses import dataclass
from typing import Literal

from bot.game.ids import ChatId, UserId
from bot.game.modes import mode_of
from bot.game.modes.protocol import Pool
from bot.game.moves import Refusal, Refused
from bot.game.state import Game, Phase
from bot.service.runtime.unit_of_work import UnitOfWork
from db import places


@dataclass(frozen=True, slots=True)
class Shares:
    person: int
    """A game counts until it ends, even if they leave it, so nobody can start more by leaving."""
    chat: int


SHARES = {
    Pool.LIVE: Shares(person=5, chat=8),
    Pool.LONG: Shares(person=50, chat=100),
    Pool.LOBBY: Shares(person=10, chat=25),
}
MOST_SOLO_GAMES, MOST_PUZZLES = 60, 2000
_USE_AIRTIME = (Pool.LIVE, Pool.SOLO)
"""Their limits divide what Telegram can carry, so a host with no limit on live games has none."""


class OverShare(Refused):
    def __init__(self, pool: Pool, most: int, *, of: Literal["person", "chat", "everyone"]) -> None:
        super().__init__(Refusal.NO_ROOM)
        self.pool, self.most, self.of = pool, most, of


async def check_opening(work: UnitOfWork, chat_id: ChatId, game: Game) -> None:
    """Raises `Refused`. A lobby that could not be started is not opened either."""
    opener = next((game.players[seat].user_id for seat in game.people), game.door.opener)
    await check_start(work, chat_id, game, opener)
    if game.phase is Phase.LOBBY:
        await work.flush()
        await _check_shares(work, Pool.LOBBY, chat_id, opener)


async def check_start(work: UnitOfWork, chat_id: ChatId, game: Game, who: UserId | None) -> None:
    """Raises `Refused`."""
    pool = mode_of(game).capacity.pool
    if work.most_live_games is None and pool in _USE_AIRTIME:
        return
    await work.flush()
    if pool in SHARES:
        await _check_shares(work, pool, chat_id, who)
    if pool is Pool.SOLO and await _is_full(work, pool, MOST_SOLO_GAMES):
        raise OverShare(pool, MOST_SOLO_GAMES, of="everyone")
    if pool is Pool.PUZZLE and await _is_full(work, pool, MOST_PUZZLES):
        raise OverShare(pool, MOST_PUZZLES, of="everyone")
    if pool is Pool.LIVE and await _is_full(work, pool, work.most_live_games):
        raise Refused(Refusal.NO_ROOM)


async def _is_full(work: UnitOfWork, pool: Pool, most: int | None) -> bool:
    return most is not None and await places.in_all(work.connection, pool, work.clock.now()) >= most


async def _check_shares(work: UnitOfWork, pool: Pool, chat_id: ChatId, who: UserId | None) -> None:
    shares, connection = SHARES[pool], work.connection
    if who is None:
        # All who write anonymously in a chat have one person's share between them.
        theirs = await places.of_nobody(connection, pool, chat_id)
    else:
        theirs = await places.of_person(connection, pool, who)
    if theirs >= shares.person:
        raise OverShare(pool, shares.person, of="person")
    if await places.of_chat(connection, pool, chat_id) >= shares.chat:
        raise OverShare(pool, shares.chat, of="chat")
