"""Asking Telegram who is an admin or a member. Do this before opening a transaction."""

import logging
from enum import Enum, auto
from typing import Any

from telegram import Bot, ChatMember
from telegram.error import BadRequest, ChatMigrated, TelegramError

from bot.chat.telegram.fields import Malformed, required
from bot.chat.telegram.updates import Origin
from bot.game.ids import ChatId, UserId

log = logging.getLogger(__name__)

ASK_SECONDS = 5
_MEMBERS_ARE_HIDDEN = ("chat_admin_required", "participant_id_invalid", "member not found")


class Rank(Enum):
    ADMIN = auto()
    MEMBER = auto()
    UNLISTED = auto()
    """Telegram does not show them in the group, as may happen to an anonymous admin."""
    UNKNOWN = auto()


class Membership(Enum):
    PRESENT = auto()
    LEFT = auto()
    """Telegram also says this of somebody who never joined."""
    BANNED = auto()
    UNKNOWN = auto()

    @property
    def rank(self) -> Rank:
        if self is Membership.UNKNOWN:
            return Rank.UNKNOWN
        return Rank.MEMBER if self is Membership.PRESENT else Rank.UNLISTED


async def rank_of(bot: Bot, origin: Origin) -> Rank:
    """Return the sender's rank in their chat."""
    if origin.anonymous_admin:
        return Rank.ADMIN
    if origin.user_id is None or origin.private:
        return Rank.MEMBER
    try:
        status = await _status(bot, origin.place.chat_id, origin.user_id)
    except (TelegramError, Malformed, TypeError) as error:
        log.warning("Cannot tell who is an admin (%s).", type(error).__name__)
        return Rank.UNKNOWN
    if status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR):
        return Rank.ADMIN
    # A status of None only means that they are not in the list of admins, so they are a member.
    return Rank.UNLISTED if status == ChatMember.LEFT else Rank.MEMBER


async def membership_of(bot: Bot, chat_id: ChatId, user_id: UserId) -> Membership:
    try:
        member = await _ask(bot, "getChatMember", chat_id=chat_id, user_id=user_id)
        status = required(member, "status", str)
    except (TelegramError, Malformed, TypeError) as error:
        log.info("Cannot tell who is in a group (%s).", type(error).__name__)
        return Membership.UNKNOWN
    if status == ChatMember.BANNED:
        return Membership.BANNED
    # A restricted member still has the status "restricted" after leaving.
    gone = status == ChatMember.LEFT or member.get("is_member") is False
    return Membership.LEFT if gone else Membership.PRESENT


async def _status(bot: Bot, chat_id: ChatId, user_id: UserId) -> str | None:
    try:
        member = await _ask(bot, "getChatMember", chat_id=chat_id, user_id=user_id)
    except BadRequest as error:
        # Telegram guarantees getChatMember only to bots that are admins themselves.
        admins = await _ask(bot, "getChatAdministrators", chat_id=chat_id)
        member = next((a for a in admins if required(a, "user", dict).get("id") == user_id), None)
        if member is None and any(text in error.message.lower() for text in _MEMBERS_ARE_HIDDEN):
            return ChatMember.LEFT
    return None if member is None else required(member, "status", str)


async def _ask(bot: Bot, method: str, **arguments: int) -> Any:
    try:
        return await bot.do_api_request(method, arguments, read_timeout=ASK_SECONDS)
    except ChatMigrated as moved:
        # The tap came from a menu that was posted before the group became a supergroup.
        arguments["chat_id"] = moved.new_chat_id
        return await bot.do_api_request(method, arguments, read_timeout=ASK_SECONDS)
