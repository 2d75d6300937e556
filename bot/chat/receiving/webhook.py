"""Receiving by webhook. The 200 that acknowledges an update follows its commit."""

import asyncio
import hmac
import json
import logging

from aiohttp import web
from telegram import Bot
from telegram.error import InvalidToken, RetryAfter, TelegramError, TimedOut

from bot.chat.delivery.verdicts import retry_after_ms
from bot.chat.receiving.intake import Intake
from bot.chat.receiving.updates import ALLOWED_UPDATES, is_an_update
from bot.service.heartbeat import Heartbeat
from db.engine import DATABASE_ERRORS, explain

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
WATCH_SECONDS, RETRY_SECONDS = 5.0, 1.0
CHECK_SECONDS = STORE_SECONDS = 10
LARGEST_BODY = 256 * 1024


async def keep_webhook(bot: Bot, url: str, secret: str, heartbeat: Heartbeat) -> None:
    """Set the webhook, then watch it: while Telegram cannot reach us, clocks are held."""
    is_set, last_error, last_trouble = False, None, None
    while True:
        trouble, pause = None, WATCH_SECONDS
        try:
            if just_set := not is_set:
                is_set = await bot.set_webhook(
                    url, allowed_updates=ALLOWED_UPDATES, secret_token=secret
                )
            info = await bot.get_webhook_info(read_timeout=CHECK_SECONDS)
        except InvalidToken:
            raise
        except RetryAfter as flood:
            pause = retry_after_ms(flood) / 1000
        except TelegramError as error:
            trouble = f"Cannot set or check the webhook ({error})"
            pause = RETRY_SECONDS
            heartbeat.lost_hearing(ago=CHECK_SECONDS * 1000 if isinstance(error, TimedOut) else 0)
        else:
            if info.url != url:
                is_set, pause = False, RETRY_SECONDS
                trouble = "Another program has taken this bot's webhook away"
                heartbeat.lost_hearing()
            elif just_set or not info.pending_update_count:
                # An error from before the webhook was set is from our own downtime.
                await heartbeat.heard()
            elif info.last_error_date not in (None, last_error):
                trouble = f"Telegram cannot reach the webhook ({info.last_error_message})"
                pause = RETRY_SECONDS
                heartbeat.lost_hearing()
            last_error = info.last_error_date
        if trouble not in (None, last_trouble):
            log.warning("%s; the games' clocks are held.", trouble)
        last_trouble = None if heartbeat.hearing.is_set() else trouble or last_trouble
        await asyncio.sleep(pause)


def webhook_app(intake: Intake, secret: str) -> web.Application:
    async def receive(request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, secret.encode()):
            return web.Response(status=403, text="The secret token is missing or wrong.")
        try:
            raw = json.loads(await request.read())
        except (ValueError, RecursionError):
            return web.Response(status=400, text="The body is not JSON.")
        if not is_an_update(raw):
            return web.Response(status=400, text="The body is not an update: it has no update_id.")
        try:
            # A hung request would hold up this person's later updates. Telegram repeats it.
            async with asyncio.timeout(STORE_SECONDS):
                await intake.store([raw])
        except RecursionError:
            return web.Response(status=400, text="The body is nested too deeply.")
        except DATABASE_ERRORS as error:
            log.warning(
                "An update could not be stored (%s); Telegram will repeat it.", explain(error)
            )
            return web.Response(status=503, text="The database is away.")
        return web.Response()

    app = web.Application(client_max_size=LARGEST_BODY)
    # Any path, since a reverse proxy may or may not strip the public one.
    app.router.add_post("/{path:.*}", receive)
    return app
