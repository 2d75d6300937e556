"""`cookieflip playground`: the real bot against the stand-in Telegram, on one shared clock."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.wording import language_names
from bot.cli.signals import run_until_signalled
from bot.host.app import App
from bot.host.logs import set_up_logging
from bot.host.problems import Problem
from bot.host.settings import Config
from bot.playground import Telegram, add_page
from bot.service.clock import Clock
from db.address import SqliteAddress

DEFAULT_PORT = 8765
SETTLE_SECONDS = 30


async def playground(port: int | None) -> int:
    clock = Clock()
    telegram = Telegram(now=lambda: clock.now() / 1000)

    async def skip(seconds: float) -> None:
        with suppress(TimeoutError):
            await fast_forward(app, telegram, round(seconds * 1000))

    add_page(telegram, skip, language_names())
    await _listen(telegram, port)
    set_up_logging("WARNING", telegram.token)
    try:
        with TemporaryDirectory(prefix="cookieflip-playground-") as folder:
            database = SqliteAddress(Path(folder) / "playground.db")
            app = App(Config(telegram.token, telegram.url, database), clock)
            print(f"The playground is at {telegram.url}/ (Ctrl-C stops it).", flush=True)
            await run_until_signalled(app)
    finally:
        await telegram.stop()
    return 0


async def fast_forward(app: App, telegram: Telegram, ms: int) -> None:
    await skip_by_alarms(app.clock, ms, lambda: settle(app, telegram))


async def skip_by_alarms(clock: Clock, ms: int, catch_up: Callable[[], Awaitable[None]]) -> None:
    """Stop at every alarm on the way, so that a reminder is sent before its deadline passes."""
    target = clock.now() + ms
    await catch_up()
    while (now := clock.now()) < target:
        clock.skip(max(1, min(target, clock.next_alarm() or target) - now))
        await catch_up()


async def settle(app: App, telegram: Telegram) -> None:
    """Wait until the bot has done all that it can without time passing."""
    async with asyncio.timeout(SETTLE_SECONDS):
        while telegram.pending_updates or not app.idle:  # noqa: ASYNC110 (it spans two programs)
            await asyncio.sleep(0.001)


async def _listen(telegram: Telegram, port: int | None) -> None:
    try:
        await telegram.start(DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise Problem(
                f"Cannot use port {port} ({error.strerror}), so choose another."
            ) from None
        await telegram.start(0)
