"""The settings, and the checks that turn them into a `Config`."""

import hashlib
import re
from dataclasses import dataclass, field
from typing import Annotated, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, SecretStr, ValidationError

from bot.chat.telegram.network import proxy_for
from bot.host import problems
from bot.host.environment import read_environment
from bot.host.misspellings import refuse_misspelt_names
from bot.host.problems import Problem
from db.address import Address, SqliteAddress, parse_address
from db.address_options import BadAddress

MOST_LIVE_GAMES = 100
"""The default with pacing on: a little under what Telegram's 30 messages a second can carry."""
DEFAULT_WEBHOOK = ("127.0.0.1", 8080)
DEFAULT_STATUS = ("127.0.0.1", 8081)

Listen = tuple[str, int]
_Upper = BeforeValidator(lambda value: str(value).strip().upper())


class Settings(BaseModel):
    """Each field is read from the variable of the same name in capitals."""

    model_config = ConfigDict(hide_input_in_errors=True)

    telegram_bot_token: SecretStr = SecretStr("")
    telegram_api_url: str = "https://api.telegram.org"
    telegram_test_environment: bool = False
    database_url: SecretStr = SecretStr("")
    cookieflip_pacing: bool = True
    cookieflip_check_clock: bool = True
    cookieflip_allowed_chats: str = "all"
    cookieflip_max_live_games: int | None = Field(default=None, ge=1)
    cookieflip_webhook_url: str = ""
    cookieflip_webhook_secret: SecretStr = SecretStr("")
    cookieflip_webhook_listen: str = ""
    cookieflip_status_listen: str = "{}:{}".format(*DEFAULT_STATUS)
    cookieflip_log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], _Upper] = "INFO"
    port: str = ""

    @property
    def has_token(self) -> bool:
        return bool(self.telegram_bot_token.get_secret_value())

    def token(self) -> str:
        token = self.telegram_bot_token.get_secret_value()
        if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token):
            raise Problem(problems.MALFORMED_TOKEN if token else problems.NO_TOKEN)
        return token

    def api_url(self) -> str:
        return _url("TELEGRAM_API_URL", self.telegram_api_url).rstrip("/")

    def database(self) -> Address:
        url = self.database_url.get_secret_value()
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
        """A bot in the test environment may have the same id as a real one."""
        return f"test:{bot_id}" if self.test_environment else str(bot_id)


def read_settings() -> Settings:
    names = [name.upper() for name in Settings.model_fields]
    given = read_environment(names)
    refuse_misspelt_names(given, names, default_database_url=f"sqlite:///{default_database().path}")
    try:
        return Settings.model_validate({n.lower(): given[n] for n in names if n in given})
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
        check_clock=settings.cookieflip_check_clock,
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
        raise Problem(f"{name} cannot be used because {error}.") from None


def _webhook(settings: Settings, token: str) -> Webhook:
    # The default comes from the token, so that a leader and its standby agree on it.
    derived = hashlib.sha256(f"webhook:{token}".encode()).hexdigest()
    secret = settings.cookieflip_webhook_secret.get_secret_value() or derived
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise Problem(
            "COOKIEFLIP_WEBHOOK_SECRET may hold only letters, digits, _ and -, up to 256."
        )
    url = _url("COOKIEFLIP_WEBHOOK_URL", settings.cookieflip_webhook_url)
    return Webhook(url, secret, _webhook_listen(settings))


def _webhook_listen(settings: Settings) -> Listen:
    if settings.cookieflip_webhook_listen:
        return _listen("COOKIEFLIP_WEBHOOK_LISTEN", settings.cookieflip_webhook_listen)
    if not settings.port:
        return DEFAULT_WEBHOOK
    if not _is_port(settings.port):
        raise Problem("PORT is not a port number, so correct it or set COOKIEFLIP_WEBHOOK_LISTEN.")
    # A platform that sets PORT forwards requests from outside the container.
    return "0.0.0.0", int(settings.port)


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
    if not _is_port(port):
        raise Problem(f"{name} is not an address to listen on, so write it as host:port.")
    return host.strip("[]") or "127.0.0.1", int(port)


def _is_port(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,5}", text)) and int(text) <= 65535


def _chat_ids(text: str) -> frozenset[int]:
    """An empty set lets every chat play."""
    if text.lower() == "all":
        return frozenset()
    # A list with no ids, such as [], is refused below, because it would open the bot to all.
    words = re.sub(r"[,;\[\]]", " ", text).split() or [text]
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,16}", word):
            raise Problem(
                f"COOKIEFLIP_ALLOWED_CHATS holds {word!r}, so write only chat ids, "
                "such as -1001234567890, with commas between them, or the word all."
            )
    return frozenset(map(int, words))
