"""Bringing back the games named to `cookieflip retry`, and giving them their lost time."""

import logging
from functools import partial

from bot.game.ids import ChatId
from bot.game.mode import mode_of
from bot.game.waits import Moment, Outage
from bot.service.display import tracking
from bot.service.games import actions, finding
from bot.service.games.setting_aside import recipients_of
from bot.service.games.submit import submit
from bot.service.hooks import HOOKS
from bot.service.matches.match import PUBLIC
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import UnitOfWork
from db import broken_games

log = logging.getLogger(__name__)


async def retry_those_asked_for(writer: Writer) -> bool:
    """Return whether any game was set aside. If so, the caller should check again soon."""
    phases = await writer.run(lambda work: broken_games.phases(work.connection))
    for game_id in (game_id for game_id in phases if phases[game_id] == broken_games.TO_RETRY):
        try:
            await writer.run(partial(_bring_back, game_id))
        except Exception:
            log.exception("game %s: still broken, so it stays aside", game_id)
            await writer.run(partial(_leave_aside, game_id))
    return bool(phases)


async def _leave_aside(game_id: str, work: UnitOfWork) -> None:
    await broken_games.mark(work.connection, [game_id], broken_games.SET_ASIDE)


async def _bring_back(game_id: str, work: UnitOfWork) -> None:
    row = await broken_games.row_of(work.connection, game_id)
    match = await work.even_if_aside(game_id)
    if row is None or match is None or row.phase != broken_games.TO_RETRY:
        return
    game, now = match.game, work.clock.now()
    if row.chat_id != match.place.chat_id:
        tracking.move_to_chat(match, ChatId(row.chat_id), None)
    running = game.outcome is None
    if running and await finding.in_slot(work, match.place, mode_of(game).slot):
        return  # The chat has started another game since, so wait for that one to end.
    work.bring_back(game_id)
    # Skip the outages so far, because the time given back below includes them.
    match.outage_seen = max(match.outage_seen, now)
    if game.wait is not None:
        # Format 1 did not store when a game was set aside, so it gets its whole wait again.
        since = row.set_aside_at or game.wait.started or game.wait.deadline - game.wait.length
        await submit(work, match, actions.OutageEnded(Outage(Moment(min(since, now)), now)))
    if running:
        await tracking.repost(work, match, PUBLIC)
        for hooks in HOOKS:
            await hooks.game_brought_back(work, recipients_of(match))
    log.info("game %s: brought back", game_id)
