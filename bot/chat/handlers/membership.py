"""The bot being added to or removed from a chat, and a member leaving a group."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.handlers.context import Policy, enter, reopen_private_chat
from bot.chat.handlers.feature import INSTALLED
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import MemberLeft, Origin
from bot.game.ids import UserId, owner_of
from bot.game.moves import Leave, Refused, Remove
from bot.game.state import Cause
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.games.actions import PlayerMove
from bot.service.games.submit import submit
from bot.service.hooks import HOOKS
from bot.service.matches.match import PUBLIC
from bot.service.records import profiles, schedules
from bot.service.unit_of_work import UnitOfWork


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


async def member_left(work: UnitOfWork, left: MemberLeft) -> None:
    chat_id, by = left.origin.place.chat_id, left.origin.user_id or UserId(0)
    for hooks in HOOKS:
        await hooks.member_left(work, chat_id, left.user_id)
    # A ban counts as /kick, so that banning the leading player gains nothing.
    move = Leave() if by == left.user_id else Remove(left.user_id, by_admin=True)
    for match in await finding.running_in(work, chat_id):
        with suppress(Refused):
            await submit(work, match, PlayerMove(by, move, work.clock.now()))
