"""From parsed arguments to the command that does the work."""

import logging
import sys
from argparse import Namespace

from bot.art import glyphs
from bot.cli.backup import backup
from bot.cli.block import block, unblock
from bot.cli.broken_games import discard, retry
from bot.cli.copy_db import copy_db
from bot.cli.doctor import NO_FRIBIDI, doctor
from bot.cli.export import export
from bot.cli.fix_clock import fix_clock
from bot.cli.restore import restore
from bot.cli.signals import cancel_on_sigterm, run_until_signalled
from bot.cli.stats import stats
from bot.cli.switch_bot import switch_bot
from bot.cli.trial import try_chat
from bot.host.app import App
from bot.host.logs import set_up_logging
from bot.host.memory import manage_memory
from bot.host.settings import config_from, read_settings
from bot.service.clock import Clock

log = logging.getLogger(__name__)


async def perform(arguments: Namespace) -> int:
    """Returns the exit status."""
    if arguments.command == "playground":
        # It reads no settings, so it cannot touch the operator's database or token.
        return await _playground(arguments.port)
    settings = read_settings()
    set_up_logging(settings.cookieflip_log_level, settings.telegram_bot_token.get_secret_value())
    match arguments.command:
        case "run" if arguments.or_playground and not settings.has_token:
            print("TELEGRAM_BOT_TOKEN is not set, so this is the playground.", file=sys.stderr)
            return await _playground(None)
        case "run":
            config = config_from(settings)
            if not glyphs.can_shape():
                log.info(NO_FRIBIDI)
            manage_memory()
            await run_until_signalled(App(config))
        case "export":
            await export(settings.database(), arguments.all)
        case "backup":
            cancel_on_sigterm()
            await backup(settings.database(), arguments.file)
        case "restore":
            cancel_on_sigterm()
            await restore(settings.database(), arguments.file, arguments.replace)
        case "copy-db":
            await copy_db(settings, arguments.source, arguments.target)
        case "retry":
            return await retry(settings.database(), arguments.games)
        case "discard":
            await discard(settings.database(), arguments.games)
        case "block":
            await block(settings.database(), arguments.id)
        case "unblock":
            await unblock(settings.database(), arguments.id)
        case "switch-bot":
            await switch_bot(config_from(settings))
        case "fix-clock":
            await fix_clock(config_from(settings), Clock())
        case "stats":
            await stats(settings.database(), arguments.json)
        case "doctor" if arguments.chat is not None:
            return await try_chat(config_from(settings), arguments.chat)
        case _:
            return await doctor(settings)
    return 0


async def _playground(port: int | None) -> int:
    # Imported late, so that a real bot does not hold the stand-in Telegram in memory.
    from bot.cli.playground import playground

    return await playground(port)
