"""What Telegram adds to a message, the other things that people send, and the bot's profile."""

from pathlib import Path

import pytest

from bot.playground.autolinks import entity_text
from bot.playground.flood import REWRITES
from bot.playground.spec import load_spec
from tests.playground.support import at, next_update, picture

CONFETTI = "5046509860389126442"


@pytest.mark.parametrize(
    ("html", "tappable", "preview"),
    [
        ("🍪 shop.example.com wins.", [("url", "shop.example.com")], "shop.example.com"),
        (
            "See https://a.example/b?c=1.",
            [("url", "https://a.example/b?c=1")],
            "https://a.example/b?c=1",
        ),
        ("/leave and @channel", [("bot_command", "/leave"), ("mention", "@channel")], None),
        (
            "/play@some_bot a@b.example",
            [("bot_command", "/play@some_bot"), ("email", "a@b.example")],
            None,
        ),
        ("<code>/leave a.example</code> 2.5 s, 3/4", [("code", "/leave a.example")], None),
        ('<a href="https://a.example">@name</a>', [("text_link", "@name")], "https://a.example"),
    ],
)
async def test_plain_text_becomes_tappable_and_previewed(api, group, html, tappable, preview):
    message = await api.send(group, html, parse_mode="HTML")

    assert [(e["type"], entity_text(e, message.text)) for e in message.entities] == tappable
    assert message.preview == preview


async def test_a_preview_must_be_turned_off_in_every_edit_and_a_caption_has_none(api, group):
    message = await api.send(group, "a.example", link_preview_options={"is_disabled": True})
    assert message.preview is None

    await api.ok("editMessageText", **at(message), text="a.example")
    assert message.preview == "a.example"

    await api.ok("sendPhoto", chat_id=group.id, photo=picture(), caption="a.example")
    assert (group.messages[-1].preview, group.messages[-1].entities[0]["type"]) == (None, "url")


async def test_an_effect_is_for_private_chats(tg, api, ania, group):
    tg.say(ania, chat := tg.private(ania), "/start")

    assert (await api.send(chat, message_effect_id=CONFETTI)).effect_id == CONFETTI
    unknown = await api.refusal("sendMessage", chat_id=chat.id, text="a", message_effect_id="1")
    assert "EFFECT_ID_INVALID" in unknown and tg.violations == []
    await api.refusal("sendMessage", chat_id=group.id, text="a", message_effect_id=CONFETTI)
    assert len(tg.violations) == 1


async def test_a_button_copies_up_to_256_characters(api, group):
    def copying(text):
        return {"inline_keyboard": [[{"text": "Copy", "copy_text": {"text": text}}]]}

    message = await api.send(group, reply_markup=copying("ż" * 256))

    assert message.button("Copy").copy_text == "ż" * 256
    refusal = await api.refusal(
        "editMessageReplyMarkup", **at(message), reply_markup=copying("ż" * 257)
    )
    assert "BUTTON_COPY_TEXT_INVALID" in refusal


async def test_forwards_comments_and_private_service_messages(tg, api, ania, group, spec_path):
    said = tg.say(ania, tg.private(ania), "/stop", thread_id=55)
    tg.forward(ania, said, group)
    tg.set_auto_delete(ania, tg.private(ania), 86400)
    post = tg.channel_post(group, "News")
    tg.say(ania, group, "/play", reply_to=tg.say(ania, group, "Nice", reply_to=post))

    messages = topic, forward, service, comment = [
        await next_update(api, "message") for _ in "1234"
    ]

    assert (topic["message_thread_id"], topic["is_topic_message"]) == (55, True)
    assert forward["forward_origin"]["sender_user"]["id"] == ania.id
    assert "message_auto_delete_timer_changed" in service and "text" not in service
    assert comment["message_thread_id"] == post.id and "is_topic_message" not in comment
    assert [load_spec(Path(spec_path)).type_problems("Message", m) for m in messages] == [[]] * 4


async def test_the_profile_has_limits(tg, api, clock):
    await api.ok("setMyDescription", description="ż" * 512, language_code="pl")
    assert await api.ok("getMyDescription", language_code="pl") == {"description": "ż" * 512}
    assert await api.ok("getMyShortDescription") == {"short_description": ""}
    assert "BOT_DESC_INVALID" in await api.refusal("setMyDescription", description="ż" * 513)

    await api.ok("setMyProfilePhoto", photo={"type": "static", "photo": "attach://a"}, a=picture())
    (sizes,) = (await api.ok("getUserProfilePhotos", user_id=tg.bot.id))["photos"]
    reused = {"type": "static", "photo": sizes[-1]["file_id"]}
    assert "new file" in await api.refusal("setMyProfilePhoto", photo=reused)

    tg.flood_limits = True
    for _ in range(REWRITES):
        await api.ok("setMyShortDescription", short_description="a")
    assert (await api.refusal("setMyShortDescription")).endswith("retry after 72000")


async def test_a_token_belongs_to_one_environment(tg, api):
    assert (await api.refusal("test/getMe")).startswith("401")
    tg.test_environment = True
    assert (await api.ok("test/getMe"))["id"] == tg.bot.id
    assert (await api.refusal("getMe")).startswith("401")


async def test_a_gateways_page_and_a_raw_code(tg, api, group):
    tg.fail("getMe", status=403, body="<html>No</html>")
    async with api.session.post(api.url("getMe")) as reply:
        assert (reply.status, await reply.text()) == (403, "<html>No</html>")

    tg.raw_refusals, group.photos_allowed = True, False
    refusal = await api.refusal("sendPhoto", chat_id=group.id, photo=picture())
    assert refusal == "400 Bad Request: CHAT_SEND_PHOTOS_FORBIDDEN"
