"""Finding, at the start, what the last leader left undelivered."""

import asyncio
import logging
from functools import partial

from bot.service.display import outbox
from bot.service.games import finding
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.runtime.writer import Writer
from db import games

log = logging.getLogger(__name__)


async def take_up_backlog(writer: Writer) -> None:
    """Reading a game is enough: every commit tells delivery of the calls in the games it read."""

    async def find(work: UnitOfWork) -> list[str]:
        await outbox.announce_waiting(work)
        return list(await games.undelivered(work.connection))

    async def read(game_id: str, work: UnitOfWork) -> None:
        await finding.by_id(work, game_id)

    game_ids = await writer.run(find)
    reads = [writer.run(partial(read, game_id), game_id) for game_id in game_ids]
    outcomes = await asyncio.gather(*reads, return_exceptions=True)
    for game_id, outcome in zip(game_ids, outcomes, strict=True):
        if outcome is not None:
            log.error("game %s: cannot be delivered: %s", game_id, outcome)
