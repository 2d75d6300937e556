"""`python -m tests.chaos.wrong_clock run`: the bot, on a system clock that can be stepped.

The file `clock-error`, in the working folder, says by how many milliseconds the clock is wrong.
"""

import time
from contextlib import suppress
from pathlib import Path

from bot.cli import main
from bot.service.clock import Clock

FILE = "clock-error"
_error = _read_at = 0


def _wall(_clock):
    global _error, _read_at
    if (now := time.time_ns() // 1_000_000) > _read_at + 100:
        with suppress(OSError, ValueError):
            _error, _read_at = int(Path(FILE).read_text()), now
    return now + _error


if __name__ == "__main__":
    Clock._wall = _wall
    main()
