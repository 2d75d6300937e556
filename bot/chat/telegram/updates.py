"""From Telegram's JSON to the few things that can happen to us."""

from dataclasses import dataclass
from typing import Any

from telegram import Chat, ChatMember, ChatMemberUpdated, Message, MessageEntity, Update, User

from bot.chat.telegram.text import clean
from bot.game.ids import ChatId, UserId
from bot.service.games.match import Place

Raw = dict[str, Any]
ALLOWED_UPDATES = ("message", "callback_query", "my_chat_member")
_SERVICE_FIELDS = (
    *("new_chat_members", "left_chat_member", "group_chat_created"),
    *("migrate_to_chat_id", "migrate_from_chat_id"),
)
_TAPPED_FIELDS = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")
_LARGEST_ID = 2**53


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


@dataclass(frozen=True, slots=True)
class Tap:
    origin: Origin
    query_id: str
    message_id: int
    data: str


@dataclass(frozen=True, slots=True)
class BotAdded:
    """We were added to a group, or unblocked."""

    origin: Origin


@dataclass(frozen=True, slots=True)
class BotRemoved:
    """We were removed from a group, or blocked."""

    origin: Origin


@dataclass(frozen=True, slots=True)
class MemberLeft:
    origin: Origin
    user_id: UserId


@dataclass(frozen=True, slots=True)
class Upgraded:
    origin: Origin
    old: ChatId
    new: ChatId


Incoming = Command | Tap | BotAdded | BotRemoved | MemberLeft | Upgraded


def supergroup_link(chat_id: ChatId, username: str | None = None) -> str:
    """What a link to any of its messages starts with."""
    return f"https://t.me/{username or 'c/' + str(chat_id).removeprefix('-100')}"


def is_an_update(raw: object) -> bool:
    update_id = raw.get("update_id") if isinstance(raw, dict) else None
    return type(update_id) is int and 0 <= update_id < _LARGEST_ID


def is_group_chatter(raw: Raw) -> bool:
    """A bot with admin rights is sent the whole conversation, which is not ours to store."""
    message = raw.get("message", raw.get("edited_message"))
    if not isinstance(message, dict) or not isinstance(message.get("chat"), dict):
        return False
    is_command = str(message.get("text")).startswith("/")
    is_service = any(field in message for field in _SERVICE_FIELDS)
    return not (is_command or is_service or message["chat"].get("type") == Chat.PRIVATE)


def read_update(raw: Raw, me: User) -> Incoming | None:
    """None if it is no concern of ours. Raises if it is malformed."""
    if (query := raw.get("callback_query")) and (tapped := query.get("message")):
        # Parsing the tapped message's keyboard and pictures would cost more than the move does.
        slim = {field: tapped[field] for field in _TAPPED_FIELDS if field in tapped}
        raw = raw | {"callback_query": query | {"message": slim}}
    update = Update.de_json(raw)
    if (tap := update.callback_query) is not None:
        if tap.message is None:
            return Tap(
                Origin(Place(ChatId(0)), False, UserId(_id(tap.from_user.id))), str(tap.id), 0, ""
            )
        origin = _origin(tap.message.chat, tap.from_user, _topic(tap.message))
        return Tap(origin, str(tap.id), _id(tap.message.message_id), str(tap.data or ""))
    if update.my_chat_member is not None:
        return _membership(update.my_chat_member)
    return None if update.message is None else _message(update.message, me)


def _message(message: Message, me: User) -> Incoming | None:
    chat = message.chat
    origin = _origin(chat, message.from_user, _topic(message), message.sender_chat)
    if message.migrate_to_chat_id:
        return Upgraded(origin, origin.place.chat_id, ChatId(_id(message.migrate_to_chat_id)))
    if message.migrate_from_chat_id:
        return Upgraded(origin, ChatId(_id(message.migrate_from_chat_id)), origin.place.chat_id)
    if (left := message.left_chat_member) is not None:
        return BotRemoved(origin) if left.id == me.id else MemberLeft(origin, UserId(_id(left.id)))
    if message.group_chat_created or any(new.id == me.id for new in message.new_chat_members):
        return BotAdded(origin)
    if any(e.type == MessageEntity.BOT_COMMAND and e.offset == 0 for e in message.entities):
        command, *argument = (message.text or "/").split(maxsplit=1)
        name, _, addressee = command[1:].lower().partition("@")
        if addressee in ("", str(me.username).lower()):
            return Command(origin, name, clean("".join(argument)))
    elif origin.private:
        return Command(origin, "")
    return None


def _membership(change: ChatMemberUpdated) -> Incoming | None:
    if change.chat.type == Chat.CHANNEL:
        return None
    origin = _origin(change.chat, change.from_user, None)
    if not _is_in(change.new_chat_member):
        return BotRemoved(origin)
    return None if _is_in(change.old_chat_member) else BotAdded(origin)


def _is_in(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)


def _topic(message: object) -> int | None:
    """Reply threads in ordinary supergroups carry a thread id too, but cannot be posted to."""
    if isinstance(message, Message) and message.is_topic_message and message.message_thread_id:
        return _id(message.message_thread_id)
    return None


def _origin(
    chat: Chat, user: User | None, thread_id: int | None, sender_chat: Chat | None = None
) -> Origin:
    chat_id = ChatId(_id(chat.id))
    link = supergroup_link(chat_id, chat.username) if chat.type == Chat.SUPERGROUP else None
    private = chat.type == Chat.PRIVATE
    place = Place(chat_id, None if private else thread_id, clean(chat.title or ""), link)
    if sender_chat is not None or user is None or user.is_bot:
        is_admin = sender_chat is not None and sender_chat.id == chat.id
        return Origin(place, private, None, anonymous_admin=is_admin)
    name = clean(user.full_name) or clean(user.username or "")
    return Origin(
        place, private, UserId(_id(user.id)), name, clean(user.language_code or "") or None
    )


def _id(value: object) -> int:
    """python-telegram-bot checks no types."""
    if type(value) is not int or abs(value) >= _LARGEST_ID:
        raise ValueError("an id is not a whole number in Telegram's range")
    return value
