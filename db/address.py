"""Reading DATABASE_URL in the forms that hosting providers hand out."""

import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from db.address_options import UNREADABLE, BadAddress, check_sqlite_options, postgres_options

CONNECT_SECONDS = 5
_START_OF_OPTIONS = re.compile(r"\?[A-Za-z_]+=")
_PORTS = re.compile(r"[0-9]{1,5}(,[0-9]{1,5})*")


@dataclass(frozen=True)
class SqliteAddress:
    path: Path

    def __str__(self) -> str:
        return f"the SQLite file {self.path}"


@dataclass(frozen=True)
class PostgresAddress:
    dsn: str = field(repr=False)
    place: str
    connect_seconds: int = CONNECT_SECONDS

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
    if separator and kind == "sqlite":
        return _sqlite(rest)
    try:
        if separator and kind in ("postgres", "postgresql"):
            return _from_url(rest)
        if not separator and ("host=" in text or "dbname=" in text):
            words = (word.partition("=") for word in shlex.split(text))
            return _postgres("", "", "", [(name, value) for name, _, value in words])
    except BadAddress:
        raise
    except ValueError:
        raise BadAddress(UNREADABLE) from None
    raise BadAddress(
        "it starts with neither postgresql:// nor sqlite:///; "
        "write it as postgresql://user:password@host/database"
    )


def _sqlite(rest: str) -> SqliteAddress:
    path, _, query = rest.removeprefix("/").partition("?")
    if path in ("", ":memory:"):
        raise BadAddress(
            "it names no file, and games kept in memory would be lost; "
            "write it as sqlite:///games.db"
        )
    check_sqlite_options(parse_qsl(query, keep_blank_values=True))
    try:
        return SqliteAddress(Path(path).expanduser().absolute())
    except (RuntimeError, ValueError):
        raise BadAddress(
            "the home folder that it names cannot be found; give a full path"
        ) from None


def _from_url(rest: str) -> PostgresAddress:
    # Generated passwords often hold a bare @, /, ? or #, so the login ends at the last @ before
    # the options.
    query = _START_OF_OPTIONS.search(rest)
    login = rest[: query.start() if query else None].rpartition("@")[0]
    # A bare # would start a fragment, and hide the options after it.
    location = rest.removeprefix(login).removeprefix("@").replace("#", "%23")
    if login:
        user, colon, password = (quote(unquote(part), safe="") for part in login.partition(":"))
        login = f"{user}:{password}@" if colon else f"{user}@"
    parts = urlsplit(f"//{location}")
    for host in parts.netloc.split(","):
        _ = urlsplit(f"//{host}").port  # Raises ValueError if it is not a port.
    written = parse_qsl(parts.query, keep_blank_values=True)
    return _postgres(login, parts.netloc, parts.path, written)


def _postgres(login: str, host: str, path: str, written: list[tuple[str, str]]) -> PostgresAddress:
    options = postgres_options(written)
    _refuse_contradictions(f"//{login}{host}{path}", options)
    if not _PORTS.fullmatch(options.get("port", "5432")):
        raise BadAddress(UNREADABLE)
    seconds = options.pop("connect_timeout", str(CONNECT_SECONDS))
    if not re.fullmatch(r"[1-9][0-9]{0,3}", seconds):
        raise BadAddress("its option connect_timeout is not from 1 to 9999 seconds; remove it")
    database = path or "/" + options.get("dbname", "")
    place = f"{host or options.get('host', 'localhost')}{database}".rstrip("/")
    dsn = f"postgresql://{login}{host}{path}?{urlencode(options)}".rstrip("?")
    return PostgresAddress(dsn, place, int(seconds))


def _refuse_contradictions(url: str, options: dict[str, str]) -> None:
    """asyncpg ignores an option for anything that the URL has settled before the question mark."""
    parts = urlsplit(url)
    host, colon, port = parts.netloc.rpartition("@")[2].partition(":")
    settled = {
        "user": parts.username,
        "password": parts.password,
        "host": host or (colon and "localhost"),
        "port": port if colon else host and "5432",
        "dbname": parts.path.removeprefix("/"),
    }
    for name, value in settled.items():
        if value and name in options and options[name] != unquote(value):
            raise BadAddress(
                f"its option {name} disagrees with the part before the question mark; "
                f"give the {name} in one place"
            )
