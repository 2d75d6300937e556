"""The bot being added to or removed from a chat, and people joining or leaving a group."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.handlers.context import Policy, enter, reopen_private_chat
from bot.chat.handlers.feature import INSTALLED
from bot.chat.telegram.admins import Membership, Rank
from bot.chat.telegram.updates import MemberLeft, MembersJoined, Origin
from bot.game.ids import ChatId, UserId, owner_of
from bot.game.moves import Leave, Refused, Remove
from bot.game.state import Cause
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.games.actions import PlayerMove
from bot.service.games.submit import submit
from bot.service.hooks import HOOKS
from bot.service.matches.match import PUBLIC, Match
from bot.service.records import members, profiles, schedules
from bot.service.unit_of_work import UnitOfWork

NOBODY = UserId(0)
"""It stands for an admin whose name Telegram does not give."""


async def bot_added(work: UnitOfWork, origin: Origin, policy: Policy) -> None:
    if origin.private:
        await reopen_private_chat(work, owner_of(origin.place.chat_id))
        await profiles.set_reachable(work, owner_of(origin.place.chat_id), True)
    else:
        context = await enter(work, origin, policy, Rank.UNKNOWN)
        for handler in (it for feature in INSTALLED for it in feature.added_to_group):
            await handler(context)
    # Games that ended while we were shut out still have their buttons up.
    for match in await finding.lately_ended_in(work, origin.place.chat_id):
        tracking.try_again(match, PUBLIC)


async def bot_removed(work: UnitOfWork, origin: Origin) -> None:
    """The chat's games and schedules end. Its scores and settings are kept for our return."""
    chat_id = origin.place.chat_id
    await schedules.remove(work, chat_id)
    for match in await finding.running_in(work, chat_id):
        await tracking.abandon_chat(work, match, Cause.BOT_REMOVED, origin.user_id)
    if origin.private:
        await profiles.set_reachable(work, owner_of(chat_id), False)
    elif (group := await profiles.group(work, chat_id)) and group.chat_id == chat_id:
        await profiles.save_group(work, replace(group, greeted=False))


async def members_joined(work: UnitOfWork, joined: MembersJoined) -> None:
    if (group := await profiles.group(work, joined.origin.place.chat_id)) is not None:
        await members.joined(work, group.chat_id, joined.user_ids)


async def member_left(work: UnitOfWork, left: MemberLeft) -> None:
    if (group := await profiles.group(work, left.origin.place.chat_id)) is not None:
        matches = await finding.running_in(work, group.chat_id)
        await _depart(work, group.chat_id, left.user_id, left.origin.user_id or NOBODY, matches)


async def answered(chat_id: ChatId, user_id: UserId, answer: Membership, work: UnitOfWork) -> None:
    """Act on what Telegram said of somebody. If it would not say, nothing changes."""
    (chat_id,) = await profiles.current_ids(work, [chat_id])
    if answer is Membership.PRESENT:
        await members.set_present(work, chat_id, [user_id], True)
    elif answer is Membership.BANNED:
        await _depart(work, chat_id, user_id, NOBODY, await finding.running_in(work, chat_id))
    elif answer is Membership.LEFT:
        # A game among a channel's comments is open to people who never joined the group.
        matches = [it for it in await finding.running_in(work, chat_id) if not _is_in_comments(it)]
        await _depart(work, chat_id, user_id, user_id, matches)
    await members.was_asked(work, chat_id, user_id)


def _is_in_comments(match: Match) -> bool:
    return match.place.thread_id is not None and match.place.topic is None


async def _depart(
    work: UnitOfWork, chat_id: ChatId, user_id: UserId, by: UserId, matches: list[Match]
) -> None:
    await members.left(work, chat_id, user_id)
    for hooks in HOOKS:
        await hooks.member_left(work, chat_id, user_id)
    # A ban counts as /kick, so that banning the leading player gains nothing.
    move = Leave() if by == user_id else Remove(user_id, by_admin=True)
    for match in matches:
        # Even a refused move would show that the admin who made it is back at the game.
        if match.has_playing(user_id):
            with suppress(Refused):
                await submit(work, match, PlayerMove(by, move, work.clock.now()))
