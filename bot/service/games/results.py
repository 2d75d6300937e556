"""Working a chat's scoreboards out again from its stored games."""

import logging
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.ids import ChatId
from bot.service.hooks import HOOKS
from bot.service.matches.guests import load_whole
from db import games, scores
from db.blame import is_trouble

log = logging.getLogger(__name__)


async def rebuild(connection: AsyncConnection, chat_id: ChatId) -> None:
    """Throw a chat's scoreboards away and work them out again from its stored rounds.

    Crowns that were given by rating are no part of them, and stay.
    """
    await scores.clear(connection, chat_id)
    async for game_id, _, state in games.finished(connection, chat_id):
        await record_again(connection, chat_id, game_id, state)


async def record_again(
    connection: AsyncConnection, chat_id: ChatId, game_id: str, state: str
) -> None:
    """A stored game, into this chat's scoreboards. One that is broken is left out."""
    try:
        async with connection.begin_nested():
            match = await load_whole(connection, state)
            match.place = replace(match.place, chat_id=chat_id)
            for hooks in HOOKS:
                await hooks.record_result(connection, match)
    except Exception as error:
        if is_trouble(error):
            raise
        log.warning("game %s: left out of the scores, as it is broken (%r)", game_id, error)
