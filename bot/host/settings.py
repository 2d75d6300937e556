"""Reading the environment and `.env`."""

import difflib
import hashlib
import logging
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.chat.telegram.network import proxy_for
from bot.host import problems
from bot.host.env_file import read_env_file
from bot.host.problems import Problem
from db.address import Address, BadAddress, SqliteAddress, parse_address

log = logging.getLogger(__name__)

ENV_FILE = Path(".env")
PROXY_NAMES = ("HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY")
MOST_LIVE_GAMES = 60
"""With pacing on. A little under what 30 messages a second can carry; see docs/performance.md."""
DEFAULT_STATUS = ("127.0.0.1", 8081)

Listen = tuple[str, int]
_Upper = BeforeValidator(lambda value: str(value).strip().upper())


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        extra="ignore", env_ignore_empty=True, str_strip_whitespace=True, hide_input_in_errors=True
    )

    telegram_bot_token: SecretStr = SecretStr("")
    telegram_api_url: str = "https://api.telegram.org"
    telegram_test_environment: bool = False
    database_url: SecretStr = SecretStr("")
    cookieflip_pacing: bool = True
    cookieflip_allowed_chats: str = ""
    cookieflip_max_live_games: int | None = Field(default=None, ge=1)
    cookieflip_webhook_url: str = ""
    cookieflip_webhook_secret: SecretStr = SecretStr("")
    cookieflip_webhook_listen: str = "127.0.0.1:8080"
    cookieflip_status_listen: str = "{}:{}".format(*DEFAULT_STATUS)
    cookieflip_log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], _Upper] = "INFO"

    @property
    def has_token(self) -> bool:
        return bool(self.telegram_bot_token.get_secret_value().strip())

    def token(self) -> str:
        token = self.telegram_bot_token.get_secret_value().strip()
        if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token):
            raise Problem(problems.MALFORMED_TOKEN if token else problems.NO_TOKEN)
        return token

    def api_url(self) -> str:
        return _url("TELEGRAM_API_URL", self.telegram_api_url).rstrip("/")

    def database(self) -> Address:
        url = self.database_url.get_secret_value().strip()
        return read_address("DATABASE_URL", url) if url else default_database()


@dataclass(frozen=True)
class Webhook:
    url: str
    secret: str = field(repr=False)
    listen: Listen


@dataclass(frozen=True)
class Config:
    """Checked settings. The playground and the tests make their own, with no environment."""

    token: str = field(repr=False)
    api_url: str
    database: Address
    pacing: bool = True
    check_clock: bool = True
    allowed_chats: frozenset[int] = frozenset()
    most_live_games: int | None = None
    webhook: Webhook | None = None
    status: Listen | None = None
    test_environment: bool = False

    def bot_key(self, bot_id: int) -> str:
        """The test environment numbers its bots by itself."""
        return f"test:{bot_id}" if self.test_environment else str(bot_id)


def read_settings() -> Settings:
    """The environment wins over `.env`, and an empty value counts as none."""
    in_file = read_env_file(ENV_FILE)
    given = in_file | {n.upper(): v.strip() for n, v in os.environ.items() if v.strip()}
    # The transport looks for these where every program does.
    os.environ.update({name: given[name] for name in PROXY_NAMES if name in in_file})
    known = [name.upper() for name in Settings.model_fields]
    for name in given.keys() - known:
        for meant in difflib.get_close_matches(name, known, n=1, cutoff=0.9):
            log.warning("%s is not a setting and is ignored; did you mean %s?", name, meant)
    try:
        return Settings.model_validate({n.lower(): given[n] for n in known if n in given})
    except ValidationError as error:
        problem = error.errors()[0]
        advice = "write on or off" if problem["type"] == "bool_parsing" else problem["msg"]
        raise Problem(f"{str(problem['loc'][0]).upper()} is wrong: {advice}.") from None


def config_from(settings: Settings) -> Config:
    token, pacing = settings.token(), settings.cookieflip_pacing
    status = settings.cookieflip_status_listen
    _check_proxy(settings.api_url())
    return Config(
        token=token,
        api_url=settings.api_url(),
        database=settings.database(),
        pacing=pacing,
        allowed_chats=_chat_ids(settings.cookieflip_allowed_chats),
        most_live_games=settings.cookieflip_max_live_games or (MOST_LIVE_GAMES if pacing else None),
        webhook=_webhook(settings, token) if settings.cookieflip_webhook_url else None,
        status=None if status.lower() == "off" else _listen("COOKIEFLIP_STATUS_LISTEN", status),
        test_environment=settings.telegram_test_environment,
    )


def default_database() -> SqliteAddress:
    return SqliteAddress(user_data_path("cookieflip", appauthor=False) / "cookieflip.db")


def read_address(name: str, url: str) -> Address:
    try:
        return parse_address(url)
    except BadAddress as error:
        example = "postgresql://user:password@host/database"
        raise Problem(f"{name} cannot be used because {error}; write it as {example}.") from None


def _webhook(settings: Settings, token: str) -> Webhook:
    # Derived from the token, so that two processes agree on it with nothing more to set.
    derived = hashlib.sha256(f"webhook:{token}".encode()).hexdigest()
    secret = settings.cookieflip_webhook_secret.get_secret_value().strip() or derived
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise Problem(
            "COOKIEFLIP_WEBHOOK_SECRET may hold only letters, digits, _ and -, up to 256."
        )
    url = _url("COOKIEFLIP_WEBHOOK_URL", settings.cookieflip_webhook_url)
    return Webhook(
        url, secret, _listen("COOKIEFLIP_WEBHOOK_LISTEN", settings.cookieflip_webhook_listen)
    )


def _check_proxy(api_url: str) -> None:
    if (proxy := proxy_for(api_url)) is None:
        return
    name = f"{urlsplit(api_url).scheme.upper()}_PROXY"
    if proxy.lower().startswith("socks"):
        raise Problem(
            f"{name} names a SOCKS proxy, which Cookieflip cannot use, so give it an HTTP proxy, "
            "as http://host:port, or unset it."
        )
    _url(name, proxy)


def _url(name: str, url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    except ValueError:
        pass
    raise Problem(f"{name} is not a web address, so write it as https://host or http://host:port.")


def _listen(name: str, text: str) -> Listen:
    host, _, port = text.rpartition(":")
    if not re.fullmatch(r"[0-9]{1,5}", port) or int(port) > 65535:
        raise Problem(f"{name} is not an address to listen on, so write it as host:port.")
    return host.strip("[]") or "127.0.0.1", int(port)


def _chat_ids(text: str) -> frozenset[int]:
    words = re.sub(r"[,;\[\]]", " ", text).split()
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,16}", word):
            raise Problem(
                f"COOKIEFLIP_ALLOWED_CHATS holds {word!r}, so write only chat ids, "
                "such as -1001234567890, with commas between them."
            )
    return frozenset(map(int, words))
