"""Only what a person has written to us is answered, and it is answered where they are looking."""

from bot.playground.wire import message_json
from tests.support.table import Table


async def test_a_forwarded_command_does_nothing_and_is_not_stored(world):
    table = await (await Table.gather(world)).start("/longgame")
    (admin, author, _), tg = table.players, world.tg
    quoted = tg.say(author, tg.add_group("Elsewhere", with_bot=False), "/stop@cookieflip_bot")
    stored = await world.sql("SELECT count(*) FROM inbox")

    tg.forward(admin, quoted, table.group)
    tg.channel_post(table.group, "/stop")
    await world.settle()
    assert (await table.game()).outcome is None and not table.group.messages[-1].from_bot
    assert await world.sql("SELECT count(*) FROM inbox") == stored

    forwarded = tg.forward(admin, quoted, tg.private(admin))
    await world.settle()
    assert tg.private(admin).messages[-1] is forwarded


async def test_in_private_a_service_message_gets_no_answer_and_a_persons_words_do(world):
    ania, tg = await world.person("Ania"), world.tg
    chat = tg.private(ania)

    tg.set_auto_delete(ania, chat, 86400)
    for fields in ({"a_future_service": {}}, {"text": "Hi", "via_bot": {"id": 1}}):
        tg.push_update({"message": message_json(tg.post(chat, ania)) | fields})
    await world.settle()
    assert len(world.posts(chat)) == 1

    assert "didn't understand" in (await world.whisper(ania, "Hello")).text


async def test_a_private_topic_gets_its_answers_and_its_practice(world):
    ania = await world.person("Ania")
    chat = world.tg.private(ania)

    answer = await world.say(ania, chat, "/help", thread_id=55)
    await world.tap(ania, answer, "Practise now")
    assert world.last(chat) is not answer and answer.thread_id == world.last(chat).thread_id == 55

    assert (await world.say(ania, chat, "/board", thread_id=56)).thread_id == 56
    assert await world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_a_game_begun_under_a_channels_post_stays_among_its_comments(world):
    table = await Table.gather(world, 2)
    (admin, other), post = table.players, world.tg.channel_post(table.group, "Who is free?")

    lobby = await table.say(admin, "/play", reply_to=post)
    table.id = lobby.button("Join").data.split(":")[1]
    await world.tap(other, lobby, "Join")
    await world.tap(admin, lobby, "I'm the youngest")
    await world.tap(admin, lobby, "Start")
    await world.restart()
    await table.play_round(other)
    comment = world.tg.say(other, table.group, "Well played", reply_to=post)
    assert "/longgame" in (await table.say(admin, "/help", reply_to=comment)).text

    sent = [c.message for c in world.tg.calls if c.chat_id == table.group.id and c.message]
    assert {message.thread_root for message in sent} == {post}
    await table.say(admin, "/stop")
    assert (await table.game()).outcome is not None


async def test_the_groups_one_game_comes_to_the_post_that_asks_for_it(world):
    table = await Table.gather(world, 2)
    await table.open()
    post = world.tg.channel_post(table.group, "Who is free?")

    assert (await table.say(table.players[1], "/play", reply_to=post)).thread_root is post
    world.tg.delete_message(post)
    assert "Join" in (await table.say(table.players[1], "/board")).labels
    assert await world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_a_command_in_an_ordinary_reply_makes_no_board_a_reply(world):
    table = await Table.gather(world, 2)
    question = world.tg.say(table.players[1], table.group, "A game?")

    assert (await table.say(table.players[0], "/play", reply_to=question)).reply_to is None
