import pytest

from bot.playground import Chat, Message, Telegram, User
from tests.playground.support import Api, Clock, keyboard, picture


@pytest.fixture
async def board(api: Api, group: Chat) -> Message:
    markup = keyboard(["✅ Join", "Join now"], ["▶️ Start", "ℹ️ Rules", "A1"])
    await api.ok("sendPhoto", chat_id=group.id, photo=picture(), caption="a", reply_markup=markup)
    return group.messages[0]


async def test_labels_match_ignoring_emoji(tg: Telegram, ania: User, board: Message) -> None:
    found = [tg.tap(ania, board, label).data for label in ("Join", "Start", "Rules", "A1")]
    assert found == ["✅ Join", "▶️ Start", "ℹ️ Rules", "A1"]
    with pytest.raises(LookupError):
        tg.tap(ania, board, "A")


async def test_a_tap_carries_its_message_unless_deleted(
    tg: Telegram, api: Api, ania: User, board: Message
) -> None:
    tg.tap(ania, board, "A1")
    tg.delete_message(board)
    tg.tap_data(ania, board, "invented")
    present, gone = (update["callback_query"]["message"] for update in await api.updates())
    assert {"caption", "photo", "reply_markup"} <= present.keys()
    assert (gone.keys(), gone["date"]) == ({"chat", "message_id", "date"}, 0)


async def test_a_second_answer_is_a_violation(
    tg: Telegram, api: Api, ania: User, board: Message
) -> None:
    tap = tg.tap(ania, board, "A1")
    await api.ok("answerCallbackQuery", callback_query_id=tap.id, text="Yours", show_alert=True)
    await tap.wait()
    assert "too old" in await api.refusal("answerCallbackQuery", callback_query_id=tap.id)
    assert (tap.text, tap.show_alert, tap.answers, len(tg.violations)) == ("Yours", True, 2, 1)


async def test_answering_again_after_a_fault_is_fair(
    tg: Telegram, api: Api, ania: User, board: Message
) -> None:
    tap = tg.tap(ania, board, "A1")
    tg.fail("answerCallbackQuery", apply=True)
    for _ in range(2):
        await api.refusal("answerCallbackQuery", callback_query_id=tap.id)
    assert (tap.answered, tg.violations) == (True, [])


async def test_a_late_answer_is_refused(
    tg: Telegram, api: Api, clock: Clock, ania: User, board: Message
) -> None:
    tap = tg.tap(ania, board, "A1")
    await clock.skip(16)
    assert "too old" in await api.refusal("answerCallbackQuery", callback_query_id=tap.id)
    assert (tap.answered, tg.violations) == (False, [])
    with pytest.raises(TimeoutError):
        await tap.wait(timeout=0)


async def test_limits_on_an_answer(tg: Telegram, api: Api, ania: User, board: Message) -> None:
    tap = tg.tap(ania, board, "A1")
    link = f"https://t.me/{tg.bot_username}?start="
    for bad in ({"text": "a" * 201}, {"url": "https://t.me/other?start=a"}, {"url": link + "a:b"}):
        await api.refusal("answerCallbackQuery", callback_query_id=tap.id, **bad)
    await api.ok("answerCallbackQuery", callback_query_id=tap.id, url=link + "a")
    assert (tap.url, len(tg.violations)) == (link + "a", 3)
