"""Reading `.env`. A line meant for us that cannot be parsed is refused, never skipped."""

import io
import re
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream

from bot.host.problems import Problem

_OUR_NAME = re.compile(
    r"\b(TELEGRAM_\w+|COOKIEFLIP_\w+|DATABASE_URL\w*|PGPASS\w+|PGSSL\w+|SSL_CERT_\w+"
    r"|(HTTPS?|NO)_PROXY|(?-i:PORT))\b",
    re.IGNORECASE,
)
_NOT_UTF8 = "The .env file is not UTF-8 text, so save it again as UTF-8."


def read_env_file(path: Path) -> dict[str, str]:
    """Returns the values that are not empty, under their names in capitals."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, IsADirectoryError):
        # A folder called .env is usually a virtual environment.
        return {}
    except UnicodeError:
        raise Problem(_NOT_UTF8) from None
    except OSError as error:
        raise Problem(f"Cannot read .env ({error.strerror}), so check its permissions.") from None
    if "\0" in text:
        raise Problem(_NOT_UTF8)

    assignments = []
    for entry in parse_stream(io.StringIO(text)):
        if re.fullmatch(r"[\w.-]+", entry.key or "") and entry.value is not None:
            assignments.append(entry)
        elif entry.error or entry.key:
            _refuse_if_ours(entry)
    values = dotenv_values(stream=io.StringIO("".join(it.original.string for it in assignments)))
    for name, written in {it.key or "": it.value or "" for it in assignments}.items():
        if _OUR_NAME.fullmatch(name) and re.fullmatch(r"\$\{\w+\}", written) and not values[name]:
            raise Problem(
                f"{name} in .env refers to {written}, which is not set, "
                "so set that or remove the line."
            )
    return {name.upper(): value.strip() for name, value in values.items() if value}


def _refuse_if_ours(entry: Binding) -> None:
    """Other programs may share the file, so their malformed lines do not stop the bot."""
    written = entry.original.string
    if name := _OUR_NAME.search(written):
        line = entry.original.line + written[: name.start()].count("\n")
        raise Problem(
            f"Line {line} of .env cannot be read, so write it as {name[0].upper()}=value, "
            "and close any quotes."
        )
