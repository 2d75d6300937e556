"""The Bot API's JSON for each thing in the model."""

from bot.playground.errors import Json
from bot.playground.model import Button, Chat, Message, Tap, User

ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL_RELAY = User(777000, "Telegram")
_CHANNEL = {"id": -1001000000001, "type": "channel", "title": "News"}

_ADMIN_RIGHTS = {
    "can_be_edited": False,
    "is_anonymous": False,
    "can_manage_chat": True,
    "can_delete_messages": True,
    "can_manage_video_chats": True,
    "can_restrict_members": True,
    "can_promote_members": False,
    "can_change_info": True,
    "can_invite_users": True,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
}
_STATUS_FIELDS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": dict(_ADMIN_RIGHTS),
    "kicked": {"until_date": 0},
}
_GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


def without_empty(**fields: object) -> Json:
    """Telegram leaves out optional fields that are empty or false."""
    return {name: value for name, value in fields.items() if value}


def user_json(user: User) -> Json:
    return {"id": user.id, "is_bot": user.is_bot, "first_name": user.first_name} | without_empty(
        last_name=user.last_name, username=user.username, language_code=user.language_code
    )


def chat_json(chat: Chat) -> Json:
    if chat.is_private:
        user = chat.members[chat.id]
        names = without_empty(last_name=user.last_name, username=user.username)
        return {"id": chat.id, "type": chat.type, "first_name": user.first_name} | names
    return {"id": chat.id, "type": chat.type, "title": chat.title} | without_empty(
        is_forum=chat.forum
    )


def full_chat_json(chat: Chat) -> Json:
    body = chat_json(chat) | {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFT_TYPES, False),
    }
    if not chat.is_private:
        body["permissions"] = {"can_send_messages": True, "can_send_photos": chat.photos_allowed}
    return body


def member_json(user: User, status: str) -> Json:
    return {"user": user_json(user), "status": status} | _STATUS_FIELDS.get(status, {})


def button_json(button: Button) -> Json:
    return without_empty(
        text=button.text,
        callback_data=button.data,
        url=button.url,
        style=button.style,
        copy_text=button.copy_text and {"text": button.copy_text},
    )


def message_json(message: Message, *, with_reply: bool = True) -> Json:
    chat, has_topics = chat_json(message.chat), message.chat.forum or message.chat.is_private
    body = {
        "message_id": message.id,
        "from": user_json(ANONYMOUS_ADMIN if message.anonymous else message.sender),
        "chat": chat,
        "date": int(message.date),
    } | without_empty(
        sender_chat=message.anonymous and chat,
        message_thread_id=root.id if (root := message.thread_root) else message.thread_id,
        is_topic_message=has_topics and message.thread_id is not None,
        effect_id=message.effect_id,
        edit_date=int(message.edit_date or 0),
        has_protected_content=message.protected,
    )
    if original := message.forwarded_from:
        author = {"type": "user", "sender_user": user_json(original.sender)}
        body["forward_origin"] = author | {"date": int(original.date)}
    if message.channel_post:
        origin = {"type": "channel", "chat": _CHANNEL, "message_id": 1, "date": int(message.date)}
        body |= {"sender_chat": _CHANNEL, "forward_origin": origin, "is_automatic_forward": True}
    if with_reply and message.reply_to:
        body["reply_to_message"] = message_json(message.reply_to, with_reply=False)
    if message.service:
        body |= message.service
    elif message.picture:
        body |= without_empty(
            photo=message.picture.sizes, caption=message.text, caption_entities=message.entities
        )
    else:
        body |= without_empty(text=message.text, entities=message.entities)
    if message.buttons:
        rows = [[button_json(button) for button in row] for row in message.buttons]
        body["reply_markup"] = {"inline_keyboard": rows}
    return body


def tap_json(tap: Tap) -> Json:
    message = tap.message
    if message.deleted:
        shown = {"message_id": message.id, "chat": chat_json(message.chat), "date": 0}
    else:
        shown = message_json(message)
    return {
        "id": tap.id,
        "from": user_json(tap.user),
        "message": shown,
        "chat_instance": str(message.chat.id * 7919),
        "data": tap.data,
    }
