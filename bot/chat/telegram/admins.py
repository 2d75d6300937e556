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


class Rank(Enum):
    ADMIN = auto()
    MEMBER = auto()
    UNLISTED = auto()
    """Telegram says that they are not in the group, which it may also say of an anonymous admin."""
    UNKNOWN = auto()


async def rank_of(bot: Bot, origin: Origin, group: ChatId | None = None) -> Rank:
    """Return the sender's rank in their chat. With `group`, only check that they belong to it."""
    if group is not None and origin.user_id is not None:
        return await _membership(bot, group, origin.user_id)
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


async def _membership(bot: Bot, chat_id: ChatId, user_id: UserId) -> Rank:
    try:
        member = await _ask(bot, "getChatMember", chat_id=chat_id, user_id=user_id)
        status = required(member, "status", str)
    except (TelegramError, Malformed, TypeError) as error:
        log.info("Cannot tell who is in a group (%s).", type(error).__name__)
        return Rank.UNKNOWN
    # A restricted member still has the status "restricted" after leaving.
    gone = status in (ChatMember.LEFT, ChatMember.BANNED) or member.get("is_member") is False
    return Rank.UNLISTED if gone else Rank.MEMBER


async def _status(bot: Bot, chat_id: ChatId, user_id: UserId) -> str | None:
    try:
        member = await _ask(bot, "getChatMember", chat_id=chat_id, user_id=user_id)
    except BadRequest:
        # Telegram guarantees getChatMember only to bots that are admins themselves.
        admins = await _ask(bot, "getChatAdministrators", chat_id=chat_id)
        member = next((a for a in admins if required(a, "user", dict).get("id") == user_id), None)
    return None if member is None else required(member, "status", str)


async def _ask(bot: Bot, method: str, **arguments: int) -> Any:
    try:
        return await bot.do_api_request(method, arguments, read_timeout=ASK_SECONDS)
    except ChatMigrated as moved:
        # The tap came from a menu that was posted before the group became a supergroup.
        arguments["chat_id"] = moved.new_chat_id
        return await bot.do_api_request(method, arguments, read_timeout=ASK_SECONDS)
