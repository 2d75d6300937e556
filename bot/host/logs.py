"""Logging with the token, and the rows that Postgres quotes in its errors, kept out."""

import logging
import re
import warnings

_TOKEN = re.compile(r"[0-9]{5,}(?::|%3A)[A-Za-z0-9_-]{20,}")
_QUOTED_ROW = re.compile(r"^(DETAIL: +Failing row) .*", re.MULTILINE)


class _Redacting(logging.Formatter):
    """Works on the finished line, so that tracebacks are covered too."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _TOKEN.sub("<token>", super().format(record))
        line = _QUOTED_ROW.sub(r"\1 left out, as it may hold hidden faces and votes.", line)
        return line.replace(self._token, "<token>") if ":" in self._token else line


def set_up_logging(level: str, token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # Libraries stay at WARNING: below it they log requests and statements, votes included.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    # asyncpg leaves this behind if the server goes while it connects. We report that outage.
    logging.getLogger("asyncio").addFilter(
        lambda record: "unexpected connection_lost() call" not in record.getMessage()
    )
    logging.captureWarnings(True)
    # The library sets this off itself with every 429.
    warnings.filterwarnings("ignore", message=".*attribute `retry_after` will be")
