"""Reading DATABASE_URL in the forms that hosting providers hand out."""

import os
import re
import shlex
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

import certifi

# asyncpg would pass any other option on as a server setting, and the server would refuse it.
_UNDERSTOOD = frozenset(
    {"host", "port", "dbname", "user", "password", "passfile", "options", "application_name"}
    | {"sslmode", "sslcert", "sslkey", "sslrootcert", "sslcrl", "sslpassword", "sslnegotiation"}
    | {"target_session_attrs"}
)
_SSL_SPELLINGS = {"true": "require", "1": "require", "no-verify": "require", "false": "disable"}
_QUERY = re.compile(r"\?[A-Za-z_]+=")
_PORTS = re.compile(r"[0-9]{1,5}(,[0-9]{1,5})*")


class BadAddress(ValueError):
    """The message never repeats the address, which may hold a password."""


@dataclass(frozen=True)
class SqliteAddress:
    path: Path

    def __str__(self) -> str:
        return f"the SQLite file {self.path}"


@dataclass(frozen=True)
class PostgresAddress:
    dsn: str = field(repr=False)
    place: str
    pooled: bool = False
    """It looks like a provider's transaction pooler, through which no lock can be held."""

    def __str__(self) -> str:
        return f"Postgres at {self.place}"


Address = SqliteAddress | PostgresAddress


def parse_address(text: str) -> Address:
    # Dashboards offer a whole psql command to copy, and `docker run --env-file` keeps quotes.
    text = text.strip().removeprefix("psql ").strip()
    if text[:1] in ("'", '"') and text.endswith(text[0]):
        text = text[1:-1]
    text = text.removeprefix("jdbc:")
    scheme, separator, rest = text.partition("://")
    kind = scheme.partition("+")[0].lower()
    try:
        if separator and kind in ("postgres", "postgresql"):
            return _from_url(rest)
        if not separator and ("host=" in text or "dbname=" in text):
            pairs = (word.partition("=") for word in shlex.split(text))
            return _postgres("", "", "", {key: value for key, _, value in pairs})
    except ValueError:
        raise BadAddress("its host, port or options cannot be read") from None
    if separator and kind == "sqlite":
        path = rest.removeprefix("/").partition("?")[0]
        if path in ("", ":memory:"):
            raise BadAddress("it names no file, and games kept in memory would be lost")
        try:
            return SqliteAddress(Path(path).expanduser().absolute())
        except (RuntimeError, ValueError):
            raise BadAddress("the home folder that it names cannot be found") from None
    raise BadAddress("it starts with neither postgresql:// nor sqlite:///")


def _from_url(rest: str) -> PostgresAddress:
    # Generated passwords often hold a bare @, /, ? or #, so the last @ before the options is
    # what ends the login.
    query = _QUERY.search(rest)
    login = rest[: query.start() if query else None].rpartition("@")[0]
    location = rest.removeprefix(login).removeprefix("@")
    if login:
        user, colon, password = (quote(unquote(part), safe="") for part in login.partition(":"))
        login = f"{user}:{password}@" if colon else f"{user}@"
    parts = urlsplit(f"//{location}")
    for host in parts.netloc.split(","):
        _ = urlsplit(f"//{host}").port
    return _postgres(login, parts.netloc, parts.path, dict(parse_qsl(parts.query)))


def _postgres(login: str, host: str, path: str, options: dict[str, str]) -> PostgresAddress:
    if mode := options.get("sslmode") or options.get("ssl"):
        options["sslmode"] = _SSL_SPELLINGS.get(mode.lower(), mode)
    if not _PORTS.fullmatch(options.get("port", "5432")):
        raise ValueError
    _trust_the_system(options)
    query = urlencode({key: value for key, value in options.items() if key in _UNDERSTOOD})
    database = path or "/" + options.get("dbname", "")
    place = f"{host or options.get('host', 'localhost')}{database}".rstrip("/")
    pooled = options.get("pgbouncer") == "true" or "-pooler." in place or ":6543/" in f"{place}/"
    return PostgresAddress(f"postgresql://{login}{host}{path}?{query}".rstrip("?"), place, pooled)


def _trust_the_system(options: dict[str, str]) -> None:
    """asyncpg verifies only against a named file, and most providers' certificates are public."""
    if options.get("sslrootcert") == "system":
        del options["sslrootcert"]
        options.setdefault("sslmode", "verify-full")
    elif (
        "sslrootcert" in options
        or options.get("sslmode") != "verify-full"
        or "PGSSLROOTCERT" in os.environ
        or os.path.exists(os.path.expanduser("~/.postgresql/root.crt"))  # noqa: PTH110, PTH111
    ):
        return
    options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
