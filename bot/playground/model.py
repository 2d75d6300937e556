"""The people, chats, messages and taps that the stand-in holds."""

from __future__ import annotations

import asyncio
import re
import time
import unicodedata
from dataclasses import dataclass, field
from typing import Literal

from bot.playground.errors import Json

ChatType = Literal["private", "group", "supergroup"]
BotStatus = Literal["member", "administrator", "left", "kicked"]
TopicState = Literal["open", "closed", "deleted"]

# Seconds in which a tap can be answered.
ANSWER_WINDOW = 15


@dataclass(eq=False, slots=True)
class User:
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language_code: str | None = None
    is_bot: bool = False

    @property
    def full_name(self) -> str:
        return f"{self.first_name} {self.last_name}" if self.last_name else self.first_name


@dataclass(eq=False, slots=True)
class Chat:
    id: int
    type: ChatType
    title: str
    forum: bool = False
    members: dict[int, User] = field(default_factory=dict, repr=False)
    # The first admin is the owner.
    admins: list[User] = field(default_factory=list, repr=False)
    banned: set[int] = field(default_factory=set, repr=False)
    # In a private chat, "left" is a bot never started and "kicked" a bot blocked.
    bot_status: BotStatus = "member"
    photos_allowed: bool = True
    topics: dict[int, TopicState] = field(default_factory=dict, repr=False)
    migrated_to: Chat | None = field(default=None, repr=False)
    visible: dict[int, Message] = field(default_factory=dict, repr=False)
    last_message_id: int = field(default=0, repr=False)
    muted: bool = False

    @property
    def messages(self) -> list[Message]:
        """What can be seen now, oldest first."""
        return list(self.visible.values())

    @property
    def is_private(self) -> bool:
        return self.type == "private"

    @property
    def has_bot(self) -> bool:
        return self.bot_status in ("member", "administrator")


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    copy_text: str | None = None


@dataclass(frozen=True, slots=True)
class Picture:
    number: int
    width: int
    height: int
    content: bytes = field(repr=False)
    sizes: list[Json] = field(repr=False)


@dataclass(eq=False, slots=True)
class Message:
    id: int
    chat: Chat = field(repr=False)
    sender: User = field(repr=False)
    date: float
    text: str = ""
    html: str = field(default="", repr=False)
    entities: list[Json] = field(default_factory=list, repr=False)
    picture: Picture | None = None
    buttons: list[list[Button]] = field(default_factory=list)
    thread_id: int | None = None
    reply_to: Message | None = field(default=None, repr=False)
    anonymous: bool = False
    protected: bool = False
    silent: bool = False
    deleted: bool = False
    edit_date: float | None = None
    # The fields of a service message, such as left_chat_member; `text` then describes it.
    service: Json | None = field(default=None, repr=False)
    # The link whose preview is shown under a text.
    preview: str | None = None
    effect_id: str | None = None
    # The emoji that the bot has put on it.
    reaction: str | None = None
    forwarded_from: Message | None = field(default=None, repr=False)
    # A post of the channel whose discussion group this is. Replies to it are its comments.
    channel_post: bool = False

    @property
    def thread_root(self) -> Message | None:
        """The first message in its chain of replies. Only supergroups without topics have one."""
        if self.reply_to is None or self.chat.type != "supergroup" or self.chat.forum:
            return None
        return self.reply_to.thread_root or self.reply_to

    @property
    def from_bot(self) -> bool:
        return self.sender.is_bot and self.service is None

    @property
    def photo(self) -> bytes | None:
        return self.picture.content if self.picture else None

    @property
    def labels(self) -> list[str]:
        return [button.text for row in self.buttons for button in row]

    def button(self, label: str) -> Button:
        """Find a button by its exact label, or else ignoring emoji and spaces around it."""
        buttons = [button for row in self.buttons for button in row]
        for button in buttons:
            if button.text == label:
                return button
        if wanted := _undecorated(label):
            for button in buttons:
                if _undecorated(button.text) == wanted:
                    return button
        raise LookupError(f"No button {label!r} among {self.labels} under {self.text!r}")


_DECORATION_CATEGORIES = {"So", "Sk", "Sm", "Cf", "Zs"}
# Some emoji are letters, digits or punctuation followed by a presentation selector.
_SELECTED_EMOJI = re.compile(".\ufe0f\u20e3?")


def _undecorated(label: str) -> str:
    label = _SELECTED_EMOJI.sub("", label)
    decoration = (char for char in label if unicodedata.category(char) in _DECORATION_CATEGORIES)
    return label.strip("".join(decoration))


@dataclass(eq=False, slots=True)
class Tap:
    id: str
    user: User
    data: str
    message: Message = field(repr=False)
    date: float
    update_id: int | None = None
    text: str | None = None
    url: str | None = None
    show_alert: bool = False
    # Every attempt to answer, refused ones included.
    answers: int = 0
    made_at: float = field(default_factory=time.perf_counter)
    answered_at: float | None = None
    # A fault kept the bot from learning that its answer arrived, so a second answer is no bug.
    confirmation_lost: bool = field(default=False, repr=False)
    _done: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def answered(self) -> bool:
        return self.answered_at is not None

    def answer(self, text: str | None, url: str | None, show_alert: bool) -> None:
        self.text, self.url, self.show_alert = text, url, show_alert
        self.answered_at = time.perf_counter()
        self._done.set()

    async def wait(self, timeout: float = 10) -> Tap:  # noqa: ASYNC109
        """Wait, in real seconds, for the bot's answer."""
        try:
            async with asyncio.timeout(timeout):
                await self._done.wait()
        except TimeoutError:
            raise TimeoutError(f"No answer in {timeout} s to {self}") from None
        return self
