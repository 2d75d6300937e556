"""A broken game is set aside, so that the rest go on. `retrying.py` brings it back."""

import json
import logging
from contextlib import suppress

from bot.game.ids import ChatId, ThreadId, UserId
from bot.game.mode import MODES, mode_of
from bot.service.hooks import HOOKS, Recipients
from bot.service.matches.formats import load_match
from bot.service.matches.match import Match, Place
from bot.service.unit_of_work import UnitOfWork
from db import broken_games

log = logging.getLogger(__name__)

ATTEMPTS = 3


async def set_aside(work: UnitOfWork, game_id: str) -> bool:
    """Its state is kept as it is, for repair. False if there is no such game in play."""
    row = await broken_games.row_of(work.connection, game_id)
    if row is None or row.phase in broken_games.PHASES:
        return False
    # Outages may be pruned before the game is back, so add their length to its lost time now.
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
        for hooks in HOOKS:
            await hooks.game_set_aside(work, _recipients(game_id, place, row.mode, named))
    log.error("game %s: set aside; `cookieflip retry` brings it back once it is mended", game_id)
    return True


def recipients_of(match: Match) -> Recipients:
    return _recipients(match.id, match.place, mode_of(match.game).category, _playing(match))


def _recipients(game_id: str, place: Place, category: str, players: list[UserId]) -> Recipients:
    in_private = any(m.news_in_private for m in MODES.values() if m.category == category)
    return Recipients(game_id, place, players if in_private else ())


def _playing(match: Match) -> list[UserId]:
    return sorted(filter(match.has_playing, match.user_ids))


def _thread_in(state: str) -> ThreadId | None:
    try:
        return ThreadId(int(json.loads(state)["place"]["thread_id"]))
    except (ValueError, LookupError, TypeError):
        return None
