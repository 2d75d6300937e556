import asyncio

import aiohttp
import pytest

from bot.playground import Call, Chat, Fault, Telegram
from tests.playground.support import Api, until


async def test_a_fault_hits_only_the_calls_it_names(tg: Telegram, api: Api, group: Chat) -> None:
    tg.fail({"sendMessage"}, chat_id=group.id, times=2, retry_after=7)
    await api.send(tg.add_group("Other"))
    await api.ok("getChat", chat_id=group.id)
    for _ in range(2):
        reply = await api.call("sendMessage", chat_id=group.id, text="a")
        assert (reply["error_code"], reply["parameters"]) == (429, {"retry_after": 7})
    await api.send(group)
    assert [call.status for call in tg.calls] == [200, 200, 429, 429, 200]


async def test_an_endless_fault_lasts_until_cleared(tg: Telegram, api: Api) -> None:
    tg.fail(times=None, status=502)
    assert [await api.refusal("getMe") for _ in range(3)] == ["502 Bad Gateway"] * 3
    tg.clear_faults()
    await api.ok("getMe")


async def test_a_call_can_land_and_lose_its_reply(tg: Telegram, api: Api, group: Chat) -> None:
    tg.fail("sendMessage", apply=True, drop=True)
    with pytest.raises(aiohttp.ClientConnectionError):
        await api.send(group)
    call = tg.calls[0]
    assert (call.status, call.applied, [call.message]) == (0, True, group.messages)


@pytest.mark.parametrize("apply", [True, False])
async def test_a_held_call_succeeds_late(tg: Telegram, api: Api, group: Chat, apply: bool) -> None:
    release = asyncio.Event()
    fault = tg.fail("sendMessage", status=200, apply=apply, hold=release)
    sending = asyncio.create_task(api.send(group))
    await until(lambda: fault.hits)
    assert (bool(group.messages), sending.done()) == (apply, False)
    release.set()
    assert [await sending] == group.messages


async def test_a_picker_chooses_faults_and_observers_see_them(
    tg: Telegram, api: Api, group: Chat
) -> None:
    seen: list[Call] = []
    tg.observers.append(seen.append)
    tg.fault_picker = lambda method, params: Fault() if params["text"] == "unlucky" else None
    await api.refusal("sendMessage", chat_id=group.id, text="unlucky")
    await api.send(group)
    assert [(call.status, call.applied) for call in seen] == [(500, False), (200, True)]


async def test_an_observers_failure_is_not_lost(tg: Telegram, api: Api) -> None:
    tg.observers.append(lambda call: call.params["absent"])
    await api.ok("getMe")
    assert tg.violations == ["getMe: an observer raised KeyError('absent')"]


def test_a_fault_that_never_fires_fails_its_test(pytester, injected_faults):
    pytester.makepyfile("""
        from bot.playground import Telegram

        def test_nothing_calls_telegram():
            tg = Telegram()
            tg.fail("getMe", times=None)
            tg.clear_faults()
    """)

    result = pytester.runpytest("-p", "tests.support.faults", "-p", "no:asyncio")
    # The inner run shares this process, so this test was told of its fault too.
    injected_faults.clear()

    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*fired less often*", "*getMe*"])
