import pytest

from bot.playground import Chat, Telegram, User
from tests.playground.support import Api, Clock, at


@pytest.fixture
def unstarted(clock: Clock) -> Telegram:
    return Telegram(now=clock)


async def retry_after(api: Api, chat: Chat) -> object:
    return (await api.call("sendMessage", chat_id=chat.id, text="a"))["parameters"]["retry_after"]


async def test_edits_share_five_in_five_seconds_and_the_rest_is_free(
    tg: Telegram, api: Api, clock: Clock, group: Chat, ania: User
) -> None:
    message = await api.send(group)
    for text in "abcd":
        await api.ok("editMessageText", **at(message), text=text)
    assert await retry_after(api, group) == 5
    await api.ok("answerCallbackQuery", callback_query_id=tg.tap_data(ania, message, "a").id)
    await api.ok("deleteMessage", **at(message))
    await clock.skip(5)
    await api.send(group)


async def test_only_groups_are_held_to_twenty_a_minute(
    tg: Telegram, api: Api, clock: Clock, group: Chat, ania: User
) -> None:
    private = tg.say(ania, tg.private(ania), "/start").chat
    for _ in range(20):
        await api.send(group)
        await api.send(private)
        await clock.skip(1)
    await api.send(private)
    assert await retry_after(api, group) == 40


async def test_thirty_a_second_overall(tg: Telegram, api: Api, group: Chat) -> None:
    for number in range(30):
        await api.send(tg.add_group(f"Group {number}"))
    assert await retry_after(api, group) == 1
