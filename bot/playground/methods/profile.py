"""The bot's name, descriptions, photo and command menus."""

import re

from bot.playground.calls import Call, optional, required
from bot.playground.errors import BotBugError, Json, bad_request
from bot.playground.model import Chat, User
from bot.playground.people import People
from bot.playground.wire import user_json

MAX_COMMANDS, MAX_COMMAND_DESCRIPTION = 100, 256
MAX_DESCRIPTION, MAX_SHORT_DESCRIPTION = 512, 120
_COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")
_LANGUAGE = re.compile(r"([a-z]{2})?")
_GENERAL_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")

_Scope = tuple[str, int | None, int | None]


async def get_me(tg: People, call: Call) -> Json:
    return user_json(tg.bot) | {
        "can_join_groups": True,
        "can_read_all_group_messages": False,
        "supports_inline_queries": False,
    }


async def set_commands(tg: People, call: Call) -> bool:
    commands = required(call.params, "commands", list)
    if len(commands) > MAX_COMMANDS:
        raise BotBugError("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not isinstance(command, dict):
            raise BotBugError("can't parse BotCommand: expected an Object")
        if not _COMMAND_NAME.fullmatch(required(command, "command", str)):
            raise BotBugError("BOT_COMMAND_INVALID")
        if not 1 <= len(required(command, "description", str).strip()) <= MAX_COMMAND_DESCRIPTION:
            raise BotBugError("BOT_COMMAND_DESCRIPTION_INVALID")
    _count_rewrite(tg, call, _scope(tg, call))
    tg.commands[*_scope(tg, call), _language(call)] = commands
    return True


async def get_commands(tg: People, call: Call) -> list[Json]:
    return tg.commands.get((*_scope(tg, call), _language(call)), [])


async def delete_commands(tg: People, call: Call) -> bool:
    tg.commands.pop((*_scope(tg, call), _language(call)), None)
    return True


async def set_description(tg: People, call: Call) -> bool:
    text = optional(call.params, "description", str) or ""
    if len(text) > MAX_DESCRIPTION:
        raise BotBugError("BOT_DESC_INVALID")
    _count_rewrite(tg, call)
    tg.descriptions[_language(call)] = text
    return True


async def set_short_description(tg: People, call: Call) -> bool:
    text = optional(call.params, "short_description", str) or ""
    if len(text) > MAX_SHORT_DESCRIPTION:
        raise BotBugError("BOT_SHARETEXT_INVALID")
    _count_rewrite(tg, call)
    tg.short_descriptions[_language(call)] = text
    return True


async def get_description(tg: People, call: Call) -> Json:
    return {"description": tg.descriptions.get(_language(call), "")}


async def get_short_description(tg: People, call: Call) -> Json:
    return {"short_description": tg.short_descriptions.get(_language(call), "")}


async def set_photo(tg: People, call: Call) -> bool:
    photo = required(call.params, "photo", dict)
    if photo.get("type") != "static":
        raise BotBugError("can't parse InputProfilePhoto: the stand-in takes only static photos")
    if not required(photo, "photo", str).startswith("attach://"):
        raise BotBugError("a profile photo must be uploaded as a new file")
    picture = tg.files.picture(photo["photo"], call.params)
    _count_rewrite(tg, call)
    tg.profile_photos.insert(0, picture)
    return True


async def remove_photo(tg: People, call: Call) -> bool:
    del tg.profile_photos[:1]
    return True


async def get_photos(tg: People, call: Call) -> Json:
    user_id = required(call.params, "user_id", int)
    if user_id != tg.bot.id and user_id not in tg.users:
        raise bad_request("user not found")
    photos = tg.profile_photos if user_id == tg.bot.id else []
    wanted = photos[optional(call.params, "offset", int) :][: optional(call.params, "limit", int)]
    return {"total_count": len(photos), "photos": [photo.sizes for photo in wanted]}


def command_menu(tg: People, user: User, chat: Chat) -> list[Json]:
    """The menu that a person sees in a chat: the narrowest scope wins, then their language."""
    scopes: list[_Scope]
    if chat.is_private:
        scopes = [("chat", chat.id, None), ("all_private_chats", None, None)]
    else:
        scopes = [
            ("chat_member", chat.id, user.id),
            ("chat_administrators", chat.id, None),
            ("chat", chat.id, None),
            ("all_chat_administrators", None, None),
            ("all_group_chats", None, None),
        ]
        if user not in chat.admins:
            scopes = [scope for scope in scopes if not scope[0].endswith("administrators")]
    scopes.append(("default", None, None))
    for scope in scopes:
        for language in ((user.language_code or "")[:2], ""):
            if commands := tg.commands.get((*scope, language)):
                return commands
    return []


def _scope(tg: People, call: Call) -> _Scope:
    scope = optional(call.params, "scope", dict) or {"type": "default"}
    kind = required(scope, "type", str)
    if kind in _GENERAL_SCOPES:
        return kind, None, None
    if kind not in _CHAT_SCOPES:
        raise BotBugError("can't parse BotCommandScope: Unsupported type specified")
    chat_id = required(scope, "chat_id", int)
    if chat_id not in tg.chats:
        raise bad_request("chat not found")
    return kind, chat_id, required(scope, "user_id", int) if kind == "chat_member" else None


def _count_rewrite(tg: People, call: Call, scope: _Scope | None = None) -> None:
    if tg.flood_limits:
        tg.flood.rewrite((call.method, scope, _language(call)), tg.now())


def _language(call: Call) -> str:
    language = optional(call.params, "language_code", str) or ""
    if not _LANGUAGE.fullmatch(language):
        raise BotBugError("invalid language code specified")
    return language
