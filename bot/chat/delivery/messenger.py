"""Sending and editing messages, with their pictures."""

import asyncio
import hashlib
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from typing import Any

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, Message
from telegram.constants import ParseMode
from telegram.error import TelegramError

from bot.art.paint import paint
from bot.art.scenes import Scene
from bot.chat.content import Content
from bot.chat.delivery.verdicts import Verdict, verdict_on

FILE_NAME = "cookieflip.jpg"
REMEMBERED_FILES = 2000


def digest_of(scene: Scene) -> str:
    return hashlib.blake2b(repr(scene).encode(), digest_size=8).hexdigest()


class Messenger:
    """A picture that Telegram has had before goes by its file_id, with no drawing or upload."""

    def __init__(self, bot: Bot, painters: Executor) -> None:
        self._bot = bot
        self._painters = painters
        self._file_ids: OrderedDict[str, str] = OrderedDict()

    async def send(
        self, chat_id: int, thread_id: int | None, content: Content, *, silent: bool, protect: bool
    ) -> Message:
        options: dict[str, Any] = _dress(content) | {
            "message_thread_id": thread_id,
            "disable_notification": silent,
            "protect_content": protect,
        }
        if content.picture is None:
            return await self._bot.send_message(chat_id, content.text, **options)

        def send_photo(photo: str | bytes) -> Awaitable[Message]:
            return self._bot.send_photo(chat_id, photo, content.text, filename=FILE_NAME, **options)

        sent = await self._with_picture(content.picture, send_photo)
        assert isinstance(sent, Message)
        return sent

    async def edit(self, chat_id: int, message_id: int, content: Content) -> None:
        """Replaces all of the message: Telegram erases whatever an edit leaves out."""
        if content.picture is None:
            await self._bot.edit_message_text(content.text, chat_id, message_id, **_dress(content))
            return

        def edit_media(photo: str | bytes) -> Awaitable[Message | bool]:
            media = InputMediaPhoto(photo, content.text, ParseMode.HTML, filename=FILE_NAME)
            return self._bot.edit_message_media(
                media, chat_id, message_id, reply_markup=_markup(content)
            )

        await self._with_picture(content.picture, edit_media)

    async def edit_caption(self, chat_id: int, message_id: int, content: Content) -> None:
        await self._bot.edit_message_caption(
            chat_id, message_id, caption=content.text, **_dress(content)
        )

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self._bot.delete_message(chat_id, message_id)

    async def _with_picture(
        self, scene: Scene, call: Callable[[str | bytes], Awaitable[Message | bool]]
    ) -> Message | bool:
        digest = digest_of(scene)
        if (file_id := self._file_ids.get(digest)) is not None:
            self._file_ids.move_to_end(digest)
            try:
                return await call(file_id)
            except TelegramError as error:
                if verdict_on(error) in (Verdict.BAD_FILE_ID, Verdict.REJECTED):
                    self._file_ids.pop(digest, None)
                raise
        jpeg = await asyncio.get_running_loop().run_in_executor(self._painters, paint, scene)
        message = await call(jpeg)
        if isinstance(message, Message) and message.photo:
            self._file_ids[digest] = message.photo[-1].file_id
            if len(self._file_ids) > REMEMBERED_FILES:
                self._file_ids.popitem(last=False)
        return message


def _dress(content: Content) -> dict[str, Any]:
    return {"parse_mode": ParseMode.HTML, "reply_markup": _markup(content)}


def _markup(content: Content) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(b.text, url=b.url, callback_data=b.data, style=b.style) for b in row]
        for row in content.keyboard
    ]
    return InlineKeyboardMarkup(rows) if rows else None
