"""Erasing a person while everyone else's record stays whole.

Their seats pass to a random negative id, one per chat, so that ratings still add up. It goes a few
games at a time, running ones first, until no game names them. Then their profile goes.
"""

import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from bot.game.ids import ChatId, UserId, private_chat
from bot.game.moves import Leave, Refused
from bot.service.games import actions, finding
from bot.service.games.actions import PlayerMove
from bot.service.games.submit import submit
from bot.service.hooks import HOOKS
from bot.service.matches import formats
from bot.service.matches.errors import BrokenGame
from bot.service.matches.match import PUBLIC, Display, Match, Posted, call_out_to, in_private
from bot.service.records import outbox, profiles
from bot.service.records.outbox import OutboxEntry
from bot.service.unit_of_work import Reason, UnitOfWork
from db import chores, erasing, members, scores

log = logging.getLogger(__name__)

CHORE = "erasure"
RUNNING_AT_ONCE, GAMES_AT_ONCE, CHATS_AT_ONCE = 3, 10, 3
_STAND_INS = range(1000, 2**31)


@dataclass(slots=True)
class _Progress:
    """Stored between steps."""

    when_done: list[OutboxEntry] = field(default_factory=list)
    nobody_in: dict[ChatId, UserId] = field(default_factory=dict)
    """The id that replaces theirs in each chat."""
    has_left: bool = False


async def erase(work: UnitOfWork, user_id: UserId, when_done: OutboxEntry) -> bool:
    """True if the first step was enough. `when_done` is sent only once nothing is left."""
    progress = await _recall(work, user_id) or _Progress()
    if when_done not in progress.when_done:
        progress.when_done.append(when_done)
    return await _advance(work, user_id, progress)


async def step(user_id: int, work: UnitOfWork) -> None:
    if (progress := await _recall(work, user_id)) is not None:
        await _advance(work, UserId(user_id), progress)


async def is_under_way(work: UnitOfWork, user_id: UserId) -> bool:
    return await _recall(work, user_id) is not None


async def _recall(work: UnitOfWork, user_id: int) -> _Progress | None:
    stored = await chores.progress_of(work.connection, CHORE, user_id)
    return None if stored is None else formats.load(_Progress, stored)


async def _advance(work: UnitOfWork, user_id: UserId, progress: _Progress) -> bool:
    for hooks in HOOKS:
        await hooks.erase_person(work, user_id)
    if not progress.has_left:
        progress.has_left = await _erase_from_some(work, user_id, progress, running=True)
    if not (progress.has_left and await _erase_from_some(work, user_id, progress, running=False)):
        await chores.save(work.connection, CHORE, user_id, formats.dump(progress))
        work.changes.chores = True
        return False

    own_chat = private_chat(user_id)
    await scores.clear(work.connection, own_chat)
    # A record can outlive the games that made it, if the host has discarded them.
    for chat_id in await scores.chats_naming(work.connection, user_id):
        await _hand_over(work, ChatId(chat_id), user_id, progress)
    await members.erase(work.connection, user_id)
    await erasing.erase_person(work.connection, user_id, [own_chat, *progress.nobody_in])
    await chores.finish(work.connection, CHORE, user_id)
    for entry in progress.when_done:
        await outbox.add(work, entry, Reason.NEWS)
    return True


async def _erase_from_some(
    work: UnitOfWork, user_id: UserId, progress: _Progress, *, running: bool
) -> bool:
    """Take them out of a few games. True if no such game is left."""
    await work.flush()
    most = RUNNING_AT_ONCE if running else GAMES_AT_ONCE
    found = await erasing.some_games_of(work.connection, user_id, most, running=running)
    by_chat: defaultdict[ChatId, list[str]] = defaultdict(list)
    for game_id, chat_id in found:
        by_chat[ChatId(chat_id)].append(game_id)
    for chat_id, game_ids in list(by_chat.items())[:CHATS_AT_ONCE]:
        await work.fetch(game_ids)
        if chat_id == private_chat(user_id):
            await _delete_their_own(work, game_ids)
            continue
        stand_in = await _stand_in_for(work, chat_id, progress)
        for game_id in game_ids:
            if (match := await finding.by_id(work, game_id)) is not None:
                await _unseat(work, match, user_id, stand_in)
            else:
                await _unseat_while_aside(work, game_id, user_id, stand_in)
        await erasing.hand_results_to(work.connection, game_ids, user_id, stand_in)
        await _hand_over(work, chat_id, user_id, progress)
    await work.flush()
    return len(found) < most and len(by_chat) <= CHATS_AT_ONCE


async def _unseat(work: UnitOfWork, match: Match, user_id: UserId, stand_in: UserId) -> None:
    with suppress(Refused):
        await submit(work, match, PlayerMove(user_id, Leave(), work.clock.now()))
    await submit(work, match, actions.Anonymise(user_id, stand_in))


async def _unseat_while_aside(
    work: UnitOfWork, game_id: str, user_id: UserId, stand_in: UserId
) -> None:
    """Remove them from a game that is set aside. If it is too broken for that, delete it."""
    await work.flush()
    try:
        async with work.connection.begin_nested():
            if (match := await work.even_if_aside(game_id)) is not None:
                await _unseat(work, match, user_id, stand_in)
                for audience in (in_private(user_id), call_out_to(user_id)):
                    await _take_down(work, match, match.displays.pop(audience, Display()).messages)
                await work.flush()
    except BrokenGame:
        log.warning("game %s: deleted, as it is broken and one of its players is erased", game_id)
        await work.delete([game_id])


async def _delete_their_own(work: UnitOfWork, game_ids: list[str]) -> None:
    for game_id in game_ids:
        with suppress(BrokenGame):
            if (match := await work.even_if_aside(game_id)) is not None:
                running, shown = match.game.outcome is None, match.display(PUBLIC).messages
                await _take_down(work, match, [m for m in shown if running or m.board is not None])
    await work.delete(game_ids)


async def _take_down(work: UnitOfWork, match: Match, messages: list[Posted]) -> None:
    for posted in messages:
        for hooks in HOOKS:
            await hooks.message_abandoned(work, match, posted)


async def _hand_over(
    work: UnitOfWork, chat_id: ChatId, user_id: UserId, progress: _Progress
) -> None:
    stand_in = await _stand_in_for(work, chat_id, progress)
    for either in await _ids_of(work, chat_id):
        await members.pass_strike(work.connection, either, user_id, stand_in)
        if await scores.exist(work.connection, either, user_id):
            await erasing.hand_records_to(work.connection, either, user_id, stand_in)


async def _stand_in_for(work: UnitOfWork, chat_id: ChatId, progress: _Progress) -> UserId:
    known = progress.nobody_in
    if chat_id not in known:
        earlier = [known[either] for either in await _ids_of(work, chat_id) if either in known]
        known[chat_id] = earlier[0] if earlier else UserId(-work.rng.choice(_STAND_INS))
    return known[chat_id]


async def _ids_of(work: UnitOfWork, chat_id: ChatId) -> list[ChatId]:
    """Both ids of a group, because its rows may be halfway through moving to a supergroup."""
    group = await profiles.group(work, chat_id)
    if group is None or group.moved_from is None:
        return [chat_id]
    return [group.chat_id, group.moved_from]
