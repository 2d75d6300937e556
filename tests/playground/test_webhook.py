import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

import pytest
from aiohttp import test_utils, web

from bot.playground import Chat, Telegram, User
from bot.playground.links import is_loopback
from tests.playground.support import Api, until


@dataclass
class Receiver:
    url: str = ""
    refused: set[str] = field(default_factory=set)
    accepted: asyncio.Queue[tuple[str, str | None]] = field(default_factory=asyncio.Queue)

    async def receive(self, request: web.Request) -> web.Response:
        data = (await request.json())["callback_query"]["data"]
        if data in self.refused:
            return web.Response(status=503)
        self.accepted.put_nowait((data, request.headers.get("X-Telegram-Bot-Api-Secret-Token")))
        return web.Response()


@pytest.fixture
async def receiver() -> AsyncIterator[Receiver]:
    receiver, app = Receiver(), web.Application()
    app.router.add_post("/hook", receiver.receive)
    async with test_utils.TestServer(app) as server:
        receiver.url = str(server.make_url("/hook"))
        yield receiver


async def test_a_failing_update_blocks_only_its_own_queue(
    tg: Telegram, api: Api, receiver: Receiver, group: Chat, ania: User, bartek: User
) -> None:
    board = await api.send(group)
    receiver.refused.add("first")
    for user, data in ((ania, "first"), (ania, "second"), (bartek, "rival")):
        tg.tap_data(user, board, data)
    await api.ok("setWebhook", url=receiver.url, secret_token="s3cret")
    assert await receiver.accepted.get() == ("rival", "s3cret")
    await until(lambda: tg.pending_updates == 2 and tg.webhook and tg.webhook.last_error)
    assert "503" in (await api.ok("getWebhookInfo"))["last_error_message"]

    receiver.refused.clear()
    assert [(await receiver.accepted.get())[0] for _ in range(2)] == ["first", "second"]
    await until(lambda: tg.pending_updates == 0)


async def test_polling_takes_over_once_the_webhook_is_deleted(
    tg: Telegram, api: Api, receiver: Receiver, group: Chat, ania: User
) -> None:
    receiver.refused.add("kept")
    await api.ok("setWebhook", url=receiver.url)
    tg.tap_data(ania, await api.send(group), "kept")
    assert "409 Conflict: can't use getUpdates" in await api.refusal("getUpdates")
    await api.ok("deleteWebhook")
    assert (await api.updates())[0]["callback_query"]["data"] == "kept"


async def test_bad_settings_are_refused(api: Api, receiver: Receiver) -> None:
    assert "loopback" in await api.refusal("setWebhook", url=receiver.url.replace("http", "ftp"))
    assert "secret" in await api.refusal("setWebhook", url=receiver.url, secret_token="a b")
    assert (await api.ok("getWebhookInfo"))["url"] == ""


def test_which_urls_are_loopback() -> None:
    assert all(map(is_loopback, ["http://127.0.0.1:80/a", "https://localhost", "http://[::1]:1"]))
    others = ["http://192.0.2.1", "http://localhost.invalid", "http://a.invalid\\@localhost", ""]
    assert not any(map(is_loopback, others))
