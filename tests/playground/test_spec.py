"""Both directions against the Bot API: the bot's requests, and the stand-in's own replies."""

from pathlib import Path

import pytest
import telegram

from bot.playground import Chat, Telegram, User
from bot.playground.spec import load_spec
from tests.playground.support import Api, Clock, Json, picture


@pytest.fixture
def unstarted(clock: Clock, spec_path: str) -> Telegram:
    return Telegram(now=clock, spec_path=spec_path)


@pytest.mark.parametrize(
    ("params", "problem"),
    [
        ({"text": "a", "protect": True}, "unknown field protect"),
        ({}, "missing field text"),
        ({"text": "a", "protect_content": 1}, "protect_content must be Boolean, not int"),
        (
            {"text": "a", "reply_markup": {"inline_keyboard": [[{"text": "a", "data": "a"}]]}},
            "unknown field reply_markup.inline_keyboard[0][0].data",
        ),
    ],
)
async def test_departures_are_listed(
    tg: Telegram, api: Api, group: Chat, params: Json, problem: str
) -> None:
    await api.call("sendMessage", chat_id=group.id, **params)
    assert f"sendMessage: {problem}" in tg.violations


async def test_a_subtype_is_checked_by_its_tag(tg: Telegram, api: Api) -> None:
    await api.call("editMessageMedia", media={"type": "photo", "media": "a", "duration": 1})
    assert "editMessageMedia: unknown field media.duration" in tg.violations


async def test_a_real_client_breaks_nothing(
    tg: Telegram, group: Chat, ania: User, bartek: User
) -> None:
    markup = telegram.InlineKeyboardMarkup.from_button(
        telegram.InlineKeyboardButton("Join", callback_data="1", style="success")
    )
    async with telegram.Bot(tg.token, base_url=f"{tg.url}/bot") as bot:
        await bot.set_my_commands([("play", "Play")], telegram.BotCommandScopeChat(group.id), "pl")
        sent = await bot.send_message(group.id, "<b>1</b>", "HTML", disable_notification=True)
        await sent.edit_media(telegram.InputMediaPhoto(picture(), "2"), reply_markup=markup)
        tap = tg.tap(bartek, group.messages[0], "Join")
        (update,) = await bot.get_updates(allowed_updates=["callback_query"])
        assert update.callback_query
        await update.callback_query.answer("3")
        assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [ania.id]
    assert (tap.text, group.messages[0].photo, tg.violations) == ("3", picture(), [])


async def test_the_stand_in_speaks_the_bot_api(
    tg: Telegram, api: Api, spec_path: str, ania: User, bartek: User
) -> None:
    old = tg.add_group("Kitchen", admins=[ania, bartek], supergroup=False)
    group = tg.upgrade(old)
    photo = await api.ok("sendPhoto", chat_id=group.id, photo=picture(), caption="a")
    tg.tap_data(ania, group.messages[-1], "a")
    tg.say(ania, group, "/play", anonymous=True)
    tg.block(ania)
    replies = [
        ("Message", photo),
        ("User", await api.ok("getMe")),
        ("WebhookInfo", await api.ok("getWebhookInfo")),
        ("ChatFullInfo", await api.ok("getChat", chat_id=group.id)),
        ("Array of ChatMember", await api.ok("getChatAdministrators", chat_id=group.id)),
        ("Array of Update", await api.updates()),
    ]
    spec = load_spec(Path(spec_path))
    assert [problem for name, reply in replies for problem in spec.type_problems(name, reply)] == []
