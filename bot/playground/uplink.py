"""A link of limited bandwidth between the bot and Telegram."""

import asyncio

from aiohttp import web

from bot.playground.calls import Upload
from bot.playground.errors import Json

_TICK = 0.1


class Uplink:
    """Uploads share it equally. Other calls cost nothing, and an abandoned upload stops at once."""

    def __init__(self) -> None:
        self.mbit: float | None = None
        # The size to assume for each picture, since most tests upload stubs of a few bytes.
        self.picture_bytes: int | None = None
        self.carried = 0
        self.abandoned = 0
        self.under_way = 0

    async def carry(self, request: web.Request, params: Json) -> None:
        """Raises ConnectionError if the bot gives up first."""
        size = sum(self.picture_bytes or len(v) for v in params.values() if isinstance(v, Upload))
        left = float(size)
        self.under_way += 1
        try:
            while left >= 1 and self.mbit is not None:
                rate = self.mbit * 125_000 / self.under_way
                seconds = min(_TICK, left / rate)
                await asyncio.sleep(seconds)
                if request.transport is None or request.transport.is_closing():
                    self.abandoned += 1
                    raise ConnectionError
                left -= rate * seconds
        finally:
            self.under_way -= 1
        self.carried += size
