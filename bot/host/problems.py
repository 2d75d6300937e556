"""What can stop the bot, each as one sentence that says what to do."""

import ssl

from telegram.error import RetryAfter

from bot.chat.telegram.errors import retry_after_ms
from db.address import Address, SqliteAddress
from db.engine import explain


class Problem(Exception):
    """A fault that only the host can mend. It is printed without a traceback."""


NO_TOKEN = (
    "No bot token is set, so get one from @BotFather and put it in TELEGRAM_BOT_TOKEN, "
    "or try `cookieflip playground`, which needs none."
)
MALFORMED_TOKEN = (
    "TELEGRAM_BOT_TOKEN does not look like a bot token, so copy the whole of it from @BotFather: "
    "digits, a colon, then letters."
)
REJECTED_TOKEN = (
    "Telegram rejected the token in TELEGRAM_BOT_TOKEN, so ask @BotFather for the current one "
    "with /token."
)
NEWER_DATABASE = (
    "The database was written by a newer version of Cookieflip, so upgrade this one, "
    "or restore a backup from before the upgrade."
)
FOREIGN_DATABASE = (
    "The database holds another program's tables or its alembic_version, so create a database "
    "for Cookieflip alone and name it in DATABASE_URL."
)
POOLED_DATABASE = (
    "The database is behind a transaction pooler, which cannot hold the leader's lock, "
    "so put your provider's direct or session address in DATABASE_URL."
)


def unreachable_database(address: Address, error: BaseException) -> str:
    if isinstance(address, SqliteAddress):
        advice = "check that it is a database and that its folder can be written to"
    elif isinstance(error, ssl.SSLCertVerificationError):
        advice = (
            "add sslrootcert=FILE to DATABASE_URL with your provider's certificate, or, to encrypt "
            "without checking the server, keep only sslmode=require and remove any channel_binding"
        )
    elif "rejected SSL upgrade" in explain(error):
        advice = (
            "turn TLS on at the server, or, to connect without it, replace the TLS options in "
            "DATABASE_URL (ssl..., tls, requiressl, channel_binding) with sslmode=disable"
        )
    else:
        advice = "check DATABASE_URL and that the server is running"
    return f"Cannot use the database, {address} ({explain(error)}), so {advice}."


def narrow_encoding(encoding: str) -> str:
    return (
        f"The database's encoding is {encoding}, which cannot hold every name, so create one with "
        "ENCODING 'UTF8' TEMPLATE template0, and restore a backup into it if you have games."
    )


def rejected_token(test_environment: bool) -> str:
    if not test_environment:
        return REJECTED_TOKEN
    return (
        "Telegram's test environment rejected the token in TELEGRAM_BOT_TOKEN, so get one from "
        "the @BotFather in that environment, or turn TELEGRAM_TEST_ENVIRONMENT off."
    )


def unreachable_telegram(error: Exception) -> str:
    if isinstance(error, RetryAfter):
        return f"Telegram has asked this bot to wait for {retry_after_ms(error) // 1000} s."
    return (
        f"Cannot reach Telegram ({error}), so check the network, HTTPS_PROXY and TELEGRAM_API_URL."
    )


def file_in_use(address: Address) -> str:
    return (
        f"Another Cookieflip process is already using {address}, so stop it first, "
        "or move to Postgres, where a second process stands by."
    )


def no_games(address: Address) -> str:
    return f"No game has been played in {address} yet."
