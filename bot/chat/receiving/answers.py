"""Answering taps. Answers have no flood limit, so they never wait for pacing."""

import asyncio
import logging

from telegram import Bot
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from bot.chat.content import Toast
from bot.chat.metrics import Metrics
from bot.chat.telegram.errors import retry_after_ms
from bot.game.waits import Moment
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
        text = None if toast.text is None else toast.text[:LONGEST_TOAST]
        async with self._slots:
            await self._bot.answer_callback_query(
                query_id, text, toast.alert or None, toast.url, read_timeout=ANSWER_SECONDS
            )
