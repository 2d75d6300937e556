"""From parsed arguments to the command that does the work."""

import gc
import sys
from argparse import Namespace

from bot.cli.aside import discard, retry
from bot.cli.copy_db import copy_db
from bot.cli.doctor import doctor
from bot.cli.export import export
from bot.cli.playground import playground
from bot.cli.signals import run_until_signalled
from bot.cli.stats import stats
from bot.cli.trial import try_chat
from bot.host.app import App
from bot.host.logs import set_up_logging
from bot.host.settings import config_from, read_settings


async def perform(arguments: Namespace) -> int:
    """Returns the exit status."""
    if arguments.command == "playground":
        # It reads no settings, so it cannot touch the operator's database or token.
        return await playground(arguments.port)
    settings = read_settings()
    set_up_logging(settings.cookieflip_log_level, settings.telegram_bot_token.get_secret_value())
    match arguments.command:
        case "run" if arguments.or_playground and not settings.has_token:
            print("TELEGRAM_BOT_TOKEN is not set, so this is the playground.", file=sys.stderr)
            return await playground(None)
        case "run":
            _ease_the_collector()
            await run_until_signalled(App(config_from(settings)))
        case "export":
            await export(settings.database(), arguments.all)
        case "copy-db":
            await copy_db(settings, arguments.source, arguments.target)
        case "retry":
            return await retry(settings.database(), arguments.games)
        case "discard":
            await discard(settings.database(), arguments.games)
        case "stats":
            await stats(settings.database(), arguments.json)
        case "doctor" if arguments.chat is not None:
            return await try_chat(config_from(settings), arguments.chat)
        case _:
            return await doctor(settings)
    return 0


def _ease_the_collector() -> None:
    """By default it takes a fifth of a burst, going over imports and short-lived updates."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
