from bot.playground import Chat, Telegram, User
from tests.playground.support import Api


async def test_a_supergroups_ids_show_chatter_in_any_topic_and_nothing_else(
    tg: Telegram, api: Api, ania: User, group: Chat
) -> None:
    tg.shared_message_ids = True
    forum = tg.add_group("Forum", members=[ania], forum=True)
    before = await api.send(forum)
    tg.say(ania, forum, "Tea?")
    tg.say(ania, forum, "Cake?", thread_id=7)
    assert tg.pending_updates == 0
    tg.say(ania, group, "Elsewhere")
    tg.say(ania, tg.private(ania), "/start")
    assert (await api.send(forum)).id == before.id + 3


async def test_basic_groups_and_private_chats_can_share_one_count(
    tg: Telegram, api: Api, ania: User, group: Chat
) -> None:
    basic, private = tg.add_group("Basic", members=[ania], supergroup=False), tg.private(ania)
    tg.say(ania, private, "/start")
    assert (await api.send(basic)).id == 1

    tg.shared_message_ids = True
    ids = [(await api.send(chat)).id for chat in (private, private, group, basic)]
    assert ids == [2, 3, 1, 4]
    assert (private.last_message_id, basic.last_message_id) == (3, 4)
    basic.last_message_id = 1000
    assert [(await api.send(chat)).id for chat in (basic, private)] == [1001, 1002]
