"""Asking Telegram who is an admin. It is a network call, so it comes before the transaction."""

import logging
from enum import Enum, auto

from telegram import Bot, ChatMember
from telegram.error import BadRequest

from bot.chat.telegram.updates import Origin
from bot.game.ids import ChatId, UserId

log = logging.getLogger(__name__)

ASK_SECONDS = 5


class Rank(Enum):
    ADMIN = auto()
    MEMBER = auto()
    UNLISTED = auto()
    """Telegram does not place them in the group, as may happen with an anonymous admin."""
    UNKNOWN = auto()


async def rank_of(bot: Bot, origin: Origin) -> Rank:
    if origin.anonymous_admin:
        return Rank.ADMIN
    if origin.user_id is None or origin.private:
        return Rank.MEMBER
    try:
        status = await _status(bot, origin.place.chat_id, origin.user_id)
    except Exception as error:
        # Not only a failed call: Telegram's reply may be newer than the library can read.
        log.warning("Cannot tell who is an admin (%s).", type(error).__name__)
        return Rank.UNKNOWN
    if status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR):
        return Rank.ADMIN
    return Rank.UNLISTED if status in (None, ChatMember.LEFT) else Rank.MEMBER


async def _status(bot: Bot, chat_id: ChatId, user_id: UserId) -> str | None:
    try:
        return (await bot.get_chat_member(chat_id, user_id, read_timeout=ASK_SECONDS)).status
    except BadRequest:
        # getChatMember is promised only to bots that are admins themselves.
        admins = await bot.get_chat_administrators(chat_id, read_timeout=ASK_SECONDS)
        return next((admin.status for admin in admins if admin.user.id == user_id), None)
