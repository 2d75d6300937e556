"""The flood limits that sends and edits share, and the one on rewriting the profile."""

import math
from collections import deque

from bot.playground.errors import too_many_requests
from bot.playground.model import Chat

# Telegram's limit on profile writes is not published. Users have reported waits of 20 hours.
REWRITES, REWRITE_SECONDS = 5, 20 * 3600


class _Window:
    def __init__(self, calls: int, seconds: float) -> None:
        self._seconds = seconds
        self.times: deque[float] = deque(maxlen=calls)

    def wait(self, now: float) -> float:
        full = len(self.times) == self.times.maxlen
        return self.times[0] + self._seconds - now if full else 0


class FloodLimits:
    def __init__(self) -> None:
        self._overall = _Window(30, 1)
        self._by_chat: dict[int, list[_Window]] = {}
        self._by_field: dict[object, _Window] = {}

    def rewrite(self, field: object, now: float) -> None:
        _spend([self._by_field.setdefault(field, _Window(REWRITES, REWRITE_SECONDS))], now)

    def spend(self, chat: Chat, now: float) -> None:
        """Count one call, or raise a 429. A refused call does not count towards the limits."""
        windows = self._by_chat.get(chat.id)
        if windows is None:
            windows = self._by_chat[chat.id] = [self._overall, _Window(5, 5)]
            if not chat.is_private:
                windows.append(_Window(20, 60))
        _spend(windows, now)


def _spend(windows: list[_Window], now: float) -> None:
    wait = max(window.wait(now) for window in windows)
    if wait > 0:
        raise too_many_requests(math.ceil(wait))
    for window in windows:
        window.times.append(now)
