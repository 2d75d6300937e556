"""Doctor's checks of the token, the webhook and the clock."""

from telegram.error import InvalidToken, TelegramError

from bot.chat.receiving.webhook_watch import WebhookState, webhook_state
from bot.chat.telegram.identity import get_me
from bot.chat.telegram.transport import make_bot
from bot.cli.findings import Finding
from bot.host import problems, start_checks
from bot.host.problems import Problem
from bot.host.settings import Config, Settings, config_from
from bot.service.clock import Clock


async def check_telegram(settings: Settings, clock: Clock, findings: list[Finding]) -> str | None:
    """Adds to the findings. Returns the key of the token's bot, or None if that is not known."""
    subject, bot_key = "token", None
    try:
        settings.token()
        subject = "settings"
        config = config_from(settings)
    except Problem as problem:
        findings.append(Finding(subject, False, str(problem)))
        return None
    on_date = clock.compare_with if config.check_clock else None
    bot = make_bot(config.token, config.api_url, config.test_environment, on_date)
    try:
        me = await get_me(bot)
        bot_key = config.bot_key(me.id)
        where = ", in the test environment" if config.test_environment else ""
        findings.append(Finding("token", True, f"It is the token of @{me.username}{where}."))
        if not me.can_join_groups:
            advice = "The bot cannot join groups, so allow that with /setjoingroups at @BotFather."
            findings.append(Finding("groups", False, advice))
        findings.append(_webhook(config, await webhook_state(bot)))
        start_checks.check_system_clock(clock)
    except Problem as problem:
        findings.append(Finding("clock", False, str(problem)))
    except InvalidToken:
        findings.append(Finding("token", False, problems.rejected_token(config.test_environment)))
    except TelegramError as error:
        findings.append(Finding("telegram", False, problems.unreachable_telegram(error)))
    finally:
        await bot.request.shutdown()
    return bot_key


def _webhook(config: Config, info: WebhookState) -> Finding:
    if config.webhook is None and not info.url:
        return Finding("webhook", True, "None is set, which is right for polling.")
    if config.webhook is None:
        advice = (
            "Telegram sends updates to a webhook, so stop the program behind it and run the bot, "
            "which removes it, or set COOKIEFLIP_WEBHOOK_URL to keep it."
        )
    elif info.url != config.webhook.url:
        advice = "Telegram does not have COOKIEFLIP_WEBHOOK_URL yet, so start the bot to set it."
    elif info.pending and info.last_error_message:
        advice = (
            f"Telegram cannot deliver to it ({info.last_error_message}), so check that the bot is "
            "running and that your HTTPS proxy forwards to COOKIEFLIP_WEBHOOK_LISTEN."
        )
    else:
        return Finding("webhook", True, "Telegram has it, and reports no trouble.")
    return Finding("webhook", False, advice)
