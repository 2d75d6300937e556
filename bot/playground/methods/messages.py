"""Sending, editing and deleting."""

from dataclasses import dataclass

from bot.playground.autolinks import previewed, with_autolinks
from bot.playground.calls import Call, optional, required
from bot.playground.errors import BotBugError, Json, bad_request
from bot.playground.formatting import parse_html, trimmed
from bot.playground.keyboards import read_keyboard
from bot.playground.methods.chats import reach_chat
from bot.playground.model import Button, Chat, Message, Picture
from bot.playground.people import People
from bot.playground.wire import message_json, user_json

MAX_TEXT, MAX_CAPTION = 4096, 1024
DELETE_WINDOW = 48 * 3600
EFFECTS = ("5046509860389126442",)


@dataclass(frozen=True, slots=True)
class _Wording:
    html: str
    text: str
    entities: list[Json]
    preview: str | None


async def send_message(world: People, call: Call) -> Json:
    return _send(world, call, reach_chat(world, call), _text(world, call.params), None)


async def send_photo(world: People, call: Call) -> Json:
    chat = reach_chat(world, call)
    caption = _caption(world, call.params)
    return _send(world, call, chat, caption, _picture(world, call, chat, call.params.get("photo")))


async def edit_text(world: People, call: Call) -> Json:
    message = _editable(world, call)
    if message.picture:
        raise bad_request("there is no text in the message to edit")
    return _edit(world, call, message, _text(world, call.params), None)


async def edit_caption(world: People, call: Call) -> Json:
    message = _editable(world, call)
    if not message.picture:
        raise bad_request("there is no caption in the message to edit")
    return _edit(world, call, message, _caption(world, call.params), message.picture)


async def edit_media(world: People, call: Call) -> Json:
    message = _editable(world, call)
    media = required(call.params, "media", dict)
    if media.get("type") != "photo":
        raise BotBugError("can't parse InputMedia: the stand-in takes only photos")
    caption = _caption(world, media)
    picture = _picture(world, call, message.chat, media.get("media"))
    return _edit(world, call, message, caption, picture)


async def edit_keyboard(world: People, call: Call) -> Json:
    message = _editable(world, call)
    wording = _Wording(message.html, message.text, message.entities, message.preview)
    return _edit(world, call, message, wording, message.picture)


async def delete(world: People, call: Call) -> bool:
    chat = reach_chat(world, call)
    message = chat.visible.get(required(call.params, "message_id", int))
    if message is None:
        raise bad_request("message to delete not found")
    if not (message.from_bot or chat.is_private or chat.bot_status == "administrator"):
        raise bad_request("message can't be deleted")
    if world.now() - message.date >= DELETE_WINDOW:
        suffix = "" if chat.type == "supergroup" else " for everyone"
        raise bad_request(f"message can't be deleted{suffix}")
    world.delete_message(message)
    call.message = message
    return True


def _send(
    world: People, call: Call, chat: Chat, wording: _Wording, picture: Picture | None
) -> Json:
    if chat.muted and chat.bot_status != "administrator":
        raise bad_request("not enough rights to send text messages to the chat")
    buttons = _keyboard(world, call)
    thread_id = _topic(chat, optional(call.params, "message_thread_id", int))
    reply_to = _replied_message(chat, call.params)
    protected = bool(optional(call.params, "protect_content", bool))
    silent = bool(optional(call.params, "disable_notification", bool))
    effect_id = _effect(chat, call.params)
    _spend_flood_budget(world, chat)
    message = world.post(chat, world.bot)
    message.thread_id, message.reply_to = thread_id, reply_to
    message.protected, message.silent, message.effect_id = protected, silent, effect_id
    return _show(call, message, wording, picture, buttons)


def _edit(
    world: People, call: Call, message: Message, wording: _Wording, picture: Picture | None
) -> Json:
    buttons = _keyboard(world, call)
    _spend_flood_budget(world, message.chat)
    before = (message.text, message.entities, message.preview, message.buttons)
    after = (wording.text, wording.entities, wording.preview, buttons)
    if picture is message.picture and after == before:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    message.edit_date = world.now()
    return _show(call, message, wording, picture, buttons)


def _show(
    call: Call,
    message: Message,
    wording: _Wording,
    picture: Picture | None,
    buttons: list[list[Button]],
) -> Json:
    message.html, message.text, message.entities = wording.html, wording.text, wording.entities
    message.picture, message.buttons, message.preview = picture, buttons, wording.preview
    call.message = message
    return message_json(message)


def _editable(world: People, call: Call) -> Message:
    chat = reach_chat(world, call, even_if_upgraded=True)
    message = chat.visible.get(required(call.params, "message_id", int))
    if message is None:
        raise bad_request("message to edit not found")
    if not message.from_bot:
        raise BotBugError("message can't be edited")
    return message


def _text(world: People, params: Json) -> _Wording:
    wording = _wording(world, params, "text")
    if not wording.text:
        raise BotBugError("message text is empty")
    if len(wording.text) > MAX_TEXT:
        raise BotBugError("message is too long")
    return wording


def _caption(world: People, params: Json) -> _Wording:
    wording = _wording(world, params, "caption")
    if len(wording.text) > MAX_CAPTION:
        raise BotBugError("message caption is too long")
    return wording


def _wording(world: People, params: Json, name: str) -> _Wording:
    def find_user(user_id: int) -> Json | None:
        return user_json(world.users[user_id]) if user_id in world.users else None

    source = optional(params, name, str) or ""
    parse_mode = (optional(params, "parse_mode", str) or "").upper()
    if parse_mode not in ("", "HTML") or params.get("entities") or params.get("caption_entities"):
        raise BotBugError("unsupported parse_mode: the stand-in takes only HTML and plain text")
    text, entities = parse_html(source, find_user) if parse_mode else (source, [])
    text, entities = trimmed(text, entities)
    entities = with_autolinks(text, entities)
    options = optional(params, "link_preview_options", dict) or {}
    preview = previewed(text, entities, options) if name == "text" else None
    return _Wording(source, text, entities, preview)


def _effect(chat: Chat, params: Json) -> str | None:
    effect_id = optional(params, "message_effect_id", str)
    if effect_id and not chat.is_private:
        raise BotBugError("can't use message effects in the chat")
    if effect_id and effect_id not in EFFECTS:
        raise bad_request("EFFECT_ID_INVALID")
    return effect_id


def _picture(world: People, call: Call, chat: Chat, source: object) -> Picture:
    if (chat.muted or not chat.photos_allowed) and chat.bot_status != "administrator":
        in_words = "not enough rights to send photos to the chat"
        raise bad_request("CHAT_SEND_PHOTOS_FORBIDDEN" if world.raw_refusals else in_words)
    return world.files.picture(source, call.params)


def _keyboard(world: People, call: Call) -> list[list[Button]]:
    def complain(problem: str) -> None:
        world.violations.append(f"{call.method}: {problem}")

    return read_keyboard(call.params, world.bot_username, complain)


def _topic(chat: Chat, thread_id: int | None) -> int | None:
    if not thread_id or not (chat.forum or chat.is_private):
        return None
    # General is addressed by leaving the thread out, never as thread 1.
    state = chat.topics.get(thread_id) if thread_id != 1 else None
    if state is None:
        raise bad_request("message thread not found")
    if state != "open":
        raise bad_request(f"TOPIC_{state.upper()}")
    return thread_id


def _replied_message(chat: Chat, params: Json) -> Message | None:
    reply = optional(params, "reply_parameters", dict)
    if reply is None:
        return None
    message = chat.visible.get(required(reply, "message_id", int))
    if message is None and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def _spend_flood_budget(world: People, chat: Chat) -> None:
    if world.flood_limits:
        world.flood.spend(chat, world.now())
