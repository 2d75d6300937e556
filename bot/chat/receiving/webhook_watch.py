"""Setting the webhook, and asking Telegram whether it can reach us."""

import asyncio
import logging
from dataclasses import dataclass

from telegram import Bot
from telegram.error import (
    BadRequest,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)

from bot.backoff import backoff
from bot.chat.telegram.errors import retry_after_ms
from bot.chat.telegram.fields import Malformed, optional
from bot.chat.telegram.updates import ALLOWED_UPDATES
from bot.service.runtime.heartbeat import Heartbeat

log = logging.getLogger(__name__)

WATCH_SECONDS, RETRY_SECONDS = 5.0, 1.0
AFTER_REFUSALS_SECONDS = 60.0
"""The longest pause when Telegram refuses the webhook, which the host must usually fix."""
CHECK_SECONDS = 10


@dataclass(frozen=True, slots=True)
class WebhookState:
    url: str | None
    pending: int | None
    last_error_date: int | None
    last_error_message: str | None


async def webhook_state(bot: Bot) -> WebhookState:
    info = await bot.do_api_request("getWebhookInfo", read_timeout=CHECK_SECONDS)
    try:
        return WebhookState(
            optional(info, "url", str),
            optional(info, "pending_update_count", int),
            optional(info, "last_error_date", int),
            optional(info, "last_error_message", str),
        )
    except Malformed as error:
        raise NetworkError(f"the answer to getWebhookInfo cannot be read: {error}") from None


async def keep_webhook(bot: Bot, url: str, secret: str, heartbeat: Heartbeat) -> None:
    """Set the webhook and keep checking it. Game clocks stop while Telegram cannot reach us."""
    is_set, last_error, last_trouble = False, None, None
    failures = 0
    while True:
        trouble, pause = None, WATCH_SECONDS
        try:
            if just_set := not is_set:
                is_set = await bot.set_webhook(
                    url, allowed_updates=ALLOWED_UPDATES, secret_token=secret
                )
            info = await webhook_state(bot)
        except InvalidToken:
            raise
        except RetryAfter as flood:
            pause = retry_after_ms(flood) / 1000
        except TelegramError as error:
            trouble = f"Cannot set or check the webhook ({error})"
            longest = AFTER_REFUSALS_SECONDS if isinstance(error, BadRequest) else WATCH_SECONDS
            pause = backoff(failures, RETRY_SECONDS, longest)
            heartbeat.lost_hearing(ago=CHECK_SECONDS * 1000 if isinstance(error, TimedOut) else 0)
        else:
            if info.url != url:
                is_set, pause = False, backoff(failures, RETRY_SECONDS, WATCH_SECONDS)
                trouble = "Another program has taken this bot's webhook away"
                heartbeat.lost_hearing()
            elif just_set or not info.pending:
                # An error from before the webhook was set is from our own downtime.
                await heartbeat.heard()
                if not info.pending:
                    heartbeat.caught_up()
            elif info.last_error_date not in (None, last_error):
                trouble = f"Telegram cannot reach the webhook ({info.last_error_message})"
                pause = RETRY_SECONDS
                heartbeat.lost_hearing()
            last_error = info.last_error_date
        failures = 0 if trouble is None else failures + 1
        if trouble not in (None, last_trouble):
            log.warning("%s; the games' clocks are held.", trouble)
        last_trouble = None if heartbeat.hearing.is_set() else trouble or last_trouble
        await asyncio.sleep(pause)
