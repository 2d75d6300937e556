"""The options of a database address. Each is obeyed, known to change nothing, or refused."""

import difflib
import os
import re
import ssl
from collections.abc import Iterable

import certifi


class BadAddress(ValueError):
    """Gives the cause and what to do, but never the address, which may hold a password."""


UNREADABLE = (
    "its host, port or options cannot be read; write it as postgresql://user:password@host/database"
)

# asyncpg would send any other option to the server as a setting, and the server would refuse it.
_SUPPORTED = (
    *("host", "port", "dbname", "user", "password", "passfile", "options", "application_name"),
    *("sslmode", "sslcert", "sslkey", "sslrootcert", "sslcrl", "sslpassword", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
    *("target_session_attrs", "connect_timeout"),
)

# The three tables below spell names as `_plain` does.
_SSL_MODE_NAMES = ("sslmode", "ssl", "tls", "usessl", "requiressl")

# Providers' labels, and the tuning of other drivers' pools, caches and sockets. None of them says
# where the data is or how it is protected.
_IRRELEVANT = re.compile(
    r"pgbouncer|supa|workaround|uselibpqcompat|serverversion|reconnect|checksamethread"
    r"|pool.*|connectionlimit|.*statementcachesize|preparethreshold|(tcp)?keepalive.*"
)

# Other drivers' ways of asking for something that asyncpg can do. None means its default.
_EQUIVALENTS: dict[tuple[str, str], tuple[str, str] | None] = {
    # asyncpg has no channel binding. Checking the certificate also keeps out an impostor.
    ("channelbinding", "require"): ("sslmode", "verify-full"),
    ("channelbinding", "prefer"): None,
    ("channelbinding", "disable"): None,
    ("ssl", ""): ("sslmode", "require"),
    ("requiressl", "0"): None,
    ("sslaccept", "strict"): ("sslmode", "verify-full"),
    ("sslaccept", "accept_invalid_certs"): None,
    ("sslfactory", "org.postgresql.ssl.nonvalidatingfactory"): None,
    ("sslfactory", "org.postgresql.ssl.defaultjavasslfactory"): ("sslrootcert", "system"),
    ("sslsni", "1"): None,
    ("sslcompression", "0"): None,
    ("gssencmode", "disable"): None,
    ("gssencmode", "prefer"): None,
    ("targetservertype", "primary"): ("target_session_attrs", "primary"),
    ("targetservertype", "master"): ("target_session_attrs", "primary"),
    ("clientencoding", "utf8"): None,
    ("clientencoding", "utf-8"): None,
    ("charset", "utf8"): None,
    ("schema", "public"): None,
    ("currentschema", "public"): None,
    ("searchpath", "public"): None,
}

_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
"""From the weakest to the strictest."""
_SSL_MODE_SPELLINGS = {
    **dict.fromkeys(("true", "1", "on", "yes", "required", "no-verify"), "require"),
    **dict.fromkeys(("false", "0", "off", "no", "disabled"), "disable"),
}


def postgres_options(written: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Returns the options under libpq's names."""
    supported = {_plain(name): name for name in _SUPPORTED}
    options: dict[str, str] = {}
    ssl_modes = []
    for name, value in written:
        equivalent = _EQUIVALENTS.get((_plain(name), value.lower()), (name, value))
        if equivalent is None or _IRRELEVANT.fullmatch(_plain(name)):
            continue
        key, value = _plain(equivalent[0]), equivalent[1]
        if key in _SSL_MODE_NAMES:
            ssl_modes.append(_ssl_mode(name, value))
        elif key not in supported:
            raise _unsupported(name, value)
        elif value and options.setdefault(supported[key], value) != value:
            raise BadAddress(f"it gives {supported[key]} twice; remove one")
    if ssl_modes:
        options["sslmode"] = max(ssl_modes, key=_SSL_MODES.index)
    _apply_certificates(options)
    return options


def check_sqlite_options(written: Iterable[tuple[str, str]]) -> None:
    for name, _ in written:
        if not _IRRELEVANT.fullmatch(_plain(name)):
            raise BadAddress(f"its option {name!r} is not supported for SQLite; remove it")


def _plain(name: str) -> str:
    """Drivers write one option as sslmode, sslMode, ssl_mode or ssl-mode."""
    return re.sub(r"[_-]", "", name.lower())


def _ssl_mode(name: str, value: str) -> str:
    spelt = value.lower().replace("_", "-")
    mode = _SSL_MODE_SPELLINGS.get(spelt, spelt)
    if mode not in _SSL_MODES:
        modes = ", ".join(_SSL_MODES)
        raise BadAddress(f"its option {name} has an unknown value; set sslmode to one of {modes}")
    return mode


def _unsupported(name: str, value: str) -> BadAddress:
    if not value or "@" in value or not re.fullmatch(r"[\w;.-]{1,40}", name):
        # This may be a piece of a password that was not escaped, so it is not repeated.
        return BadAddress(UNREADABLE)
    if _plain(name) in ("schema", "currentschema", "searchpath"):
        # Obeying it would hide the games of a database that was set up while it was ignored.
        advice = (
            "remove it to use the default schema, where any games so far are, or write "
            "options=-csearch_path%3DNAME to start afresh in a schema that you have created"
        )
    elif close := difflib.get_close_matches(name.lower(), _SUPPORTED, n=1, cutoff=0.65):
        advice = f"remove it, or write {close[0]} if you meant that"
    else:
        advice = "remove it"
    return BadAddress(f"its option {name} is not supported; {advice}")


def _apply_certificates(options: dict[str, str]) -> None:
    """Makes asyncpg use the certificates that the address names or implies."""
    if options.get("sslrootcert") == "system":
        options.setdefault("sslmode", "verify-full")
        options["sslrootcert"] = _system_certificates()
    mode = options.get("sslmode") or os.environ.get("PGSSLMODE")
    if not mode and options.keys() & {"sslrootcert", "sslcert", "sslcrl"}:
        # In its default mode asyncpg ignores these files, and may connect without TLS.
        options["sslmode"] = "require"
    # asyncpg verifies only against a named file, but most providers' certificates are public.
    if mode == "verify-full" and not _has_own_root_certificate():
        options.setdefault("sslrootcert", _system_certificates())


def _has_own_root_certificate() -> bool:
    # Unlike pathlib, os.path does not raise for a user who has no home folder.
    default = os.path.expanduser("~/.postgresql/root.crt")  # noqa: PTH111
    return "PGSSLROOTCERT" in os.environ or os.path.exists(default)  # noqa: PTH110


def _system_certificates() -> str:
    return ssl.get_default_verify_paths().cafile or certifi.where()
