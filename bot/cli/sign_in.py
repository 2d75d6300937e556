"""Asking Telegram once who we are, for a command that does not run the bot."""

from telegram.error import InvalidToken, TelegramError

from bot.chat.telegram.identity import Me, get_me
from bot.chat.telegram.transport import OnDate, make_bot
from bot.host import problems
from bot.host.problems import Problem
from bot.host.settings import Config


async def sign_in(config: Config, on_date: OnDate | None = None) -> Me:
    bot = make_bot(config.token, config.api_url, config.test_environment, on_date)
    try:
        return await get_me(bot)
    except InvalidToken:
        raise Problem(problems.rejected_token(config.test_environment)) from None
    except TelegramError as error:
        raise Problem(problems.unreachable_telegram(error)) from None
    finally:
        await bot.request.shutdown()
