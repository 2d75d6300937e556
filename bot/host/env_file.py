"""Reading `.env` so that a slip in it is reported, not passed over."""

import codecs
import io
import re
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot.host.problems import Problem

_OUR_NAME = re.compile(r"\b(TELEGRAM_\w+|COOKIEFLIP_\w+|DATABASE_URL)\b", re.IGNORECASE)


def read_env_file(path: Path) -> dict[str, str]:
    """The values that are not empty, under names in capitals."""
    if not path.is_file():
        return {}
    text, readable = _text_of(path), []
    for entry in parse_stream(io.StringIO(text, newline=None)):
        written = entry.original.string
        if entry.error or (entry.key is not None and entry.value is None):
            # Other lines may be meant for another program. Ours would silently get its default.
            if name := _OUR_NAME.search(written):
                line = entry.original.line + written[: name.start()].count("\n")
                raise Problem(
                    f"Line {line} of .env cannot be read, so write it as {name[0].upper()}=value, "
                    "and close any quotes."
                )
        else:
            readable.append(written)
    values = dotenv_values(stream=io.StringIO("".join(readable)))
    return {name.upper(): value.strip() for name, value in values.items() if value}


def _text_of(path: Path) -> str:
    try:
        content = path.read_bytes()
        # Windows tools save UTF-16, or UTF-8 with a mark that would hide the first name.
        wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeError:
        raise Problem("The .env file is not UTF-8 text, so save it again as UTF-8.") from None
    except OSError as error:
        raise Problem(f"Cannot read .env ({error.strerror}), so check its permissions.") from None
