"""`cookieflip doctor`. It only looks, so it is safe beside a running bot."""

from collections.abc import AsyncIterator, Iterator

from telegram.error import InvalidToken, TelegramError

from bot.art import glyphs
from bot.chat.receiving.webhook_watch import WebhookState, webhook_state
from bot.chat.telegram.identity import get_me
from bot.chat.telegram.transport import make_bot
from bot.cli.findings import Finding
from bot.host import problems, storage
from bot.host.problems import Problem
from bot.host.settings import Config, Settings, config_from
from bot.service.runtime import handover
from db import aside, inbox, memory
from db.address import PostgresAddress
from db.engine import narrow_encoding
from migrations.runner import Schema

ANOTHER_BOT = (
    "Another bot last used this database. This one will post its games again, "
    "and end those in groups that it is not in."
)
NO_SHAPING = (
    "Words in Arabic, Persian, Hebrew and Hindi appear only in captions; pictures use English. "
    "To draw them, install FriBiDi: `apt install libfribidi0`, or `brew install fribidi`."
)


async def doctor(settings: Settings) -> int:
    findings: list[Finding] = []
    bot_key = await _telegram(settings, findings)
    findings += [finding async for finding in _database(settings, bot_key)]
    if not glyphs.can_shape():
        findings.append(Finding("pictures", True, NO_SHAPING))
    for finding in findings:
        print(finding.line())
    return 0 if all(finding.ok for finding in findings) else 1


async def _telegram(settings: Settings, findings: list[Finding]) -> str | None:
    """Adds to the findings, and returns which bot it is, if Telegram says."""
    subject, bot_key = "token", None
    try:
        settings.token()
        subject = "settings"
        config = config_from(settings)
    except Problem as problem:
        findings.append(Finding(subject, False, str(problem)))
        return None
    bot = make_bot(config.token, config.api_url, config.test_environment)
    try:
        me = await get_me(bot)
        bot_key = config.bot_key(me.id)
        where = ", in the test environment" if config.test_environment else ""
        findings.append(Finding("token", True, f"It is the token of @{me.username}{where}."))
        if not me.can_join_groups:
            advice = "The bot cannot join groups, so allow that with /setjoingroups at @BotFather."
            findings.append(Finding("groups", False, advice))
        findings.append(_webhook(config, await webhook_state(bot)))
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


async def _database(settings: Settings, bot_key: str | None) -> AsyncIterator[Finding]:
    try:
        address = settings.database()
        if isinstance(address, PostgresAddress) and address.pooled:
            yield Finding("pooler", False, problems.POOLED_DATABASE)
        async with storage.as_it_is(address) as (engine, schema):
            yield Finding("database", True, f"It is {address}.")
            if encoding := await narrow_encoding(engine):
                yield Finding("encoding", False, problems.narrow_encoding(encoding))
            if schema is Schema.NEWER:
                yield Finding("migrations", False, problems.NEWER_DATABASE)
            elif schema is not Schema.CURRENT:
                yield Finding(
                    "migrations", True, "Some are to come; `cookieflip run` applies them."
                )
            else:
                yield Finding("migrations", True, "All are applied.")
                async with engine.connect() as connection:
                    if bot_key and await memory.read(connection, handover.BOT) not in ("", bot_key):
                        yield Finding("bot", True, ANOTHER_BOT)
                    if count := await inbox.count_set_aside(connection):
                        text = f"{count} were set aside in the last two days; the log says why."
                        yield Finding("updates", True, text)
            if schema in (Schema.BEHIND, Schema.CURRENT):
                async with engine.connect() as connection:
                    phases = await aside.phases(connection)
                for finding in _set_aside(phases):
                    yield finding
    except Problem as problem:
        yield Finding("database", False, str(problem))


def _set_aside(phases: dict[str, str]) -> Iterator[Finding]:
    if broken := [game_id for game_id, phase in phases.items() if phase == aside.SET_ASIDE]:
        advice = "The log says why. Mend that and run `cookieflip retry`, or `cookieflip discard`."
        yield Finding("games", False, f"{len(broken)} set aside: {' '.join(broken)}. {advice}")
    if asked := [game_id for game_id, phase in phases.items() if phase == aside.TO_RETRY]:
        when = "once the bot is running and their chats are free"
        yield Finding(
            "games", True, f"{len(asked)} will be brought back {when}: {' '.join(asked)}."
        )
