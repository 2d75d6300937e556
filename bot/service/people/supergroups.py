"""A group becoming a supergroup, which gives it a new id.

Its settings, totals and unfinished games move at once, and its history follows in steps. If both
ids have scores, the totals are worked out again under the old one, and then replace the new one's.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.ids import ChatId
from bot.service.display import tracking
from bot.service.games import actions, finding
from bot.service.games.submit import submit
from bot.service.hooks import HOOKS
from bot.service.matches import formats
from bot.service.matches.errors import skipped_if_broken
from bot.service.matches.guests import load_whole
from bot.service.records import outbox, profiles
from bot.service.unit_of_work import UnitOfWork
from db import chores, games, moving, schedules, scores

log = logging.getLogger(__name__)

CHORE = "move"
GAMES_AT_ONCE, REPLAYED_AT_ONCE, RESULTS_AT_ONCE = 10, 2, 50


@dataclass(slots=True)
class _Progress:
    """Stored between steps."""

    new: ChatId
    link: str | None
    merging: bool
    stage: Literal["games", "replay", "results"] = "games"
    replayed: tuple[int, str] = (0, "")
    """The finishing time and id of the last game that was replayed."""


async def move_group(work: UnitOfWork, old: ChatId, new: ChatId, link: str | None) -> None:
    """Telegram may tell us up to three times, in any order. Only the first has any effect."""
    group = await profiles.group(work, old)
    if group is None or group.chat_id != old or old == new:
        return
    await work.flush()
    progress = _Progress(new, link, merging=await scores.exist(work.connection, new))
    await _move_games(work, await moving.games_on_show(work.connection, old), progress)
    if progress.merging:
        await scores.clear(work.connection, old, scores.TOTALS)
    else:
        await moving.move_totals(work.connection, old, new)
    await moving.move_chat(work.connection, old, new)
    for hooks in HOOKS:
        await hooks.move_group(work, old, new)
    await schedules.move(work.connection, old, new, link)
    await profiles.save_group(work, replace(group, chat_id=new, moved_from=old))
    await outbox.announce_waiting(work, new)
    await _advance(work, old, progress)
    log.info("group %d is now supergroup %d", old, new)


async def step(old: int, work: UnitOfWork) -> None:
    if (stored := await chores.progress_of(work.connection, CHORE, old)) is not None:
        await _advance(work, ChatId(old), formats.load(_Progress, stored))


async def _advance(work: UnitOfWork, old: ChatId, progress: _Progress) -> None:
    connection, done = work.connection, False
    await work.flush()
    if progress.stage == "games":
        # Move the latest games first, because their buttons and results are still in use.
        game_ids = await games.ended_since(connection, old, 0, GAMES_AT_ONCE)
        await _move_games(work, game_ids, progress)
        if len(game_ids) < GAMES_AT_ONCE:
            progress.stage, done = "replay", not progress.merging
    elif progress.stage == "replay":
        await _replay_some(work, old, progress)
    else:
        done = not await moving.move_some_results(connection, old, progress.new, RESULTS_AT_ONCE)
    if done:
        await chores.finish(connection, CHORE, old)
    else:
        await chores.save(connection, CHORE, old, formats.dump(progress))
        work.changes.chores = True


async def _move_games(work: UnitOfWork, game_ids: Sequence[str], progress: _Progress) -> None:
    """For a game that is set aside, only its row moves. Its state is updated when it returns."""
    for match in await finding.by_ids(work, game_ids):
        tracking.move_to_chat(match, progress.new, progress.link)
        await submit(work, match, actions.ChatMoved())
    await work.flush()
    await moving.move_games(work.connection, game_ids, progress.new)


async def _replay_some(work: UnitOfWork, old: ChatId, progress: _Progress) -> None:
    """A game that ends during the replay sorts after these, so a later step includes it."""
    connection = work.connection
    rows = await moving.finished_after(
        connection, progress.new, *progress.replayed, REPLAYED_AT_ONCE
    )
    await moving.forget_results(connection, [game_id for game_id, _, _ in rows])
    for game_id, finished_at, state in rows:
        await record_again(connection, old, game_id, state)
        progress.replayed = finished_at, game_id
    if len(rows) < REPLAYED_AT_ONCE:
        await moving.move_totals(connection, old, progress.new)
        progress.stage = "results"


async def record_again(
    connection: AsyncConnection, chat_id: ChatId, game_id: str, state: str
) -> None:
    """Add a stored game to this chat's scoreboards. A broken game is left out."""
    with skipped_if_broken(game_id, "the scores"):
        async with connection.begin_nested():
            match = await load_whole(connection, state)
            match.place = replace(match.place, chat_id=chat_id)
            for hooks in HOOKS:
                await hooks.record_result(connection, match)
