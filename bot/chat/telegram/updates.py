"""Parsing Telegram's updates into the few events that the bot handles."""

import re
from dataclasses import dataclass

from telegram import Chat, ChatMember, MessageEntity

from bot.chat.telegram.fields import LARGEST_ID, optional, required
from bot.chat.telegram.fields import Raw as Raw
from bot.chat.telegram.identity import Me
from bot.chat.telegram.text import clean
from bot.chat.telegram.threads import thread_of
from bot.game.ids import ChatId, ThreadId, UserId
from bot.service.matches.match import Place

ALLOWED_UPDATES = ("message", "callback_query", "my_chat_member")
_SERVICE_FIELDS = (
    "forum_topic_reopened",
    *("new_chat_members", "left_chat_member", "group_chat_created"),
    *("migrate_to_chat_id", "migrate_from_chat_id"),
)
# We list the kinds of content that people send, since Telegram keeps adding service messages.
_CONTENT_FIELDS = (
    *("text", "photo", "sticker", "animation", "video", "video_note", "voice", "audio"),
    *("document", "contact", "location", "poll", "dice"),
)
_FORWARDING_FIELDS = ("forward_origin", "forward_date", "is_automatic_forward", "via_bot")
# What touches the command, as in "/play!", is no part of its argument. A sign may start an offset.
_PUNCTUATION = re.compile(r"^[^\w\s+−–-]+")


@dataclass(frozen=True, slots=True)
class Origin:
    place: Place
    private: bool
    user_id: UserId | None
    """None for an anonymous admin, a channel or a bot, none of which can take a seat."""
    name: str = ""
    language: str | None = None
    anonymous_admin: bool = False


@dataclass(frozen=True, slots=True)
class Command:
    origin: Origin
    name: str
    """Empty for plain text in a private chat."""
    argument: str = ""
    sent_at: int = 0
    """By Telegram's clock, in milliseconds."""
    message_id: int | None = None


@dataclass(frozen=True, slots=True)
class Tap:
    origin: Origin
    query_id: str
    message_id: int
    data: str
    button_is_there: bool = False
    """Whether Telegram's copy of the message has this button. An app may show an older copy."""


@dataclass(frozen=True, slots=True)
class BotAdded:
    """We were added to a group, or unblocked."""

    origin: Origin


@dataclass(frozen=True, slots=True)
class BotRemoved:
    """We were removed from a group, or blocked."""

    origin: Origin


@dataclass(frozen=True, slots=True)
class MembersJoined:
    origin: Origin
    user_ids: tuple[UserId, ...]


@dataclass(frozen=True, slots=True)
class MemberLeft:
    origin: Origin
    user_id: UserId


@dataclass(frozen=True, slots=True)
class Upgraded:
    origin: Origin
    old: ChatId
    new: ChatId


@dataclass(frozen=True, slots=True)
class ForAnotherBot:
    """A command addressed to another username: another bot's, or ours after a rename."""

    username: str


Incoming = Command | Tap | BotAdded | BotRemoved | MembersJoined | MemberLeft | Upgraded


def supergroup_link(chat_id: ChatId, username: str | None = None) -> str:
    """Return the prefix of links to the supergroup's messages."""
    return f"https://t.me/{username or 'c/' + str(chat_id).removeprefix('-100')}"


def is_an_update(raw: object) -> bool:
    update_id = raw.get("update_id") if isinstance(raw, dict) else None
    return type(update_id) is int and 0 <= update_id < LARGEST_ID


def is_group_chatter(raw: Raw) -> bool:
    """True for ordinary group talk, which a bot with admin rights receives but must not store."""
    message = raw.get("message", raw.get("edited_message"))
    if not isinstance(message, dict) or not isinstance(message.get("chat"), dict):
        return False
    is_command = str(message.get("text")).startswith("/") and _is_written_by_sender(message)
    is_service = any(field in message for field in _SERVICE_FIELDS)
    return not (is_command or is_service or message["chat"].get("type") == Chat.PRIVATE)


def chat_of(raw: Raw) -> int | None:
    """Return the id of the update's chat, even if the bot ignores the update."""
    match raw:
        case (
            {"message": {"chat": {"id": int(chat_id)}}}
            | {"my_chat_member": {"chat": {"id": int(chat_id)}}}
            | {"callback_query": {"message": {"chat": {"id": int(chat_id)}}}}
        ):
            return chat_id
    return None


def read_update(raw: Raw, me: Me) -> Incoming | ForAnotherBot | None:
    """Return None for an update that the bot ignores. Raise `Malformed` for an invalid field."""
    if (query := optional(raw, "callback_query", dict)) is not None:
        return _tap(query)
    if (change := optional(raw, "my_chat_member", dict)) is not None:
        return _membership(change)
    message = optional(raw, "message", dict)
    return None if message is None else _message(message, me)


def _tap(query: Raw) -> Tap:
    query_id, user = required(query, "id", str), required(query, "from", dict)
    if (message := optional(query, "message", dict)) is None:
        origin = Origin(Place(ChatId(0)), False, UserId(required(user, "id", int)))
        return Tap(origin, query_id, 0, "")
    origin = _origin(required(message, "chat", dict), user, thread_of(message))
    message_id, data = required(message, "message_id", int), _text(query, "data")
    return Tap(origin, query_id, message_id, data, _has_button(message, data))


def _has_button(message: Raw, data: str) -> bool:
    match message.get("reply_markup"):
        case {"inline_keyboard": list(rows)}:
            buttons = (button for row in rows if isinstance(row, list) for button in row)
            return any(isinstance(b, dict) and b.get("callback_data") == data for b in buttons)
    return False


def _message(message: Raw, me: Me) -> Incoming | ForAnotherBot | None:
    chat, user = required(message, "chat", dict), optional(message, "from", dict)
    origin = _origin(chat, user, thread_of(message), optional(message, "sender_chat", dict))
    if new_id := optional(message, "migrate_to_chat_id", int):
        return Upgraded(origin, origin.place.chat_id, ChatId(new_id))
    if old_id := optional(message, "migrate_from_chat_id", int):
        return Upgraded(origin, ChatId(old_id), origin.place.chat_id)
    if (left := optional(message, "left_chat_member", dict)) is not None:
        left_id = UserId(required(left, "id", int))
        return BotRemoved(origin) if left_id == me.id else MemberLeft(origin, left_id)
    joined = [optional(new, "id", int) for new in optional(message, "new_chat_members", list) or ()]
    if message.get("group_chat_created") or me.id in joined:
        return BotAdded(origin)
    if joined:
        return MembersJoined(origin, tuple(UserId(user_id) for user_id in joined if user_id))
    if not _is_written_by_sender(message):
        return None
    sent_at = (optional(message, "date", int) or 0) * 1000
    entity = next(filter(_is_leading_command, optional(message, "entities", list) or ()), None)
    if entity is None:
        return Command(origin, "", "", sent_at) if origin.private else None
    command, argument = _split_command(_text(message, "text"), entity)
    name, _, addressee = command[1:].lower().partition("@")
    if addressee and not me.is_called(addressee):
        return ForAnotherBot(addressee)
    return Command(origin, name, clean(argument), sent_at, optional(message, "message_id", int))


def _split_command(text: str, entity: Raw) -> tuple[str, str]:
    # Telegram counts UTF-16 units. A command is ASCII and comes first, so each is one character.
    end = optional(entity, "length", int) or len(text.partition(" ")[0])
    return text[:end], _PUNCTUATION.sub("", text[end:])


def _is_written_by_sender(message: Raw) -> bool:
    """False for a service message, a forwarded message, or one sent through an inline bot."""
    quoted = any(message.get(field) for field in _FORWARDING_FIELDS)
    return not quoted and any(field in message for field in _CONTENT_FIELDS)


def _is_leading_command(entity: object) -> bool:
    is_command = optional(entity, "type", str) == MessageEntity.BOT_COMMAND
    return is_command and optional(entity, "offset", int) == 0


def _membership(change: Raw) -> Incoming | None:
    chat = required(change, "chat", dict)
    if chat.get("type") == Chat.CHANNEL:
        return None
    origin = _origin(chat, optional(change, "from", dict), None)
    if not _is_in_chat(required(change, "new_chat_member", dict)):
        return BotRemoved(origin)
    return None if _is_in_chat(required(change, "old_chat_member", dict)) else BotAdded(origin)


def _is_in_chat(member: Raw) -> bool:
    gone = required(member, "status", str) in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and member.get("is_member") is not False


def _origin(
    chat: Raw, user: Raw | None, thread_id: ThreadId | None, sender_chat: Raw | None = None
) -> Origin:
    chat_id, kind = ChatId(required(chat, "id", int)), required(chat, "type", str)
    username = clean(_text(chat, "username"))
    link = supergroup_link(chat_id, username) if kind == Chat.SUPERGROUP else None
    place = Place(chat_id, thread_id, clean(_text(chat, "title")), link)
    private = kind == Chat.PRIVATE
    if sender_chat is not None or user is None or user.get("is_bot"):
        is_admin = sender_chat is not None and sender_chat.get("id") == chat_id
        return Origin(place, private, None, anonymous_admin=is_admin)
    full_name = f"{_text(user, 'first_name')} {_text(user, 'last_name')}"
    name = clean(full_name) or clean(_text(user, "username"))
    language = clean(_text(user, "language_code")) or None
    return Origin(place, private, UserId(required(user, "id", int)), name, language)


def _text(holder: Raw, name: str) -> str:
    return optional(holder, name, str) or ""
