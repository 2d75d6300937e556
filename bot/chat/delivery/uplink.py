"""How many pictures to upload at once, judged by how long they take.

Uploads share the link. Too many, and all time out together with none delivered.
"""

import logging

from bot.chat.telegram.transport import CALL_SECONDS
from bot.game.waits import MINUTE, SECOND

log = logging.getLogger(__name__)

FEWEST, AT_FIRST, MOST = 2, 4, 32
"""Never one alone, or an upload that hangs would hold up every other chat."""
BRISK, BRISK_AT_WORST = 1.5, 4.0
"""Seconds. The mark moves between them with the quickest upload, which is Telegram's own delay."""
LONGEST_SECONDS = 120.0
NOTICEABLE = 2 * SECOND


class Uplink:
    def __init__(self) -> None:
        self.at_once = AT_FIRST
        self.timeout = CALL_SECONDS
        self._quickest = float("inf")
        self._cut_at = float("-inf")
        self._under_way = 0
        self._bytes, self._busy_seconds, self._counted_until = 0, 0.0, 0.0
        self._warned_at: int | None = None

    def began(self, now: float) -> None:
        self._count_time(now)
        self._under_way += 1

    def ended(self, began: float, now: float, delivered_bytes: int) -> None:
        """Times are seconds. A failure that came quickly says nothing about the link."""
        self._count_time(now)
        seconds, well_used = now - began, 2 * self._under_way >= self.at_once
        self._under_way -= 1
        if delivered_bytes:
            self._bytes += delivered_bytes
            self._quickest = min(self._quickest, seconds)
        brisk = min(BRISK_AT_WORST, max(BRISK, 1.5 * self._quickest))
        if seconds > 2 * brisk and began >= self._cut_at:
            self.at_once, self._cut_at = max(FEWEST, self.at_once // 2), now
        elif seconds < brisk and delivered_bytes and well_used:
            self.at_once = min(MOST, self.at_once + 1)
        if delivered_bytes or seconds >= CALL_SECONDS:
            self.timeout = min(LONGEST_SECONDS, max(CALL_SECONDS, 3 * seconds))

    def kept_players_waiting(self, ms: int, now: int) -> None:
        if ms < NOTICEABLE or (self._warned_at is not None and now < self._warned_at + MINUTE):
            return
        log.warning(
            "Play is slow: a picture waited %.0f s for its turn on the uplink, which is carrying"
            " %.2f Mbit/s. Get more bandwidth, or lower COOKIEFLIP_MAX_LIVE_GAMES.",
            ms / SECOND,
            8e-6 * self._bytes / max(self._busy_seconds, 0.001),
        )
        self._warned_at, self._bytes, self._busy_seconds = now, 0, 0.0

    def _count_time(self, now: float) -> None:
        if self._under_way:
            self._busy_seconds += now - self._counted_until
        self._counted_until = now
