"""Posting updates to the bot: in order within a queue, side by side across queues."""

import asyncio
from collections import deque
from collections.abc import Callable

import aiohttp

from bot.playground.errors import Json
from bot.playground.updates import Update, Updates

# Real seconds. Telegram backs off to minutes, which no test could wait for.
FIRST_RETRY_DELAY, LONGEST_RETRY_DELAY = 0.02, 1.0
_REPLY_TIMEOUT = 60


class Webhook:
    def __init__(
        self,
        updates: Updates,
        now: Callable[[], float],
        url: str,
        secret: str | None,
        max_connections: int,
    ) -> None:
        self.url = url
        self.max_connections = max_connections
        self.last_error: Json = {}
        self._updates = updates
        self._now = now
        self._queues: dict[str, deque[Update]] = {}
        self._senders: set[asyncio.Task[None]] = set()
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=max_connections),
            headers={"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {},
            timeout=aiohttp.ClientTimeout(sock_read=_REPLY_TIMEOUT),
        )
        updates.forward = self._add
        for update in updates.pending():
            self._add(update)

    async def close(self) -> None:
        self._updates.forward = None
        for sender in self._senders:
            sender.cancel()
        await asyncio.gather(*self._senders, return_exceptions=True)
        await self._session.close()

    def _add(self, update: Update) -> None:
        if update.queue not in self._queues:
            self._queues[update.queue] = deque()
            sender = asyncio.create_task(self._drain(update.queue))
            self._senders.add(sender)
            sender.add_done_callback(self._senders.discard)
        self._queues[update.queue].append(update)

    async def _drain(self, name: str) -> None:
        queue = self._queues[name]
        while queue:
            update = queue.popleft()
            delay = FIRST_RETRY_DELAY
            while update in self._updates and (problem := await self._post(update)):
                self.last_error = {
                    "last_error_date": int(self._now()),
                    "last_error_message": problem,
                }
                await asyncio.sleep(delay)
                delay = min(delay * 2, LONGEST_RETRY_DELAY)
            self._updates.acknowledge(update)
        del self._queues[name]

    async def _post(self, update: Update) -> str | None:
        """Return what went wrong, if anything."""
        try:
            # A redirect could lead off this machine.
            async with self._session.post(
                self.url, json=update.body, allow_redirects=False
            ) as reply:
                await reply.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            return f"Connection failed: {type(error).__name__}"
        if 200 <= reply.status < 300:
            return None
        return f"Wrong response from the webhook: {reply.status} {reply.reason}"
