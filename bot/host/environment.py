"""Collecting variables from the environment, from `.env` and from files of secrets."""

import os
import ssl
from collections.abc import Collection
from pathlib import Path

from bot.host.env_file import read_env_file
from bot.host.problems import Problem

ENV_FILE = Path(".env")
PROXY_NAMES = ("HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY")
LIBRARY_NAMES = (
    *PROXY_NAMES,
    *("SSL_CERT_FILE", "SSL_CERT_DIR"),
    *("PGPASSWORD", "PGPASSFILE", "PGSSLMODE", "PGSSLROOTCERT", "PGSSLCERT", "PGSSLKEY"),
)
"""urllib, OpenSSL and asyncpg read these from the process's environment themselves."""


def read_environment(settings: Collection[str]) -> dict[str, str]:
    """Returns every variable that is not empty, under its name in capitals.

    The environment wins over `.env`. In either, NAME_FILE names a file that holds NAME's value.
    """
    in_file = read_env_file(ENV_FILE)
    in_process = {name.upper(): _unquoted(value) for name, value in os.environ.items()}
    in_process = {name: value for name, value in in_process.items() if value}
    given = in_file | in_process
    # PORT_FILE is left out because other programs use that name.
    for name in {*settings, "PGPASSWORD"} - {"PORT"}:
        source = in_process if in_process.keys() & {name, f"{name}_FILE"} else in_file
        if path := source.get(f"{name}_FILE"):
            if name in source:
                raise Problem(f"Both {name} and {name}_FILE are set, so remove one of them.")
            given[name] = _read_secret(f"{name}_FILE", path)
    if "SSL_CERT_FILE" in in_file.keys() - in_process.keys():
        _check_certificates(given["SSL_CERT_FILE"])
    for name in LIBRARY_NAMES:
        if name in given and not os.environ.get(name, "").strip():
            os.environ[name] = given[name]
    return given


def _unquoted(value: str) -> str:
    """`docker run --env-file` and some dashboards keep the quotes around a value."""
    value = value.strip()
    quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "'\""
    return value[1:-1].strip() if quoted else value


def _read_secret(name: str, path: str) -> str:
    # The path is never repeated, because the secret itself may have been put there by mistake.
    try:
        secret = Path(path).read_text(encoding="utf-8-sig").strip()
    except UnicodeError:
        raise Problem(f"{name} names a file that is not UTF-8 text, so save it as UTF-8.") from None
    except OSError as error:
        raise Problem(
            f"{name} names a file that cannot be read ({error.strerror}), "
            "so check its path and permissions."
        ) from None
    if not secret:
        raise Problem(f"{name} names an empty file, so put the value in it.")
    return secret


def _check_certificates(path: str) -> None:
    """OpenSSL would skip a file that it cannot load, and the server would get the blame."""
    try:
        ssl.create_default_context(cafile=path)
    except OSError:
        raise Problem(
            f"SSL_CERT_FILE in .env names {path}, from which no certificates can be read, "
            "so give the path of a PEM file or remove the line."
        ) from None
