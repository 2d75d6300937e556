"""How many pictures to upload at once, judged by how long they take.

Uploads share the server's bandwidth. If too many run at once, they all time out together.
"""

import logging

from bot.chat.telegram.transport import CALL_SECONDS
from bot.game.waits import MINUTE, SECOND

log = logging.getLogger(__name__)

FEWEST, AT_FIRST, MOST = 2, 4, 32
"""At least two run at once, so that one hung upload cannot hold up every other chat."""
FAST_SECONDS, FAST_SECONDS_AT_MOST = 1.5, 4.0
"""The bounds of what counts as a fast upload. Between them, the threshold follows the quickest
upload so far, which shows Telegram's own delay."""
LONGEST_SECONDS = 120.0
NOTICEABLE_WAIT = 2 * SECOND


class Uplink:
    def __init__(self) -> None:
        self.at_once = AT_FIRST
        self.timeout = CALL_SECONDS
        self._quickest = float("inf")
        self._halved_at = float("-inf")
        self._in_flight = 0
        self._bytes, self._busy_seconds, self._counted_until = 0, 0.0, 0.0
        self._warned_at: int | None = None

    def began(self, now: float) -> None:
        self._count_time(now)
        self._in_flight += 1

    def ended(self, began: float, now: float, delivered_bytes: int) -> None:
        """Adjust the limit and the timeout. Times are in seconds. A quick failure is ignored."""
        self._count_time(now)
        # Background uploads get half of the places, rounded down, and must be able to earn more.
        seconds, well_used = now - began, self._in_flight >= self.at_once // 2
        self._in_flight -= 1
        if delivered_bytes:
            self._bytes += delivered_bytes
            self._quickest = min(self._quickest, seconds)
        fast = min(FAST_SECONDS_AT_MOST, max(FAST_SECONDS, 1.5 * self._quickest))
        if seconds > 2 * fast and began >= self._halved_at:
            self.at_once, self._halved_at = max(FEWEST, self.at_once // 2), now
        elif seconds < fast and delivered_bytes and well_used:
            self.at_once = min(MOST, self.at_once + 1)
        if delivered_bytes or seconds >= CALL_SECONDS:
            self.timeout = min(LONGEST_SECONDS, max(CALL_SECONDS, 3 * seconds))

    def kept_players_waiting(self, ms: int, now: int) -> None:
        if ms < NOTICEABLE_WAIT or (self._warned_at is not None and now < self._warned_at + MINUTE):
            return
        log.warning(
            "Play is slow: a picture waited %.0f s for its turn on the uplink, which is carrying"
            " %.2f Mbit/s. Get more bandwidth, or lower COOKIEFLIP_MAX_LIVE_GAMES.",
            ms / SECOND,
            8e-6 * self._bytes / max(self._busy_seconds, 0.001),
        )
        self._warned_at, self._bytes, self._busy_seconds = now, 0, 0.0

    def _count_time(self, now: float) -> None:
        if self._in_flight:
            self._busy_seconds += now - self._counted_until
        self._counted_until = now
