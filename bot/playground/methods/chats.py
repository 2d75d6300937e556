"""Checking the bot's access to a chat, and the methods that ask about a chat or leave it."""

from bot.playground.calls import Call, required
from bot.playground.errors import BotBugError, Json, bad_request, forbidden
from bot.playground.model import Chat, User
from bot.playground.people import People
from bot.playground.wire import full_chat_json, member_json


def accessible_chat(tg: People, call: Call, *, even_if_upgraded: bool = False) -> Chat:
    if "chat_id" not in call.params:
        raise BotBugError("chat_id is empty")
    chat = tg.chats.get(call.chat_id or 0)
    if chat is None:
        raise bad_request("chat not found")
    if chat.migrated_to and not even_if_upgraded:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to.id
        )
    if chat.has_bot:
        return chat
    match chat.is_private, chat.bot_status:
        case True, "kicked":
            raise forbidden("bot was blocked by the user")
        case True, _:
            raise forbidden("bot can't initiate conversation with a user")
        case False, "kicked":
            raise forbidden(f"bot was kicked from the {chat.type} chat")
        case _:
            raise forbidden(f"bot is not a member of the {chat.type} chat")


async def get_chat(tg: People, call: Call) -> Json:
    return full_chat_json(accessible_chat(tg, call, even_if_upgraded=True))


async def get_member(tg: People, call: Call) -> Json:
    chat = accessible_chat(tg, call)
    user_id = required(call.params, "user_id", int)
    if user_id == tg.bot.id:
        return member_json(tg.bot, chat.bot_status)
    user = tg.users.get(user_id)
    if user is None:
        raise bad_request("user not found")
    return member_json(user, _status(user, chat))


async def get_administrators(tg: People, call: Call) -> list[Json]:
    chat = accessible_chat(tg, call)
    if chat.is_private:
        raise BotBugError("there are no administrators in the private chat")
    admins = [member_json(admin, _status(admin, chat)) for admin in chat.admins]
    if chat.bot_status == "administrator":
        admins.append(member_json(tg.bot, chat.bot_status))
    return admins


async def leave(tg: People, call: Call) -> bool:
    chat = accessible_chat(tg, call)
    if chat.is_private:
        raise BotBugError("chat member status can't be changed in private chats")
    tg.set_bot_status(chat, "left", by=tg.bot)
    return True


def _status(user: User, chat: Chat) -> str:
    if user in chat.admins:
        return "creator" if user is chat.admins[0] else "administrator"
    if user.id in chat.members:
        return "member"
    return "kicked" if user.id in chat.banned else "left"
