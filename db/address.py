"""Reading DATABASE_URL in the forms that hosting providers hand out."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

# asyncpg would pass any other option on as a server setting, and the server would refuse it.
_UNDERSTOOD = frozenset(
    {"host", "port", "dbname", "user", "password", "passfile", "options", "application_name"}
    | {"sslmode", "sslcert", "sslkey", "sslrootcert", "sslcrl", "sslpassword", "sslnegotiation"}
    | {"target_session_attrs"}
)
_SSL_SPELLINGS = {"true": "require", "1": "require", "no-verify": "require", "false": "disable"}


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

    def __str__(self) -> str:
        return f"Postgres at {self.place}"


Address = SqliteAddress | PostgresAddress


def parse_address(text: str) -> Address:
    text = text.strip().removeprefix("jdbc:")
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
        return SqliteAddress(Path(path).expanduser().absolute())
    raise BadAddress("it starts with neither postgresql:// nor sqlite:///")


def _from_url(rest: str) -> PostgresAddress:
    # Generated passwords often hold a bare @, / or #, so the last @ is what ends the login.
    before_query = rest.partition("?")[0]
    login_in_query = "@" not in before_query and ("/" in before_query or not before_query)
    login, _, location = ("", "", rest) if login_in_query else rest.rpartition("@")
    if login:
        user, colon, password = (quote(unquote(part), safe="") for part in login.partition(":"))
        login = f"{user}:{password}@" if colon else f"{user}@"
    parts = urlsplit(f"//{location}")
    if "," not in parts.netloc:
        _ = parts.port
    return _postgres(login, parts.netloc, parts.path, dict(parse_qsl(parts.query)))


def _postgres(login: str, host: str, path: str, options: dict[str, str]) -> PostgresAddress:
    if mode := options.get("sslmode") or options.get("ssl"):
        options["sslmode"] = _SSL_SPELLINGS.get(mode.lower(), mode)
    if options.get("sslrootcert") == "system":
        del options["sslrootcert"]
    query = urlencode({key: value for key, value in options.items() if key in _UNDERSTOOD})
    database = path or "/" + options.get("dbname", "")
    place = f"{host or options.get('host', 'localhost')}{database}".rstrip("/")
    return PostgresAddress(f"postgresql://{login}{host}{path}?{query}".rstrip("?"), place)
