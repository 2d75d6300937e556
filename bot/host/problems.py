"""What can stop the bot, each as one sentence that says what to do."""

from db.address import Address, SqliteAddress
from db.engine import explain


class Problem(Exception):
    """Printed without a traceback."""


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
POOLED_DATABASE = (
    "DATABASE_URL seems to name a transaction pooler, which cannot hold the leader's lock, "
    "so use your provider's direct or session address."
)


def unreachable_database(address: Address, error: BaseException) -> str:
    if isinstance(address, SqliteAddress):
        advice = "check that it is a database and that its folder can be written to"
    else:
        advice = "check DATABASE_URL and that the server is running"
    return f"Cannot use the database, {address} ({explain(error)}), so {advice}."


def unreachable_telegram(error: Exception) -> str:
    return (
        f"Cannot reach Telegram ({error}), so check the network, HTTPS_PROXY and TELEGRAM_API_URL."
    )


def file_in_use(address: Address) -> str:
    return (
        f"Another Cookieflip process is already using {address}, so stop it first, "
        "or move to Postgres, where a second process stands by."
    )
