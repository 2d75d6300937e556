"""Calls to one chat that keep inside its flood limits, and leave nothing behind."""

import asyncio
import re
from contextlib import suppress
from typing import Any

from telegram import Bot
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.chat.telegram.errors import ErrorKind, kind_of, retry_after_ms
from bot.chat.telegram.fields import required
from bot.chat.telegram.identity import Me

# A running bot shares the 20 calls a minute that a group allows, so we take 12 at most.
GROUP_PAUSE_SECONDS, PRIVATE_PAUSE_SECONDS = 5.0, 1.5
LONGEST_WAIT_SECONDS = 65
ATTEMPTS = 3


class Failed(Exception):
    """The call went through, and its outcome is not what a game needs."""


class Skipped(Exception):
    pass


class Visit:
    def __init__(self, bot: Bot, me: Me, chat_id: int, pacing: bool) -> None:
        self.chat_id = chat_id
        self.names = {me.username}
        """What must not be printed, should an error ever quote it."""
        self._bot = bot
        self._pause = pacing * (PRIVATE_PAUSE_SECONDS if chat_id > 0 else GROUP_PAUSE_SECONDS)
        self._next_at = self._flooded_until = 0.0
        self._posted: set[int] = set()
        self._unanswered_sends = 0
        self._in_flight: asyncio.Task[Any] | None = None

    async def call(self, method: str, **arguments: object) -> Any:
        """Waits out a 429 that is short enough."""
        loop, paced = asyncio.get_running_loop(), method.startswith(("send", "edit"))
        for _ in range(ATTEMPTS):
            if paced:
                if self._flooded_until - loop.time() > LONGEST_WAIT_SECONDS:
                    raise Skipped("Telegram has asked for a long wait.")
                await asyncio.sleep(max(self._next_at, self._flooded_until) - loop.time())
            # Ctrl-C must not cut a send off, or we would never learn what to delete.
            self._in_flight = asyncio.create_task(self._make(method, arguments))
            try:
                return await asyncio.shield(self._in_flight)
            except RetryAfter as flood:
                wait = retry_after_ms(flood) / 1000
                self._flooded_until = loop.time() + wait
                if wait > LONGEST_WAIT_SECONDS:
                    raise
                await asyncio.sleep(wait)
            finally:
                if paced:
                    self._next_at = loop.time() + self._pause
        raise Failed("Telegram's flood limit did not lift.")

    async def clean_up(self) -> int:
        """Returns how many messages may be left."""
        if self._in_flight is not None:
            await asyncio.gather(self._in_flight, return_exceptions=True)
        for attempt in range(ATTEMPTS):
            if self._posted:
                await asyncio.sleep(attempt * self._pause)
            for message_id in sorted(self._posted):
                with suppress(TelegramError, Failed):
                    await self.call("deleteMessage", message_id=message_id)
        return len(self._posted) + self._unanswered_sends

    def explain(self, error: Exception) -> str:
        """With no token, name or id in it."""
        if isinstance(error, ChatMigrated):
            return "The group has become a supergroup, so use its new id."
        text = str(error).replace(self._bot.token, "<token>")
        for name in sorted(filter(None, self.names), key=len, reverse=True):
            text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "<name>", text)
        text = " ".join(re.sub(r"-?[0-9]{6,}", "<id>", text).split())
        if isinstance(error, TelegramError):
            return f"{text.rstrip('.')} (the bot reads this as: {kind_of(error)})."
        return text

    async def _make(self, method: str, arguments: dict[str, object]) -> Any:
        sends, deletes = method.startswith("send"), method == "deleteMessage"
        options = {"chat_id": self.chat_id, "disable_notification": sends or None}
        try:
            reply = await self._bot.do_api_request(method, options | arguments)
        except TelegramError as error:
            self._unanswered_sends += sends and kind_of(error) is ErrorKind.UNKNOWN
            if deletes and kind_of(error) is ErrorKind.MESSAGE_GONE:
                self._posted -= {arguments["message_id"]}
            raise
        if method.startswith("edit") and not isinstance(reply, dict):
            raise Failed("The answer is not a message.")
        if sends:
            self._posted.add(required(reply, "message_id", int))
        elif deletes:
            self._posted -= {arguments["message_id"]}
        return reply
