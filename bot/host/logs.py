"""Logging that leaves out the token, and the rows that Postgres quotes in its errors."""

import logging
import re
import warnings

_TOKEN = re.compile(r"[0-9]{5,}(?::|%3A)[A-Za-z0-9_-]{20,}")
_QUOTED_ROW = re.compile(r"^(DETAIL: +Failing row) .*", re.MULTILINE)


class _RedactingFormatter(logging.Formatter):
    """Redacts the formatted line, so that tracebacks are covered too."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _TOKEN.sub("<token>", super().format(record))
        line = _QUOTED_ROW.sub(r"\1 left out, as it may hold hidden faces and votes.", line)
        return line.replace(self._token, "<token>") if ":" in self._token else line


def set_up_logging(level: str, token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_RedactingFormatter(token))
    # Libraries stay at WARNING, because below it they log requests and SQL that hold votes.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    # asyncpg causes this message if the server stops while it connects. We log that ourselves.
    logging.getLogger("asyncio").addFilter(
        lambda record: "unexpected connection_lost() call" not in record.getMessage()
    )
    logging.captureWarnings(True)
    # python-telegram-bot triggers its own deprecation warning on every 429 reply.
    warnings.filterwarnings("ignore", message=".*attribute `retry_after` will be")
