"""Failures that a test injects into the bot's calls."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass
from http import HTTPStatus

from bot.playground.calls import Call
from bot.playground.errors import ApiError, Json, too_many_requests


@dataclass(eq=False, slots=True)
class Fault:
    method: str | Collection[str] | None = None
    chat_id: int | None = None
    # How many calls fail. With None, all do until the faults are cleared.
    times: int | None = 1
    # 200 lets the call succeed, so that `hold` alone makes it slow.
    status: int = 500
    description: str | None = None
    # Makes the status 429.
    retry_after: int | None = None
    # Let the call take effect before it fails.
    apply: bool = False
    # Close the connection instead of replying.
    drop: bool = False
    # Hang until this event is set, or for this many real seconds.
    hold: asyncio.Event | float | None = None
    # How many calls have met this fault.
    hits: int = 0
    # Sent with `status` in place of Telegram's JSON, as a gateway's page would be.
    body: str | None = None

    def matches(self, call: Call) -> bool:
        methods = (self.method,) if isinstance(self.method, str) else self.method
        return (methods is None or call.method in methods) and self.chat_id in (None, call.chat_id)

    def error(self) -> ApiError | None:
        """What the bot is told in place of the real outcome."""
        if self.drop:
            return ApiError(0, "connection dropped")
        if self.body is not None:
            return ApiError(self.status, "a gateway answered")
        if self.retry_after is not None or self.status == HTTPStatus.TOO_MANY_REQUESTS:
            return too_many_requests(1 if self.retry_after is None else self.retry_after)
        if self.status == HTTPStatus.OK:
            return None
        return ApiError(self.status, self.description or HTTPStatus(self.status).phrase)

    async def hang(self) -> None:
        if isinstance(self.hold, asyncio.Event):
            await self.hold.wait()
        elif self.hold:
            await asyncio.sleep(self.hold)


FaultPicker = Callable[[str, Json], Fault | None]


def take_fault(script: list[Fault], call: Call) -> Fault | None:
    """Return the first scripted fault that matches the call, and count the hit."""
    for fault in script:
        if fault.matches(call):
            fault.hits += 1
            if fault.times is not None and fault.hits >= fault.times:
                script.remove(fault)
            return fault
    return None
