import asyncio

from bot.playground import Chat, Telegram, User
from tests.playground.support import Api, Clock, Json, until


def texts(updates: list[Json]) -> list[str]:
    return [update["message"]["text"] for update in updates]


async def test_updates_stay_until_an_offset_confirms_them(
    tg: Telegram, api: Api, group: Chat, ania: User
) -> None:
    for text in ("/a", "/b", "/c"):
        tg.say(ania, group, text)
    first = await api.ok("getUpdates", limit=2)
    assert (texts(first), tg.pending_updates) == (["/a", "/b"], 3)
    rest = await api.ok("getUpdates", offset=first[-1]["update_id"] + 1)
    assert (texts(rest), tg.pending_updates) == (["/c"], 1)


async def test_a_second_poller_ends_the_first_and_gets_the_next_update(
    tg: Telegram, api: Api, group: Chat, ania: User
) -> None:
    polls = [asyncio.create_task(api.call("getUpdates", timeout=30)) for _ in range(2)]
    (ended,), (waiting,) = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    assert ended.result()["description"].startswith("Conflict: terminated by other getUpdates")
    tg.say(ania, group, "/play")
    assert texts((await waiting)["result"]) == ["/play"]


async def test_stopping_does_not_wait_for_a_long_poll(tg: Telegram, api: Api) -> None:
    poll = asyncio.create_task(api.call("getUpdates", timeout=30, allowed_updates=["message"]))
    await until(lambda: tg.updates.allowed)
    async with asyncio.timeout(5):
        await tg.stop()
        (outcome,) = await asyncio.gather(poll, return_exceptions=True)
    assert isinstance(outcome, Exception)


async def test_taps_expire_long_before_messages(
    tg: Telegram, api: Api, clock: Clock, group: Chat, ania: User
) -> None:
    tg.tap_data(ania, tg.say(ania, group, "/play"), "a")
    await clock.skip(151)
    assert texts(await api.ok("getUpdates")) == ["/play"]
    await clock.skip(24 * 3600)
    assert tg.pending_updates == 0


async def test_allowed_updates_is_remembered(
    tg: Telegram, api: Api, group: Chat, ania: User
) -> None:
    await api.ok("getUpdates", allowed_updates=["message"])
    await api.ok("getUpdates")
    tg.tap_data(ania, tg.say(ania, group, "/play"), "a")
    assert texts(await api.updates()) == ["/play"]


async def test_a_repeated_update_gets_past_the_offset(
    tg: Telegram, api: Api, group: Chat, ania: User
) -> None:
    tg.say(ania, group, "/play")
    tg.repeat_update()
    (update,) = await api.ok("getUpdates")
    offset = update["update_id"] + 1
    assert await api.ok("getUpdates", offset=offset) == [update]
    assert await api.ok("getUpdates", offset=offset) == []


async def test_an_offset_from_before_ids_restarted_is_ignored(tg: Telegram, api: Api) -> None:
    stale_offset = tg.push_update({"odd": 1}) + 1
    await api.ok("getUpdates")
    tg.restart_update_ids(7)
    tg.push_update({"odd": 2})
    for _ in range(2):
        assert await api.ok("getUpdates", offset=stale_offset) == [{"update_id": 7, "odd": 2}]
    assert await api.ok("getUpdates", offset=8) == []
