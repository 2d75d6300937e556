"""A broken game is set aside, so that the rest go on."""

import logging
from collections.abc import Awaitable, Callable

from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.runtime.writer import Writer
from db import games

log = logging.getLogger(__name__)

ATTEMPTS = 3


async def run_or_set_aside(
    writer: Writer, game_id: str, use_case: Callable[[UnitOfWork], Awaitable[None]]
) -> None:
    for _ in range(ATTEMPTS):
        try:
            return await writer.run(use_case, game_id)
        except Exception:
            log.exception("game %s: its deadline could not be handled", game_id)
    await writer.run(lambda work: games.set_aside(work.connection, game_id))
    log.error("game %s: set aside", game_id)
    return None
