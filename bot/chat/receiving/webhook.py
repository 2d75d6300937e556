"""Receiving by webhook. The 200 that acknowledges an update follows its commit."""

import asyncio
import hmac
import json
import logging

from aiohttp import web
from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.chat.receiving.intake import Intake
from bot.chat.receiving.updates import ALLOWED_UPDATES, is_an_update
from bot.service.heartbeat import Heartbeat
from db.engine import DATABASE_ERRORS, explain

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
WATCH_SECONDS = 5
LARGEST_BODY = 256 * 1024


async def keep_webhook(bot: Bot, url: str, secret: str, heartbeat: Heartbeat) -> None:
    """Set the webhook, then watch it: while Telegram cannot reach us, clocks are held."""
    is_set, last_error = False, None
    while True:
        try:
            if not is_set:
                is_set = await bot.set_webhook(
                    url, allowed_updates=ALLOWED_UPDATES, secret_token=secret
                )
                await heartbeat.heard()
            info = await bot.get_webhook_info()
        except InvalidToken:
            raise
        except TelegramError as error:
            log.warning("Cannot set or check the webhook (%s); trying again.", error)
        else:
            if not info.pending_update_count:
                await heartbeat.heard()
            elif info.last_error_date not in (None, last_error):
                log.warning("Telegram cannot reach the webhook (%s).", info.last_error_message)
                heartbeat.lost_hearing()
            last_error = info.last_error_date
        await asyncio.sleep(WATCH_SECONDS if is_set else 1)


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
