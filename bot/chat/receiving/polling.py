"""Long polling. Asking for a batch acknowledges the one before, so that one is stored first."""

import asyncio
import logging
from typing import Any

from telegram import Bot
from telegram.error import (
    Conflict,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)

from bot.backoff import backoff
from bot.chat.receiving.intake import Intake
from bot.chat.telegram.errors import retry_after_ms
from bot.chat.telegram.identity import get_me
from bot.chat.telegram.updates import ALLOWED_UPDATES, Raw, is_an_update
from bot.service.clock import Clock
from bot.service.runtime.heartbeat import Heartbeat

log = logging.getLogger(__name__)

POLL_SECONDS = 5
"""Short, because a connection that dies silently is not noticed until the poll is overdue."""
SLACK_SECONDS = 4
FULL_BATCH = 100
STORE_SECONDS = 1.0
SHORTEST_POLL_SECONDS = 0.5
"""Prevents a busy loop if the server answers an empty poll at once instead of waiting."""
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.1, 5.0
WARN_EVERY_SECONDS = 60
CONFLICTS_BEFORE_EXIT = 3
ESTABLISHED_SECONDS = 10.0
"""After this long without a conflict we count as established, even if no poll came back empty."""

SECOND_POLLER = (
    "Another program is taking this bot's updates, so stop it, or give this one its own token."
)


class SecondPoller(Exception):
    pass


class Poller:
    def __init__(self, bot: Bot, intake: Intake, heartbeat: Heartbeat, clock: Clock) -> None:
        self._bot = bot
        self._intake = intake
        self._heartbeat = heartbeat
        self._clock = clock
        self._offset: int | None = None
        self._webhook_is_off = False
        self._established = False
        self._warned_at: float | None = None
        self._conflict_free_since: float | None = None
        self._conflicts = 0
        self._failures = 0

    async def serve(self) -> None:
        while True:
            began = self._clock.now()
            try:
                updates = await self._poll()
            except InvalidToken:
                raise
            except TelegramError as error:
                self._heartbeat.lost_hearing(began if isinstance(error, TimedOut) else None)
                await asyncio.sleep(self._pause_after(error))
                continue
            self._failures = 0
            await self._store(updates)
            if len(updates) < FULL_BATCH:
                self._heartbeat.caught_up()
            # The offset is dropped after an empty batch, because update ids may restart lower.
            self._offset = _offset_after(updates)

    async def _store(self, updates: list[Raw]) -> None:
        """Store the updates. Polling waits for this, so a slow write counts as an outage."""
        stalled = asyncio.get_running_loop().call_later(
            STORE_SECONDS, self._heartbeat.lost_hearing, self._clock.now()
        )
        try:
            await self._intake.store(updates)
        finally:
            stalled.cancel()

    async def _poll(self) -> list[Raw]:
        if not self._webhook_is_off:
            await self._bot.delete_webhook()
            self._webhook_is_off = True
        # After an outage, ask for an immediate answer, because game deadlines wait for it.
        wait = POLL_SECONDS if self._heartbeat.hearing.is_set() else 0
        arguments: dict[str, Any] = {"timeout": wait, "allowed_updates": ALLOWED_UPDATES}
        if self._offset is not None:
            arguments["offset"] = self._offset
        loop = asyncio.get_running_loop()
        began = loop.time()
        try:
            batch = await self._bot.do_api_request(
                "getUpdates", arguments, read_timeout=wait + SLACK_SECONDS
            )
        except InvalidToken:
            # A rejected token stops the bot, so confirm it with getMe first.
            await get_me(self._bot)
            raise NetworkError("getUpdates was refused, though the token is good") from None
        if not isinstance(batch, list):
            raise NetworkError("the answer to getUpdates is not a list")
        updates = [raw for raw in batch if is_an_update(raw)]
        if wait and _offset_after(updates) in (None, self._offset):
            await asyncio.sleep(began + SHORTEST_POLL_SECONDS - loop.time())
        self._established |= wait > 0 and not updates
        if self._conflict_free_since is None:
            self._conflict_free_since = loop.time()
        return updates

    def _pause_after(self, error: TelegramError) -> float:
        self._failures += 1
        if isinstance(error, Conflict):
            return self._pause_after_conflict(error)
        if self._failures == 1:
            log.warning("Cannot hear from Telegram (%s); the games' clocks are held.", error)
        if isinstance(error, RetryAfter):
            return retry_after_ms(error) / 1000
        return backoff(self._failures - 1, FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)

    def _pause_after_conflict(self, error: Conflict) -> float:
        """When two programs poll, a bot that has just started exits and an older one stays."""
        now, since = asyncio.get_running_loop().time(), self._conflict_free_since
        self._established |= since is not None and now - since > ESTABLISHED_SECONDS
        self._conflict_free_since = None
        # If the other program set a webhook, delete it again, or polling would never resume.
        self._webhook_is_off = "webhook" not in error.message.lower()
        if not self._established:
            self._conflicts += 1
            if self._conflicts >= CONFLICTS_BEFORE_EXIT:
                raise SecondPoller
            return 1.0
        if self._warned_at is None or now - self._warned_at > WARN_EVERY_SECONDS:
            self._warned_at = now
            log.warning(SECOND_POLLER)
        return 0.5


def _offset_after(updates: list[Raw]) -> int | None:
    return max((raw["update_id"] + 1 for raw in updates), default=None)
