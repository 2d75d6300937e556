"""Who may reach a chat, and what the bot can ask about one."""

from bot.playground.calls import Call, required
from bot.playground.errors import BotBugError, Json, bad_request, forbidden
from bot.playground.model import Chat, User
from bot.playground.people import People
from bot.playground.wire import full_chat_json, member_json


def reach_chat(world: People, call: Call, *, even_if_upgraded: bool = False) -> Chat:
    if "chat_id" not in call.params:
        raise BotBugError("chat_id is empty")
    chat = world.chats.get(call.chat_id or 0)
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


async def get_chat(world: People, call: Call) -> Json:
    return full_chat_json(reach_chat(world, call, even_if_upgraded=True))


async def get_member(world: People, call: Call) -> Json:
    chat = reach_chat(world, call)
    user_id = required(call.params, "user_id", int)
    if user_id == world.bot.id:
        return member_json(world.bot, chat.bot_status)
    user = world.users.get(user_id)
    if user is None:
        raise bad_request("user not found")
    return member_json(user, _status(user, chat))


async def get_administrators(world: People, call: Call) -> list[Json]:
    chat = reach_chat(world, call)
    if chat.is_private:
        raise BotBugError("there are no administrators in the private chat")
    admins = [member_json(admin, _status(admin, chat)) for admin in chat.admins]
    if chat.bot_status == "administrator":
        admins.append(member_json(world.bot, chat.bot_status))
    return admins


async def leave(world: People, call: Call) -> bool:
    chat = reach_chat(world, call)
    if chat.is_private:
        raise BotBugError("chat member status can't be changed in private chats")
    world.set_bot_status(chat, "left", by=world.bot)
    return True


def _status(user: User, chat: Chat) -> str:
    if user in chat.admins:
        return "creator" if user is chat.admins[0] else "administrator"
    if user.id in chat.members:
        return "member"
    return "kicked" if user.id in chat.banned else "left"
