"""`cookieflip doctor`. It only looks, so it is safe beside a running bot."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from telegram import WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.chat.telegram.transport import make_bot
from bot.host import problems, storage
from bot.host.problems import Problem
from bot.host.settings import Config, Settings, config_from
from db import inbox
from db.address import PostgresAddress
from migrations.runner import Schema


@dataclass(frozen=True)
class Finding:
    subject: str
    ok: bool
    text: str


async def doctor(settings: Settings) -> int:
    findings = [finding async for finding in _telegram(settings)]
    findings += [finding async for finding in _database(settings)]
    for finding in findings:
        print(f"{'ok  ' if finding.ok else 'FAIL'} {finding.subject:<10} {finding.text}")
    return 0 if all(finding.ok for finding in findings) else 1


async def _telegram(settings: Settings) -> AsyncIterator[Finding]:
    subject = "token"
    try:
        settings.token()
        subject = "settings"
        config = config_from(settings)
    except Problem as problem:
        yield Finding(subject, False, str(problem))
        return
    bot = make_bot(config.token, config.api_url)
    try:
        await bot.initialize()
        yield Finding("token", True, f"It is the token of @{bot.username}.")
        if bot.bot.can_join_groups is False:
            advice = "The bot cannot join groups, so allow that with /setjoingroups at @BotFather."
            yield Finding("groups", False, advice)
        yield _webhook(config, await bot.get_webhook_info())
    except InvalidToken:
        yield Finding("token", False, problems.REJECTED_TOKEN)
    except TelegramError as error:
        yield Finding("telegram", False, problems.unreachable_telegram(error))
    finally:
        await bot.request.shutdown()


def _webhook(config: Config, info: WebhookInfo) -> Finding:
    if config.webhook is None and not info.url:
        return Finding("webhook", True, "None is set, which is right for polling.")
    if config.webhook is None:
        advice = (
            "Telegram sends updates to a webhook, so stop the program behind it and run the bot, "
            "which removes it, or set COOKIEFLIP_WEBHOOK_URL to keep it."
        )
    elif info.url != config.webhook.url:
        advice = "Telegram does not have COOKIEFLIP_WEBHOOK_URL yet, so start the bot to set it."
    elif info.pending_update_count and info.last_error_message:
        advice = (
            f"Telegram cannot deliver to it ({info.last_error_message}), so check that the bot is "
            "running and that your HTTPS proxy forwards to COOKIEFLIP_WEBHOOK_LISTEN."
        )
    else:
        return Finding("webhook", True, "Telegram has it, and reports no trouble.")
    return Finding("webhook", False, advice)


async def _database(settings: Settings) -> AsyncIterator[Finding]:
    try:
        address = settings.database()
        if isinstance(address, PostgresAddress) and address.pooled:
            yield Finding("pooler", False, problems.POOLED_DATABASE)
        async with storage.as_it_is(address) as (engine, schema):
            yield Finding("database", True, f"It is {address}.")
            if schema is Schema.NEWER:
                yield Finding("migrations", False, problems.NEWER_DATABASE)
            elif schema is not Schema.CURRENT:
                yield Finding(
                    "migrations", True, "Some are to come; `cookieflip run` applies them."
                )
            else:
                yield Finding("migrations", True, "All are applied.")
                async with engine.connect() as connection:
                    if aside := await inbox.count_set_aside(connection):
                        text = f"{aside} were set aside in the last two days; the log says why."
                        yield Finding("updates", True, text)
    except Problem as problem:
        yield Finding("database", False, str(problem))
