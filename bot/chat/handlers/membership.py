"""Comings and goings: ours, a player's, and a group's change of id."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.handlers import guides
from bot.chat.handlers.context import Policy, enter, reopen_private_chat
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import MemberLeft, Origin
from bot.game.ids import owner_of
from bot.game.moves import Leave, Refused
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.games.actions import PlayerMove
from bot.service.games.submit import submit
from bot.service.people import profiles
from bot.service.runtime.unit_of_work import UnitOfWork


async def bot_added(work: UnitOfWork, origin: Origin, policy: Policy) -> None:
    if origin.private:
        await reopen_private_chat(work, owner_of(origin.place.chat_id))
        await profiles.set_reachable(work, owner_of(origin.place.chat_id), True)
    else:
        await guides.greet(await enter(work, origin, policy, Rank.UNKNOWN))


async def bot_removed(work: UnitOfWork, origin: Origin) -> None:
    """The chat's games end. Its scores and settings are kept for our return."""
    chat_id = origin.place.chat_id
    for match in await finding.running_in(work, chat_id):
        await tracking.abandon_chat(work, match)
    if origin.private:
        await profiles.set_reachable(work, owner_of(chat_id), False)
    elif (group := await profiles.group(work, chat_id)) and group.chat_id == chat_id:
        await profiles.save_group(work, replace(group, greeted=False))


async def member_left(work: UnitOfWork, left: MemberLeft) -> None:
    for match in await finding.running_in(work, left.origin.place.chat_id):
        with suppress(Refused):
            await submit(work, match, PlayerMove(left.user_id, Leave(), work.clock.now()))
