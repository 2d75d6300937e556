import pytest

from bot.playground import Chat, Telegram, User
from bot.playground.methods.profile import command_menu
from tests.playground.support import Api, at, picture


async def test_the_bot_cannot_write_first(tg: Telegram, api: Api, ania: User) -> None:
    assert "chat not found" in await api.refusal("sendMessage", chat_id=5, text="a")
    refusal = await api.refusal("sendMessage", chat_id=ania.id, text="a")
    assert refusal == "403 Forbidden: bot can't initiate conversation with a user"
    chat = tg.open_link(ania, f"https://t.me/{tg.bot_username}?start=game-1")
    assert (await api.updates())[0]["message"]["text"] == "/start game-1"
    assert (await api.send(chat)).from_bot


async def test_a_block_refuses_every_call_until_the_person_writes(
    tg: Telegram, api: Api, ania: User
) -> None:
    chat = tg.private(ania)
    tg.say(ania, chat, "/start")
    message = await api.send(chat)
    tg.block(ania)
    for method in ("sendMessage", "editMessageText", "deleteMessage", "getChat"):
        refusal = await api.refusal(method, **at(message), text="a")
        assert refusal == "403 Forbidden: bot was blocked by the user"
    tg.say(ania, chat, "Back")
    await api.send(chat)
    changes = [u["my_chat_member"] for u in await api.updates() if "my_chat_member" in u]
    assert [change["new_chat_member"]["status"] for change in changes] == ["kicked", "member"]


async def test_privacy_mode_passes_only_our_commands(
    tg: Telegram, api: Api, group: Chat, ania: User
) -> None:
    ours = f"/play@{tg.bot_username}"
    for text in ("chatter", "see /play", "/play@other_bot", "/play", f"{ours} now"):
        tg.say(ania, group, text)
    messages = [update["message"] for update in await api.updates()]
    assert [message["text"] for message in messages] == ["/play", f"{ours} now"]
    assert messages[1]["entities"] == [{"type": "bot_command", "offset": 0, "length": len(ours)}]


async def test_an_anonymous_admin_is_the_placeholder_user(
    tg: Telegram, api: Api, group: Chat, ania: User
) -> None:
    tg.say(ania, group, "/settings", anonymous=True)
    message = (await api.updates())[0]["message"]
    assert (message["from"]["id"], message["sender_chat"]["id"]) == (1087968824, group.id)


async def test_topics(tg: Telegram, api: Api, ania: User) -> None:
    forum = tg.add_group("Forum", [ania], forum=True)
    tg.say(ania, forum, "/play", thread_id=77)
    assert (await api.updates())[0]["message"]["is_topic_message"]
    message = await api.send(forum, message_thread_id=77)
    assert message.thread_id == 77

    async def refusal(thread: int) -> str:
        return await api.refusal(
            "sendMessage", chat_id=forum.id, text="a", message_thread_id=thread
        )

    assert "thread not found" in await refusal(1)
    tg.close_topic(forum, 77)
    assert "TOPIC_CLOSED" in await refusal(77)
    tg.delete_topic(forum, 77)
    assert "TOPIC_DELETED" in await refusal(77)
    assert message.deleted


async def test_outside_forums_a_thread_is_no_topic(
    tg: Telegram, api: Api, group: Chat, ania: User
) -> None:
    tg.say(ania, group, "/play", thread_id=5)
    message = (await api.updates())[0]["message"]
    assert (message["message_thread_id"], "is_topic_message" in message) == (5, False)
    assert (await api.send(group, message_thread_id=5)).thread_id is None


@pytest.mark.parametrize("notices", ["to,from", "from,to", "none"])
async def test_an_upgrade(tg: Telegram, api: Api, ania: User, notices: str) -> None:
    old = tg.add_group("Kitchen", [ania], [ania], supergroup=False)
    board = await api.send(old)
    new = tg.upgrade(old, notices)
    messages = [update["message"] for update in await api.updates()]
    heard = ["to" if "migrate_to_chat_id" in message else "from" for message in messages]
    assert (",".join(heard) or "none") == notices
    for method in ("sendMessage", "deleteMessage"):
        reply = await api.call(method, **at(board), text="a")
        assert reply["parameters"] == {"migrate_to_chat_id": new.id}
    await api.ok("editMessageText", **at(board), text="Moved")
    assert tg.open_link(ania, f"https://t.me/c/{str(new.id)[4:]}/1") is new


async def test_removing_and_adding_the_bot(tg: Telegram, api: Api, group: Chat, ania: User) -> None:
    tg.remove_bot(group, by=ania)
    tg.say(ania, group, "/play")
    refusal = await api.refusal("sendMessage", chat_id=group.id, text="a")
    assert refusal == "403 Forbidden: bot was kicked from the supergroup chat"
    tg.add_bot(group, by=ania)
    kicked, left, added, joined = await api.updates()
    assert kicked["my_chat_member"]["new_chat_member"]["status"] == "kicked"
    assert left["message"]["left_chat_member"]["id"] == tg.bot.id
    assert added["my_chat_member"]["new_chat_member"]["status"] == "member"
    assert joined["message"]["new_chat_members"][0]["id"] == tg.bot.id
    await api.ok("leaveChat", chat_id=group.id)
    assert "not a member" in await api.refusal("getChat", chat_id=group.id)


async def test_a_startgroup_link_adds_the_bot(tg: Telegram, api: Api, ania: User) -> None:
    group = tg.open_link(ania, f"https://t.me/{tg.bot_username}?startgroup=hi")
    message = (await api.updates())[-1]["message"]
    assert (message["chat"]["id"], message["text"]) == (group.id, f"/start@{tg.bot_username} hi")


async def test_photos_can_be_forbidden(tg: Telegram, api: Api, group: Chat) -> None:
    tg.allow_photos(group, False)
    message = await api.send(group)
    media = {"type": "photo", "media": "attach://board"}
    refusal = await api.refusal("editMessageMedia", **at(message), media=media, board=picture())
    assert "not enough rights to send photos" in refusal


async def test_membership(tg: Telegram, api: Api, group: Chat, ania: User, bartek: User) -> None:
    async def status(user: User) -> object:
        return (await api.ok("getChatMember", chat_id=group.id, user_id=user.id))["status"]

    assert [await status(ania), await status(bartek)] == ["creator", "member"]
    tg.ban(bartek, group)
    tg.leave(ania, group)
    assert [await status(ania), await status(bartek)] == ["left", "kicked"]
    departed = [update["message"]["left_chat_member"]["id"] for update in await api.updates()]
    assert departed == [bartek.id, ania.id]


async def test_the_menu_follows_scope_then_language(
    tg: Telegram, api: Api, group: Chat, ania: User, bartek: User
) -> None:
    groups = {"type": "all_group_chats"}
    general, english, polish = (
        [{"command": c, "description": c}] for c in ("help", "play", "graj")
    )
    await api.ok("setMyCommands", commands=general)
    await api.ok("setMyCommands", commands=english, scope=groups)
    await api.ok("setMyCommands", commands=polish, scope=groups, language_code="pl")
    assert await api.ok("getMyCommands", scope=groups, language_code="pl") == polish
    assert command_menu(tg, ania, group) == english
    assert command_menu(tg, bartek, group) == polish
    assert command_menu(tg, bartek, tg.private(bartek)) == general


async def test_profile_limits(api: Api) -> None:
    commands = [{"command": "Play", "description": "a"}]
    assert "BOT_COMMAND_INVALID" in await api.refusal("setMyCommands", commands=commands)
    assert "400" in await api.refusal("setMyShortDescription", short_description="a" * 121)
