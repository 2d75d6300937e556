"""Sending and editing messages, with their pictures."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from typing import Any

from cachetools import LRUCache
from telegram import Bot, InputFile, InputMediaPhoto
from telegram.constants import ParseMode
from telegram.error import TelegramError

from bot.art.paint import paint
from bot.art.scenes import Scene
from bot.chat.content import Button, Content
from bot.chat.delivery.uplink import Uplink
from bot.chat.telegram.errors import ErrorKind, kind_of
from bot.chat.telegram.threads import thread_parameters
from bot.game.ids import ChatId, ThreadId

FILE_NAME = "cookieflip.jpg"
REMEMBERED_FILES = 2000

Json = dict[str, Any]


def digest_of(scene: Scene) -> str:
    return hashlib.blake2b(repr(scene).encode(), digest_size=8).hexdigest()


class Sender:
    """Sends messages. A picture that was uploaded before is sent by its file_id, without drawing.

    Keyboards and replies stay plain JSON, because building the library's objects for them takes
    more time than making the call.
    """

    def __init__(self, bot: Bot, painters: Executor) -> None:
        self.uplink = Uplink()
        self._bot = bot
        self._painters = painters
        self._file_ids: LRUCache[str, str] = LRUCache(REMEMBERED_FILES)

    def must_upload(self, content: Content) -> bool:
        return content.picture is not None and digest_of(content.picture) not in self._file_ids

    async def send(
        self,
        chat_id: ChatId,
        thread_id: ThreadId | None,
        content: Content,
        silent: bool,
        protect: bool,
        reply_to: int | None = None,
    ) -> int:
        """Returns the message's id."""
        options = _common_options(content) | {
            **thread_parameters(thread_id, reply_to),
            "disable_notification": silent,
            "protect_content": protect,
        }

        def send_photo(photo: str | bytes) -> Awaitable[Json]:
            file = photo if isinstance(photo, str) else InputFile(photo, FILE_NAME)
            fields = options | {"photo": file, "caption": content.text}
            return self._call("sendPhoto", chat_id, isinstance(photo, bytes), **fields)

        if content.picture is None:
            message = await self._call("sendMessage", chat_id, **_text(content), **options)
        else:
            message = await self._with_picture(content.picture, send_photo)
        return int(message["message_id"])

    async def edit(self, chat_id: ChatId, message_id: int, content: Content) -> None:
        """Replaces all of the message: Telegram erases whatever an edit leaves out."""

        def edit_media(photo: str | bytes) -> Awaitable[Json]:
            media = InputMediaPhoto(photo, content.text, ParseMode.HTML, filename=FILE_NAME)
            options = {"message_id": message_id, "reply_markup": _markup(content)}
            return self._call(
                "editMessageMedia", chat_id, isinstance(photo, bytes), media=media, **options
            )

        if content.picture is None:
            options = _common_options(content) | {"message_id": message_id}
            await self._call("editMessageText", chat_id, **_text(content), **options)
        else:
            await self._with_picture(content.picture, edit_media)

    async def edit_caption(self, chat_id: ChatId, message_id: int, content: Content) -> None:
        options = _common_options(content) | {"message_id": message_id}
        await self._call("editMessageCaption", chat_id, caption=content.text, **options)

    async def delete(self, chat_id: ChatId, message_id: int) -> None:
        await self._bot.delete_message(chat_id, message_id)

    async def _call(
        self, method: str, chat_id: ChatId, uploads: bool = False, /, **arguments: object
    ) -> Json:
        timeout = self.uplink.timeout if uploads else None
        fields = {"chat_id": chat_id, **arguments}
        reply = await self._bot.do_api_request(method, fields, read_timeout=timeout)
        return reply if isinstance(reply, dict) else {}

    async def _with_picture(
        self, scene: Scene, call: Callable[[str | bytes], Awaitable[Json]]
    ) -> Json:
        digest = digest_of(scene)
        if (file_id := self._file_ids.get(digest)) is not None:
            try:
                return await call(file_id)
            except TelegramError as error:
                if kind_of(error) in (ErrorKind.BAD_FILE_ID, ErrorKind.REJECTED):
                    self._file_ids.pop(digest, None)
                raise
        loop = asyncio.get_running_loop()
        jpeg = await loop.run_in_executor(self._painters, paint, scene)
        began, delivered = loop.time(), 0
        self.uplink.began(began)
        try:
            message, delivered = await call(jpeg), len(jpeg)
        finally:
            self.uplink.ended(began, loop.time(), delivered)
        if sizes := message.get("photo"):
            self._file_ids[digest] = sizes[-1]["file_id"]
        return message


def _common_options(content: Content) -> Json:
    return {"parse_mode": ParseMode.HTML, "reply_markup": _markup(content)}


def _text(content: Content) -> Json:
    """A caption never gets a link preview, but a text does unless we say otherwise."""
    return {"text": content.text, "link_preview_options": {"is_disabled": True}}


def _markup(content: Content) -> Json | None:
    rows = [[_button(button) for button in row] for row in content.keyboard]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> Json:
    options = {"url": button.url, "callback_data": button.data, "style": button.style}
    return {"text": button.text} | {name: value for name, value in options.items() if value}
