"""Noticing that the database was last used by another bot, or by this one under another name."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.game.state import Phase
from bot.service.display import tracking
from bot.service.games import actions
from bot.service.games.submit import submit
from bot.service.hooks import HOOKS
from bot.service.matches.errors import BrokenGame
from bot.service.matches.match import PUBLIC, Display, Match
from bot.service.matches.planner import is_on_show
from bot.service.records import memory
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import UnitOfWork
from db import handover

log = logging.getLogger(__name__)

BOT, USERNAME = "bot", "username"
NEXT_BOT = "next bot"
"""The bot that the host has allowed to take over."""
GAMES_AT_ONCE = 200

Change = Callable[[UnitOfWork, Match], Awaitable[None]]


async def take_over(writer: Writer, bot_key: str, username: str) -> None:
    """Call this before handling any update. The bot is recorded last, so a crash repeats it."""

    async def recall(work: UnitOfWork) -> tuple[str, str]:
        return await memory.recall(work, BOT), await memory.recall(work, USERNAME)

    async def note(work: UnitOfWork) -> None:
        await memory.keep(work, BOT, bot_key)
        await memory.keep(work, USERNAME, username)
        await memory.keep(work, NEXT_BOT, "")

    last_key, last_username = await writer.run(recall)
    if last_key not in ("", bot_key):
        log.warning("The database was @%s's; its games will be posted again.", last_username)
        await writer.run(_drop_conversations)
        await _change_games(writer, _forget_messages)
    elif last_username not in ("", username):
        log.info("@%s has been renamed; its games' links will be redrawn.", last_username)
        await _change_games(writer, _redraw)
    if (last_key, last_username) != (bot_key, username):
        await writer.run(note)


async def _drop_conversations(work: UnitOfWork) -> None:
    await handover.drop_conversations(work.connection)
    for hooks in HOOKS:
        await hooks.forget_messages(work)


async def _change_games(writer: Writer, change: Change) -> None:
    async def change_some(game_ids: Sequence[str], work: UnitOfWork) -> None:
        await work.fetch(game_ids)
        for game_id in game_ids:
            try:
                match = await work.even_if_aside(game_id)
            except BrokenGame:
                continue  # An unreadable game sends nothing, so it needs no change.
            if match is not None:
                await change(work, match)

    ids = await writer.run(lambda work: handover.games_on_show(work.connection))
    for start in range(0, len(ids), GAMES_AT_ONCE):
        await writer.run(partial(change_some, ids[start : start + GAMES_AT_ONCE]))


async def _forget_messages(work: UnitOfWork, match: Match) -> None:
    """Drop the stored message ids. Outside supergroups, each bot numbers messages differently."""
    refused = match.display(PUBLIC).refused is not None
    if match.game.phase is Phase.ENDED and (refused or is_on_show(match, PUBLIC)):
        # The game's ending is not posted again.
        match.displays = {PUBLIC: Display(refused="")}
        return
    audiences, match.displays = list(match.displays), {}
    for audience in audiences:
        await submit(work, match, actions.Interrupted(audience, work.clock.now()))


async def _redraw(work: UnitOfWork, match: Match) -> None:
    tracking.redraw(match, PUBLIC)
