"""Serving HTTP on one address."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.host.problems import Problem
from bot.host.settings import Listen

log = logging.getLogger(__name__)


@asynccontextmanager
async def listening(
    app: web.Application, address: Listen, setting: str, optional: bool = False
) -> AsyncIterator[None]:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, *address).start()
        except OSError as error:
            advice = (
                f"Cannot listen on {address[0]}:{address[1]} ({error.strerror}), "
                f"so give COOKIEFLIP_{setting}_LISTEN another address."
            )
            if not optional:
                raise Problem(advice) from None
            log.warning("%s", advice)
        yield
    finally:
        await runner.cleanup()
