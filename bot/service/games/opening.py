"""Opening a game."""

import logging

from bot.game.mode import mode_of
from bot.game.state import Game
from bot.game.waits import LONG_AGO
from bot.service.games import capacity
from bot.service.hooks import HOOKS
from bot.service.matches.formats import VERSION
from bot.service.matches.match import Match, Place
from bot.service.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)

ID_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 10


async def open_match(work: UnitOfWork, place: Place, language: str, game: Game) -> Match:
    """Raises `Refused` if there is no room for it."""
    await capacity.check_opening(work, place.chat_id, game)
    match = Match(
        version=VERSION,
        id="".join(work.rng.choices(ID_ALPHABET, k=ID_LENGTH)),
        place=place,
        language=language,
        secret=work.rng.randbytes(16).hex(),
        game=game,
        outage_seen=work.outages[-1].end if work.outages else LONG_AGO,
    )
    await work.add(match)
    log.info("game %s: %s game opened", match.id, mode_of(game).name)
    for hooks in HOOKS:
        await hooks.game_opened(work, match)
    return match
