"""Long polling. Asking for the next batch acknowledges the last, so it follows the commit."""

import asyncio
import logging
from typing import Any

from telegram import Bot
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError, TimedOut

from bot.chat.delivery.verdicts import retry_after_ms
from bot.chat.receiving.intake import Intake
from bot.chat.receiving.updates import ALLOWED_UPDATES, Raw, is_an_update
from bot.service.clock import Clock
from bot.service.heartbeat import Heartbeat

log = logging.getLogger(__name__)

POLL_SECONDS = 5
"""Short, because a connection that dies silently is not noticed until the poll is overdue."""
SLACK_SECONDS = 4
LONGEST_PAUSE_SECONDS = 5.0
CONFLICTS_BEFORE_YIELDING = 3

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
            await self._intake.store(updates)
            # An offset is sent only until it has done its work, as ids may start lower again.
            self._offset = max((raw["update_id"] + 1 for raw in updates), default=None)

    async def _poll(self) -> list[Raw]:
        if not self._webhook_is_off:
            await self._bot.delete_webhook()
            self._webhook_is_off = True
        # After a silence, ask for an answer at once: no deadline fires until we have one.
        wait = POLL_SECONDS if self._heartbeat.hearing.is_set() else 0
        arguments: dict[str, Any] = {"timeout": wait, "allowed_updates": ALLOWED_UPDATES}
        if self._offset is not None:
            arguments["offset"] = self._offset
        updates = await self._bot.do_api_request(
            "getUpdates", arguments, read_timeout=wait + SLACK_SECONDS
        )
        self._established |= wait > 0 and not updates
        return [raw for raw in updates if is_an_update(raw)]

    def _pause_after(self, error: TelegramError) -> float:
        self._failures += 1
        if isinstance(error, Conflict):
            # The newcomer gives way. A bot that has been running outlasts a stray poller.
            self._conflicts += 1
            if not self._established and self._conflicts >= CONFLICTS_BEFORE_YIELDING:
                raise SecondPoller
            if self._established and self._failures == 1:
                log.warning(SECOND_POLLER)
            return 0.5 if self._established else 1.0
        if self._failures == 1:
            log.warning("Cannot hear from Telegram (%s); the games' clocks are held.", error)
        if isinstance(error, RetryAfter):
            return retry_after_ms(error) / 1000
        return min(LONGEST_PAUSE_SECONDS, 0.05 * 2.0 ** min(self._failures, 10))
