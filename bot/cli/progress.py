"""Showing how far a long job has got."""

import sys

ROWS_IN_A_LONG_JOB = 20_000
BYTES_IN_A_LONG_JOB = 20_000_000


class Progress:
    """Prints a line as the job starts and at each tenth of it. A short job prints nothing."""

    def __init__(self, label: str, total: int, long_from: int) -> None:
        self._label, self._total, self._is_long = label, total, total >= long_from
        self._done, self._tenths_shown = 0, -1
        self.advance(0)

    def advance(self, amount: int) -> None:
        self._done += amount
        if self._is_long and (tenths := 10 * self._done // self._total) > self._tenths_shown:
            self._tenths_shown = tenths
            print(f"{self._label}: {10 * tenths}%", file=sys.stderr)
