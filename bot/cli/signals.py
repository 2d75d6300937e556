"""Stopping on SIGTERM or Ctrl-C."""

import asyncio
import logging
import os
import signal
import threading
from contextlib import suppress

from bot.host.app import App
from bot.host.problems import Problem

log = logging.getLogger(__name__)

EXIT_SECONDS = 8


def cancel_on_sigterm() -> None:
    """Makes SIGTERM act like Ctrl-C, so that the command deletes its temporary files."""
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows
            task.get_loop().add_signal_handler(signal.SIGTERM, task.cancel)


async def run_until_signalled(app: App) -> None:
    loop = asyncio.get_running_loop()

    def stop(*_: object) -> None:
        # Everything confirmed is committed, so a hung connection need not hold up the exit.
        last_resort = threading.Timer(EXIT_SECONDS, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()
        loop.call_soon_threadsafe(app.stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, stop)
    try:
        await app.run()
    except Problem:
        raise
    except Exception:
        # The log prints the traceback, because it leaves the token out.
        log.exception("The bot has crashed.")
        raise Problem("The bot crashed, and will pick up every game when started again.") from None
