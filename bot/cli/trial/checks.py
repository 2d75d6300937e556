"""What is tried, in order. Each check returns what it saw, and reads the reply to be sure."""

import time
from collections.abc import Awaitable, Callable

from telegram import Chat, InputFile, InputMediaPhoto
from telegram.error import BadRequest, Forbidden

from bot.art.paint import paint
from bot.art.scenes import CoverScene
from bot.chat.telegram.errors import ErrorKind, kind_of
from bot.chat.telegram.fields import Raw, optional, required
from bot.cli.trial.visit import Failed, Skipped, Visit

NOTE = "<b>Cookieflip</b> is checking this chat. This message will go in a minute."
STYLES = ["primary", "success", "danger"]
HTML = {"parse_mode": "HTML"}
NO_SUCH_CHAT, NO_SUCH_TOPIC = -1_999_999_999_999, 2**31 - 2


class Checks:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._chat: Raw | None = None
        self._text: Raw | None = None
        self._photo: Raw | None = None
        self._deleted: Raw | None = None

    async def chat(self) -> str:
        chat = await self._visit.call("getChat")
        fields = ("title", "username", "first_name", "last_name")
        self._visit.names |= {optional(chat, field, str) or "" for field in fields}
        kind = required(chat, "type", str)
        _expect(
            kind in (Chat.PRIVATE, Chat.GROUP, Chat.SUPERGROUP), "No game is played in a channel."
        )
        self._chat = chat
        return f"Its type is {kind}{', with topics' if chat.get('is_forum') else ''}."

    async def admins(self) -> str:
        if self._reached().get("type") == Chat.PRIVATE:
            raise Skipped("A private chat has none.")
        admins = await self._visit.call("getChatAdministrators")
        _expect(isinstance(admins, list), "The answer is not a list.")
        return "They can be looked up."

    async def text(self) -> str:
        self._reached()
        self._text = await self._visit.call("sendMessage", text=NOTE, protect_content=True, **HTML)
        _expect(_has(self._text, "entities", "bold"), "Its HTML was not applied.")
        return "Sent, with HTML."

    async def not_modified(self) -> str:
        return await _refused(self._edit_text(NOTE), ErrorKind.UNCHANGED)

    async def text_edit(self) -> str:
        edited = await self._edit_text(f"{NOTE} Edited.")
        _expect(str(edited.get("text")).endswith("Edited."), "The text did not change.")
        return "The text changed."

    async def buttons(self) -> str:
        row = [{"text": style, "callback_data": "doctor", "style": style} for style in STYLES]
        edited = await self._edit_text(NOTE, reply_markup={"inline_keyboard": [row]})
        rows = required(required(edited, "reply_markup", dict), "inline_keyboard", list)
        kept = [optional(button, "style", str) for row in rows for button in row]
        _expect(kept == STYLES, "Their styles were dropped.")
        return "All three styles were kept."

    async def tg_time(self) -> str:
        tag = f'<tg-time unix="{int(time.time()) + 60}" format="r">in a minute</tg-time>'
        edited = await self._edit_text(f"<b>Cookieflip</b> will finish {tag}.")
        _expect(_has(edited, "entities", "date_time"), "The tag was dropped.")
        return "It became a time."

    async def text_to_photo(self) -> str:
        edited = await self._edit_media(_needs(self._text, "text"), _picture(1))
        _expect(bool(edited.get("photo")), "The message has no photo.")
        _expect(bool(edited.get("has_protected_content")), "The edit removed its protection.")
        return "The text became a photo, and stayed protected."

    async def protected_photo(self) -> str:
        self._reached()
        upload = InputFile(_picture(2), "cookieflip.jpg")
        sent = await self._visit.call(
            "sendPhoto", photo=upload, caption=NOTE, protect_content=True, **HTML
        )
        _expect(bool(sent.get("photo")), "The message has no photo.")
        self._photo = sent
        _expect(bool(sent.get("has_protected_content")), "It was sent without protection.")
        return "Sent, and marked as protected."

    async def media_edit(self) -> str:
        photo = _needs(self._photo, "photo")
        edited = await self._edit_media(photo, _picture(3))
        _expect(not _same_picture(edited, photo), "The picture did not change.")
        protected = edited.get("has_protected_content") or not photo.get("has_protected_content")
        _expect(bool(protected), "The edit removed its protection.")
        return "The picture changed."

    async def caption_edit(self) -> str:
        at = _needs(self._photo, "photo")["message_id"]
        edited = await self._visit.call(
            "editMessageCaption", message_id=at, caption=f"{NOTE} Edited.", **HTML
        )
        _expect(str(edited.get("caption")).endswith("Edited."), "The caption did not change.")
        return "The caption changed."

    async def file_id(self) -> str:
        photo = _needs(self._photo, "photo")
        edited = await self._edit_media(photo, required(photo["photo"][-1], "file_id", str))
        _expect(_same_picture(edited, photo), "It gave another picture.")
        return "An earlier picture came back with no upload."

    async def bad_file_id(self) -> str:
        edit = self._edit_media(_needs(self._photo, "photo"), "no_such_file")
        return await _refused(edit, ErrorKind.BAD_FILE_ID)

    async def deletion(self) -> str:
        message = _needs(self._text or self._photo, "message")
        await self._visit.call("deleteMessage", message_id=message["message_id"])
        self._deleted = message
        return "The message was deleted."

    async def edit_gone(self) -> str:
        at = _needs(self._deleted, "deletion")["message_id"]
        edit = self._visit.call("editMessageCaption", message_id=at, caption="Gone.")
        return await _refused(edit, ErrorKind.MESSAGE_GONE)

    async def delete_gone(self) -> str:
        at = _needs(self._deleted, "deletion")["message_id"]
        again = self._visit.call("deleteMessage", message_id=at)
        return await _refused(again, ErrorKind.MESSAGE_GONE)

    async def no_such_chat(self) -> str:
        return await _refused(self._visit.call("getChat", chat_id=NO_SUCH_CHAT), ErrorKind.BLOCKED)

    async def no_such_topic(self) -> str:
        if not self._reached().get("is_forum"):
            raise Skipped("The chat has no topics.")
        send = self._visit.call("sendMessage", text=NOTE, message_thread_id=NO_SUCH_TOPIC, **HTML)
        return await _refused(send, ErrorKind.BLOCKED)

    def _reached(self) -> Raw:
        if self._chat is None:
            raise Skipped("The chat cannot be used; check its id, and that the bot is in it.")
        return self._chat

    def _edit_text(self, text: str, **options: object) -> Awaitable[Raw]:
        at = _needs(self._text, "text")["message_id"]
        return self._visit.call("editMessageText", message_id=at, text=text, **HTML, **options)

    def _edit_media(self, message: Raw, picture: bytes | str) -> Awaitable[Raw]:
        media = InputMediaPhoto(picture, NOTE, "HTML", filename="cookieflip.jpg")
        return self._visit.call("editMessageMedia", message_id=message["message_id"], media=media)


CHECKS: dict[str, Callable[[Checks], Awaitable[str]]] = {
    "chat": Checks.chat,
    "admins": Checks.admins,
    "text": Checks.text,
    "not-modified": Checks.not_modified,
    "text-edit": Checks.text_edit,
    "styled-buttons": Checks.buttons,
    "tg-time": Checks.tg_time,
    "text-to-photo": Checks.text_to_photo,
    "protected-photo": Checks.protected_photo,
    "media-edit": Checks.media_edit,
    "caption-edit": Checks.caption_edit,
    "file_id": Checks.file_id,
    "bad-file_id": Checks.bad_file_id,
    "deletion": Checks.deletion,
    "edit-gone": Checks.edit_gone,
    "delete-gone": Checks.delete_gone,
    "no-such-chat": Checks.no_such_chat,
    "no-such-topic": Checks.no_such_topic,
}


async def _refused(call: Awaitable[object], wanted: ErrorKind) -> str:
    try:
        await call
    except (BadRequest, Forbidden) as error:
        if kind_of(error) is not wanted:
            raise
        return "Refused, in words that the bot knows."
    raise Failed("It should have been refused, and was not.")


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


def _needs(message: Raw | None, what: str) -> Raw:
    if message is None:
        raise Skipped(f"It needs the {what}, which failed.")
    return message


def _has(message: object, field: str, kind: str) -> bool:
    return any(optional(e, "type", str) == kind for e in optional(message, field, list) or ())


def _same_picture(one: Raw, other: Raw) -> bool:
    ids = [
        {required(s, "file_unique_id", str) for s in required(m, "photo", list)}
        for m in (one, other)
    ]
    return not ids[0].isdisjoint(ids[1])


def _picture(number: int) -> bytes:
    return paint(CoverScene("Cookieflip", f"Test picture {number}"))
