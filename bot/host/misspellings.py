"""Refusing a variable that is meant for us but is not a setting.

Ignoring one could start the bot on an empty database, or open it to every chat. Other programs
share the environment, so a name without our prefix needs more evidence: it resembles a setting that
is not set, and its value would suit that setting.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches

from bot.host.problems import Problem

_PREFIX = "COOKIEFLIP"
_SIMILARITY = 0.85
"""Enough for two slips in DATABASE_URL, but not for TELEGRAM_API_ID beside TELEGRAM_API_URL."""

# The tests read the first two. Kubernetes sets the others for a service named after the bot.
_NOT_SETTINGS = re.compile(
    r"COOKIEFLIP_(NO_SKIPS|BOT_API_SPEC)=|\w+_SERVICE_(HOST|PORT)|\w+_PORT(_[0-9]+_|=(tcp|udp)://)"
)


@dataclass(frozen=True)
class _Lookalikes:
    other_names: str
    """What people call the setting, with spaces between the names."""
    value_pattern: str
    default: str | None
    """The value that keeps things as they are, for a host whose variable is another program's."""


def refuse_misspelt_names(
    given: Mapping[str, str], settings: Collection[str], default_database_url: str
) -> None:
    unset = {
        setting: lookalikes
        for setting, lookalikes in _lookalikes(default_database_url).items()
        if setting not in given
    }
    for name, value in sorted(given.items()):
        if name.removesuffix("_FILE") in settings or _NOT_SETTINGS.match(f"{name}={value}"):
            continue
        for setting, lookalikes in unset.items():
            if _is_meant_as(name, value, setting, lookalikes):
                raise Problem(_rename_or_keep_default(name, setting, lookalikes.default))
        if _has_our_prefix(name):
            raise Problem(_rename_or_remove(name, settings))


def _lookalikes(default_database_url: str) -> dict[str, _Lookalikes]:
    return {
        "DATABASE_URL": _Lookalikes(
            "DATABASE DATABASE_DSN DATABASE_ADDRESS DB DB_URL DB_URI DB_DSN PG_URL POSTGRES_URL "
            "POSTGRES_DSN POSTGRESQL_URL SQLITE_URL",
            r"(psql\W+|jdbc:)?(postgres|sqlite)\S*://.*|.*\b(host|dbname)=.*",
            default_database_url,
        ),
        "COOKIEFLIP_ALLOWED_CHATS": _Lookalikes(
            "ALLOWED_CHATS ALLOWED_CHAT_IDS ALLOWED_GROUPS ALLOWED_GROUP_IDS ALLOWLIST WHITELIST "
            "CHAT_ALLOWLIST CHAT_WHITELIST TELEGRAM_ALLOWED_CHATS TELEGRAM_ALLOWED_CHAT_IDS "
            "TELEGRAM_ALLOWED_GROUPS",
            r"[-0-9,;\[\] ]+|@.*|.*-[0-9]{6}.*",
            "all",
        ),
        "COOKIEFLIP_MAX_LIVE_GAMES": _Lookalikes("MAX_LIVE_GAMES", r"[0-9]+", None),
        "TELEGRAM_BOT_TOKEN": _Lookalikes("", r"[0-9]+:\S+", None),
        "TELEGRAM_API_URL": _Lookalikes("", r"https?://.*", "https://api.telegram.org"),
        "TELEGRAM_TEST_ENVIRONMENT": _Lookalikes("", r"\w+", "off"),
    }


def _is_meant_as(name: str, value: str, setting: str, lookalikes: _Lookalikes) -> bool:
    stem = name.replace("-", "_").removesuffix("_FILE").removeprefix(f"{_PREFIX}_")
    if name.endswith("_FILE"):
        # A path is no evidence, so a name as general as DB_FILE is left alone.
        plausible = "_" in stem
    else:
        plausible = bool(re.fullmatch(lookalikes.value_pattern, value, re.IGNORECASE))
    names = [setting, *lookalikes.other_names.split()]
    return plausible and any(_resembles(stem, known) for known in names)


def _resembles(name: str, known: str) -> bool:
    if name.replace("_", "") == known.replace("_", ""):
        return True
    # A word more or less, as in MY_DATABASE_URL, is a choice and not a slip.
    return name.count("_") == known.count("_") and _is_similar(name, known)


def _has_our_prefix(name: str) -> bool:
    first_word, separator, _ = name.replace("COOKIE_FLIP", _PREFIX).replace("-", "_").partition("_")
    return bool(separator) and _is_similar(first_word, _PREFIX)


def _is_similar(one: str, other: str) -> bool:
    return SequenceMatcher(None, one, other).ratio() >= _SIMILARITY


def _rename_or_keep_default(name: str, setting: str, default: str | None) -> str:
    meant = f"{setting}_FILE" if name.endswith("_FILE") else setting
    advice = f"{name} is not a setting, so rename it to {meant}"
    if _has_our_prefix(name):
        return f"{advice}, or remove it."
    if default is None:
        return f"{advice}, or if it is another program's, set {setting} too."
    return f"{advice}, or to go on without it, set {setting}={default}."


def _rename_or_remove(name: str, settings: Collection[str]) -> str:
    # The shared prefix would make every setting look close.
    by_suffix = {setting.removeprefix(f"{_PREFIX}_"): setting for setting in settings}
    if close := get_close_matches(name.partition("_")[2], by_suffix, n=1, cutoff=0.5):
        return f"{name} is not a setting, so remove it, or rename it to {by_suffix[close[0]]}."
    return f"{name} is not a setting, so remove it, or find the right name in docs/hosting.md."
