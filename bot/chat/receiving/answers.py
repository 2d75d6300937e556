"""Answering taps, and reacting to commands. Neither sends a message or waits for pacing."""

import asyncio
import logging

from telegram import Bot
from telegram.constants import ReactionEmoji
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from bot.chat.content import Toast
from bot.chat.metrics import Metrics
from bot.chat.receiving import limits
from bot.chat.telegram.errors import retry_after_ms
from bot.chat.telegram.updates import Command
from bot.game.waits import Moment
from bot.graphemes import cut
from bot.service.clock import Clock

log = logging.getLogger(__name__)

LONGEST_TOAST = 200
AT_ONCE = 64
ATTEMPTS = 3
ANSWER_SECONDS = 4


class TapAnswerer:
    def __init__(self, bot: Bot, tasks: asyncio.TaskGroup, clock: Clock, metrics: Metrics) -> None:
        self.unfinished = 0
        self._bot = bot
        self._tasks = tasks
        self._clock = clock
        self._metrics = metrics
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._reactions = limits.RateLimiter(limits.REACTIONS_AT_ONCE, limits.REACTION_EVERY_MS)

    def react(self, command: Command, stamp: Moment) -> None:
        """Show that a command was seen. It is tried once, because a group may forbid reactions."""
        chat_id = command.origin.place.chat_id
        if command.message_id is not None and self._reactions.take(chat_id, stamp):
            self.unfinished += 1
            self._tasks.create_task(self._react(chat_id, command.message_id))

    async def _react(self, chat_id: int, message_id: int) -> None:
        try:
            await self._bot.set_message_reaction(
                chat_id, message_id, ReactionEmoji.EYES, read_timeout=ANSWER_SECONDS
            )
        except TelegramError as error:
            log.debug("A command could not be reacted to: %s", error)
        self.unfinished -= 1

    def answer(self, query_id: str, toast: Toast, stamp: Moment) -> None:
        self.unfinished += 1
        self._tasks.create_task(self._answer(query_id, toast, stamp))

    async def _answer(self, query_id: str, toast: Toast, stamp: Moment) -> None:
        for attempt in range(ATTEMPTS):
            try:
                await self._call(query_id, toast)
                self._metrics.tap_seconds.observe(max(0, self._clock.now() - stamp) / 1000)
                break
            except RetryAfter as error:
                self._metrics.floods.inc()
                await asyncio.sleep(min(ANSWER_SECONDS, retry_after_ms(error) / 1000))
            except TelegramError as error:
                log.debug("A tap could not be answered: %s", error)
                if isinstance(error, BadRequest) or not isinstance(error, NetworkError):
                    break
                await asyncio.sleep(0.2 * attempt)
        self.unfinished -= 1

    async def _call(self, query_id: str, toast: Toast) -> None:
        text = None if toast.text is None else cut(toast.text, LONGEST_TOAST)
        async with self._slots:
            await self._bot.answer_callback_query(
                query_id, text, toast.alert or None, toast.url, read_timeout=ANSWER_SECONDS
            )
