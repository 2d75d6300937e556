"""Receiving by webhook. An update is acknowledged with a 200 only after it is stored."""

import asyncio
import hmac
import json
import logging

from aiohttp import web

from bot.chat.receiving.intake import Intake
from bot.chat.telegram.updates import is_an_update
from bot.service.records.inbox import DATABASE_ERRORS, explain

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
STORE_SECONDS = 10
LARGEST_BODY = 1024 * 1024
"""An update can be 512 KB, before its id and whatever a proxy adds."""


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
            # A hung request would delay this person's later updates, and Telegram will resend.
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
    # Accept any path, since a reverse proxy may or may not strip the public one.
    app.router.add_post("/{path:.*}", receive)
    return app
