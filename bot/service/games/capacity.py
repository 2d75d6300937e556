"""Whether there is room for another game: in all, in its chat, and for whoever asks.

The limits are listed in docs/hosting.md.
"""

from dataclasses import replace
from math import ceil
from typing import Literal

from bot.game.ids import ChatId, UserId
from bot.game.mode import LIVE_POOL, LOBBY_POOL, Pool, mode_of
from bot.game.moves import Refusal, Refused
from bot.game.state import Game, Phase
from bot.game.waits import MINUTE, SECOND
from bot.service.records import memory, outbox, profiles
from bot.service.unit_of_work import UnitOfWork
from db import places

USUAL_RUN = 150 * SECOND
"""How long a game played alone holds its place. It errs long, so that a promised turn is kept."""
TURN_KEPT_FOR = 10 * MINUTE
WITH_SPARE_PLACES = 1.25
"""The spare places are for people whose turn has come, so that no newcomer can take them."""
ALWAYS_OPEN = 1 / 8
"""The share of the places that the calls of the busiest time can still serve."""
_LINE_ENDS = "line_ends_at"


class OverShare(Refused):
    def __init__(
        self, pool: Pool, most: int, *, of: Literal["person", "chat"], name: str | None = None
    ) -> None:
        """`name` is set if the person is somebody other than the one who asked."""
        super().__init__(Refusal.NO_ROOM)
        self.pool, self.most, self.of, self.name = pool, most, of, name


class InLine(Refused):
    def __init__(self, minutes: int) -> None:
        super().__init__(Refusal.NO_ROOM)
        self.minutes = minutes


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
    if _is_lifted(work, pool):
        return
    await work.flush()
    await _check_shares(work, pool, chat_id, who)
    for player in (game.players[seat] for seat in game.people):
        if player.user_id != who:
            await _check_person(work, pool, player.user_id, player.name)
    if pool is LIVE_POOL:
        live = await places.in_all(work.connection, pool.name, work.clock.now())
        if work.most_live_games is not None and live >= work.most_live_games:
            raise Refused(Refusal.NO_ROOM)
    elif pool.in_all is not None and who is not None:
        await _let_in(work, pool.name, pool.in_all, who)


async def check_joining(work: UnitOfWork, game: Game, who: UserId) -> None:
    """Raises `Refused`. A lobby's players are checked again when it starts."""
    if not _is_lifted(work, pool := mode_of(game).pool):
        if game.phase is not Phase.LOBBY:
            await work.flush()
        await _check_person(work, pool, who)


async def forget_the_line(work: UnitOfWork) -> None:
    await memory.keep(work, _LINE_ENDS, "")


def _is_lifted(work: UnitOfWork, pool: Pool) -> bool:
    return work.most_live_games is None and pool.limited_by_telegram


async def _let_in(work: UnitOfWork, pool: str, in_all: int, who: UserId) -> None:
    """If there is no place, give them a turn in the line, and raise `InLine`."""
    now, person = work.clock.now(), await profiles.person(work, who)
    fewest = ceil(in_all * ALWAYS_OPEN)
    # Live games and waiting answers have their calls first, so each takes away a place.
    usual = max(fewest, in_all - await places.in_all(work.connection, LIVE_POOL.name, now))
    most = max(fewest, usual - await outbox.count_answers(work, since=now - USUAL_RUN))
    turn_at = person.turn_at if person.turn_at and now < person.turn_at + TURN_KEPT_FOR else None
    room = most * WITH_SPARE_PLACES if turn_at is not None and turn_at <= now else most
    if await places.in_all(work.connection, pool, now) < room:
        if person.turn_at is not None:
            await profiles.save_person(work, replace(person, turn_at=None))
        return
    last = int(await memory.recall(work, _LINE_ENDS) or 0)
    if turn_at is None or turn_at > last:
        turn_at = max(last, now + MINUTE) + USUAL_RUN // usual
        await memory.keep(work, _LINE_ENDS, str(turn_at))
        await profiles.save_person(work, replace(person, turn_at=turn_at))
    raise InLine(max(1, ceil((turn_at - now) / MINUTE)))


async def _check_person(work: UnitOfWork, pool: Pool, who: UserId, name: str | None = None) -> None:
    most = pool.per_person
    if most is not None and await places.of_person(work.connection, pool.name, who) >= most:
        raise OverShare(pool, most, of="person", name=name)


async def _check_shares(work: UnitOfWork, pool: Pool, chat_id: ChatId, who: UserId | None) -> None:
    connection, most = work.connection, pool.per_person
    if who is not None:
        await _check_person(work, pool, who)
    elif most and await places.of_chat(connection, pool.name, chat_id, empty=True) >= most:
        # Everyone who writes anonymously in a chat counts as one person.
        raise OverShare(pool, most, of="person")
    if pool.per_chat and await places.of_chat(connection, pool.name, chat_id) >= pool.per_chat:
        raise OverShare(pool, pool.per_chat, of="chat")
