"""A clock to move, a raw Bot API client, and small builders."""

import asyncio
import io
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import aiohttp
from PIL import Image

from bot.playground import Chat, Message, Telegram

Json = dict[str, Any]


@dataclass
class Clock:
    time: float = 1_800_000_000.0

    def __call__(self) -> float:
        return self.time

    async def skip(self, seconds: float) -> None:
        self.time += seconds


@dataclass
class Api:
    tg: Telegram
    session: aiohttp.ClientSession

    def url(self, method: str) -> str:
        return f"{self.tg.url}/bot{self.tg.token}/{method}"

    async def call(self, method: str, **params: Any) -> Json:
        """The whole reply. Parameters go as JSON, or as a form if one is a file."""
        body: Json = {"json": params}
        if any(isinstance(value, bytes) for value in params.values()):
            form = aiohttp.FormData()
            for name, value in params.items():
                if isinstance(value, bytes):
                    form.add_field(name, value, filename=f"{name}.jpg")
                else:
                    form.add_field(name, value if isinstance(value, str) else json.dumps(value))
            body = {"data": form}
        async with self.session.post(self.url(method), **body) as response:
            reply: Json = await response.json()
            assert response.status == reply.get("error_code", 200)
            return reply

    async def ok(self, method: str, **params: Any) -> Any:
        reply = await self.call(method, **params)
        assert reply["ok"], reply
        return reply["result"]

    async def refusal(self, method: str, **params: Any) -> str:
        reply = await self.call(method, **params)
        assert not reply["ok"], reply
        return f"{reply['error_code']} {reply['description']}"

    async def send(self, chat: Chat, text: str = "Hello", **params: Any) -> Message:
        await self.ok("sendMessage", chat_id=chat.id, text=text, **params)
        return chat.messages[-1]

    async def updates(self) -> list[Json]:
        """Fetch and confirm one batch."""
        batch: list[Json] = await self.ok("getUpdates")
        if batch:
            await self.ok("getUpdates", offset=batch[-1]["update_id"] + 1)
        return batch


async def next_update(api: Api, kind: str) -> Json:
    """Skip to the next update of a kind."""
    while True:
        (update,) = await api.ok("getUpdates", timeout=10, limit=1)
        await api.ok("getUpdates", offset=update["update_id"] + 1, limit=1)
        if kind in update:
            content: Json = update[kind]
            return content


def at(message: Message) -> Json:
    return {"chat_id": message.chat.id, "message_id": message.id}


def keyboard(*rows: list[str]) -> Json:
    return {"inline_keyboard": [[{"text": t, "callback_data": t} for t in row] for row in rows]}


def picture(size: tuple[int, int] = (960, 720), kind: str = "JPEG") -> bytes:
    content = io.BytesIO()
    Image.new("RGB", size, "tan").save(content, kind)
    return content.getvalue()


async def until(condition: Callable[[], object]) -> None:
    """Let the event loop run until a condition holds."""
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0)
