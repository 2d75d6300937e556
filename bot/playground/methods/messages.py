"""Sending, editing and deleting."""

from dataclasses import dataclass

from bot.playground.autolinks import preview_url, with_autolinks
from bot.playground.calls import Call, optional, required
from bot.playground.errors import BotBugError, Json, bad_request
from bot.playground.formatting import parse_html, trimmed
from bot.playground.keyboards import read_keyboard
from bot.playground.methods.chats import accessible_chat
from bot.playground.model import Button, Chat, Message, Picture
from bot.playground.people import People
from bot.playground.wire import message_json, user_json

MAX_TEXT, MAX_CAPTION = 4096, 1024
DELETE_WINDOW = 48 * 3600
EFFECTS = ("5046509860389126442",)


@dataclass(frozen=True, slots=True)
class _ParsedText:
    html: str
    text: str
    entities: list[Json]
    preview: str | None


async def send_message(tg: People, call: Call) -> Json:
    return _send(tg, call, accessible_chat(tg, call), _text(tg, call.params), None)


async def send_photo(tg: People, call: Call) -> Json:
    chat = accessible_chat(tg, call)
    caption = _caption(tg, call.params)
    return _send(tg, call, chat, caption, _picture(tg, call, chat, call.params.get("photo")))


async def edit_text(tg: People, call: Call) -> Json:
    message = _editable(tg, call)
    if message.picture:
        raise bad_request("there is no text in the message to edit")
    return _edit(tg, call, message, _text(tg, call.params), None)


async def edit_caption(tg: People, call: Call) -> Json:
    message = _editable(tg, call)
    if not message.picture:
        raise bad_request("there is no caption in the message to edit")
    return _edit(tg, call, message, _caption(tg, call.params), message.picture)


async def edit_media(tg: People, call: Call) -> Json:
    message = _editable(tg, call)
    media = required(call.params, "media", dict)
    if media.get("type") != "photo":
        raise BotBugError("can't parse InputMedia: the stand-in takes only photos")
    caption = _caption(tg, media)
    picture = _picture(tg, call, message.chat, media.get("media"))
    return _edit(tg, call, message, caption, picture)


async def edit_keyboard(tg: People, call: Call) -> Json:
    message = _editable(tg, call)
    parsed = _ParsedText(message.html, message.text, message.entities, message.preview)
    return _edit(tg, call, message, parsed, message.picture)


async def delete(tg: People, call: Call) -> bool:
    chat = accessible_chat(tg, call)
    message = chat.visible.get(required(call.params, "message_id", int))
    if message is None:
        raise bad_request("message to delete not found")
    if not (message.from_bot or chat.is_private or chat.bot_status == "administrator"):
        raise bad_request("message can't be deleted")
    if tg.now() - message.date >= DELETE_WINDOW:
        suffix = "" if chat.type == "supergroup" else " for everyone"
        raise bad_request(f"message can't be deleted{suffix}")
    tg.delete_message(message)
    call.message = message
    return True


async def react(tg: People, call: Call) -> bool:
    chat = accessible_chat(tg, call)
    message = chat.visible.get(required(call.params, "message_id", int))
    if message is None:
        raise bad_request("message to react not found")
    reactions = optional(call.params, "reaction", list) or []
    if len(reactions) > 1 or not all(isinstance(it, dict) for it in reactions):
        raise BotBugError("a bot may set one reaction at most")
    message.reaction = required(reactions[0], "emoji", str) if reactions else None
    return True


def _send(tg: People, call: Call, chat: Chat, parsed: _ParsedText, picture: Picture | None) -> Json:
    if chat.muted and chat.bot_status != "administrator":
        raise bad_request("not enough rights to send text messages to the chat")
    buttons = _keyboard(tg, call)
    thread_id = _topic(chat, optional(call.params, "message_thread_id", int))
    reply_to = _replied_message(chat, call.params)
    protected = bool(optional(call.params, "protect_content", bool))
    silent = bool(optional(call.params, "disable_notification", bool))
    effect_id = _effect(chat, call.params)
    _spend_flood_budget(tg, chat)
    message = tg.post(chat, tg.bot)
    message.thread_id, message.reply_to = thread_id, reply_to
    message.protected, message.silent, message.effect_id = protected, silent, effect_id
    return _show(call, message, parsed, picture, buttons)


def _edit(
    tg: People, call: Call, message: Message, parsed: _ParsedText, picture: Picture | None
) -> Json:
    buttons = _keyboard(tg, call)
    _spend_flood_budget(tg, message.chat)
    before = (message.text, message.entities, message.preview, message.buttons)
    after = (parsed.text, parsed.entities, parsed.preview, buttons)
    if picture is message.picture and after == before:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    message.edit_date = tg.now()
    return _show(call, message, parsed, picture, buttons)


def _show(
    call: Call,
    message: Message,
    parsed: _ParsedText,
    picture: Picture | None,
    buttons: list[list[Button]],
) -> Json:
    message.html, message.text, message.entities = parsed.html, parsed.text, parsed.entities
    message.picture, message.buttons, message.preview = picture, buttons, parsed.preview
    call.message = message
    return message_json(message)


def _editable(tg: People, call: Call) -> Message:
    chat = accessible_chat(tg, call, even_if_upgraded=True)
    message = chat.visible.get(required(call.params, "message_id", int))
    if message is None:
        raise bad_request("message to edit not found")
    if not message.from_bot:
        raise BotBugError("message can't be edited")
    return message


def _text(tg: People, params: Json) -> _ParsedText:
    parsed = _parse_text(tg, params, "text")
    if not parsed.text:
        raise BotBugError("message text is empty")
    if len(parsed.text) > MAX_TEXT:
        raise BotBugError("message is too long")
    return parsed


def _caption(tg: People, params: Json) -> _ParsedText:
    parsed = _parse_text(tg, params, "caption")
    if len(parsed.text) > MAX_CAPTION:
        raise BotBugError("message caption is too long")
    return parsed


def _parse_text(tg: People, params: Json, name: str) -> _ParsedText:
    def find_user(user_id: int) -> Json | None:
        return user_json(tg.users[user_id]) if user_id in tg.users else None

    source = optional(params, name, str) or ""
    parse_mode = (optional(params, "parse_mode", str) or "").upper()
    if parse_mode not in ("", "HTML") or params.get("entities") or params.get("caption_entities"):
        raise BotBugError("unsupported parse_mode: the stand-in takes only HTML and plain text")
    text, entities = parse_html(source, find_user) if parse_mode else (source, [])
    text, entities = trimmed(text, entities)
    entities = with_autolinks(text, entities)
    options = optional(params, "link_preview_options", dict) or {}
    preview = preview_url(text, entities, options) if name == "text" else None
    return _ParsedText(source, text, entities, preview)


def _effect(chat: Chat, params: Json) -> str | None:
    effect_id = optional(params, "message_effect_id", str)
    if effect_id and not chat.is_private:
        raise BotBugError("can't use message effects in the chat")
    if effect_id and effect_id not in EFFECTS:
        raise bad_request("EFFECT_ID_INVALID")
    return effect_id


def _picture(tg: People, call: Call, chat: Chat, source: object) -> Picture:
    if (chat.muted or not chat.photos_allowed) and chat.bot_status != "administrator":
        in_words = "not enough rights to send photos to the chat"
        raise bad_request("CHAT_SEND_PHOTOS_FORBIDDEN" if tg.raw_refusals else in_words)
    return tg.files.picture(source, call.params)


def _keyboard(tg: People, call: Call) -> list[list[Button]]:
    def report_violation(problem: str) -> None:
        tg.violations.append(f"{call.method}: {problem}")

    return read_keyboard(call.params, tg.bot_username, report_violation)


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


def _spend_flood_budget(tg: People, chat: Chat) -> None:
    if tg.flood_limits:
        tg.flood.spend(chat, tg.now())
