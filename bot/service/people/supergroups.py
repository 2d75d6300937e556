"""A group becoming a supergroup, which gives it a new id."""

import logging
from dataclasses import replace

from bot.game.ids import ChatId
from bot.service.display import outbox, tracking
from bot.service.games import actions
from bot.service.games.finding import read_what_we_can
from bot.service.games.submit import submit
from bot.service.people import profiles
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.scores import results
from db import games, moving, scores

log = logging.getLogger(__name__)


async def move_group(work: UnitOfWork, old: ChatId, new: ChatId, link: str | None) -> None:
    """Telegram may tell us three times, in any order. Only the first telling finds anything."""
    group = await profiles.group(work, old)
    if group is None or group.chat_id != old or old == new:
        return
    matches, _ = await read_what_we_can(
        work, await games.in_chat(work.connection, old, running=False)
    )
    for match in matches:
        tracking.move_to_chat(match, new, link)
        await submit(work, match, actions.ChatMoved())
    await work.flush()

    both_have_scores = await scores.exist(work.connection, new)
    if both_have_scores:
        await scores.clear(work.connection, old)
    await moving.move_chat(work.connection, old, new)
    await profiles.save_group(work, replace(group, chat_id=new, moved_from=old))
    if both_have_scores:
        await results.rebuild(work.connection, new)
    await outbox.announce_waiting(work, new)
    log.info("group %d is now supergroup %d", old, new)
