"""A broken game is set aside, so that the rest go on. `retrying.py` brings it back."""

import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.game.ids import ChatId, UserId
from bot.game.modes import MODES
from bot.service.games.formats import load_match
from bot.service.games.match import Match, Place
from bot.service.runtime.announcer import Audience
from bot.service.runtime.unit_of_work import UnitOfWork
from db import broken_games

if TYPE_CHECKING:
    from bot.service.runtime.writer import Writer

log = logging.getLogger(__name__)

ATTEMPTS = 3


async def run_or_set_aside(
    writer: "Writer", game_id: str, use_case: Callable[[UnitOfWork], Awaitable[None]]
) -> None:
    """For work on one game alone. The database's trouble never comes here: it ends the writer."""
    for _ in range(ATTEMPTS):
        try:
            return await writer.run(use_case, game_id)
        except Exception:
            log.exception("game %s: its deadline could not be handled", game_id)
    await writer.run(lambda work: set_aside(work, game_id))
    return None


async def set_aside(work: UnitOfWork, game_id: str) -> bool:
    """Its state is kept as it is, for repair. False if there is no such game in play."""
    row = await broken_games.row_of(work.connection, game_id)
    if row is None or row.phase in broken_games.PHASES:
        return False
    # Outages may be forgotten before it is back, so those that it is owed join its own lost time.
    owed = sum(o.end - o.start for o in work.outages if o.end > row.outage_seen)
    await broken_games.set_aside(work.connection, game_id, work.clock.now() - owed)
    work.changes.calls[game_id] = {}
    work.changes.chores = True
    if row.running:
        place = Place(ChatId(row.chat_id), _thread_in(row.state))
        named = [
            UserId(user_id) for user_id in await broken_games.seated_at(work.connection, game_id)
        ]
        with suppress(ValueError):
            named = _playing(load_match(row.state))
        await work.announcer.set_aside(work, _audience(game_id, place, row.mode, named))
    log.error("game %s: set aside; `cookieflip retry` brings it back once it is mended", game_id)
    return True


def audience_of(match: Match) -> Audience:
    return _audience(match.id, match.place, match.game.mode, _playing(match))


def _audience(game_id: str, place: Place, mode: str, players: list[UserId]) -> Audience:
    watching = place.private or (mode in MODES and MODES[mode].real_time)
    return Audience(game_id, place, () if watching else players)


def _playing(match: Match) -> list[UserId]:
    return sorted(filter(match.has_playing, match.user_ids))


def _thread_in(state: str) -> int | None:
    try:
        return int(json.loads(state)["place"]["thread_id"])
    except (ValueError, LookupError, TypeError):
        return None
