"""`cookieflip doctor --chat`: every kind of call that a game relies on, tried in one chat.

It takes no updates and opens no database, so a running bot goes on as it was.
"""

import asyncio
import signal
from contextlib import suppress
from importlib.metadata import version

from telegram.error import InvalidToken, TelegramError

from bot.chat.telegram.identity import get_me
from bot.chat.telegram.transport import make_bot
from bot.cli.findings import Finding
from bot.cli.trial.checks import CHECKS, Checks
from bot.cli.trial.visit import Failed, Skipped, Visit
from bot.host import problems
from bot.host.problems import Problem
from bot.host.settings import Config

INTERRUPTED = 130
NOT_TRIED = "Not tried: taps, and the errors for a block, a removal, lost rights or an upgrade."


async def try_chat(config: Config, chat_id: int) -> int:
    """Returns the exit status."""
    bot = make_bot(config.token, config.api_url, config.test_environment)
    try:
        try:
            me = await get_me(bot)
        except InvalidToken:
            raise Problem(problems.rejected_token(config.test_environment)) from None
        except TelegramError as error:
            raise Problem(problems.unreachable_telegram(error)) from None
        where = ", in Telegram's test environment" if config.test_environment else ""
        print(f"Cookieflip {version('cookieflip')}{where}", flush=True)
        return await _try_everything(Visit(bot, me, chat_id, config.pacing))
    finally:
        await bot.request.shutdown()


async def _try_everything(visit: Visit) -> int:
    checks, status, task = Checks(visit), 0, asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    try:
        for subject, check in CHECKS.items():
            try:
                finding = Finding(subject, True, await check(checks))
            except Skipped as reason:
                finding = Finding(subject, None, str(reason))
            except (Failed, TelegramError, ValueError) as error:
                finding, status = Finding(subject, False, visit.explain(error)), 1
            print(finding.line(width=16), flush=True)
    except asyncio.CancelledError:
        task.uncancel()
        status = INTERRUPTED
    finally:
        cleaning = asyncio.create_task(visit.clean_up())
        # Only a second Ctrl-C stops it.
        while not cleaning.done():
            with suppress(asyncio.CancelledError):
                await asyncio.shield(cleaning)
    left = cleaning.result()
    text = f"Delete by hand what is left in the chat: up to {left} of the bot's messages."
    print(Finding("clean-up", not left, text if left else "Nothing is left.").line(width=16))
    print(NOT_TRIED)
    return status or int(left > 0)
