"""The updates that the bot has yet to acknowledge, and long polling for them."""

import asyncio
import itertools
from collections import OrderedDict, deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.playground.errors import Json, conflict

TAP_LIFETIME = 150
OTHER_LIFETIME = 24 * 3600
FIRST_UPDATE_ID = 500_000_001
# Telegram ignores an offset that is more than this far past its newest update.
_OFFSET_SLACK = 10
_RECENT_UPDATES = 1000


@dataclass(eq=False, slots=True)
class Update:
    id: int
    body: Json
    # A webhook gets the updates of one queue in order.
    queue: str
    lifetime: float
    created: float
    handed_out: bool = False


class Updates:
    def __init__(self, now: Callable[[], float], keep_history: bool) -> None:
        self.allowed: list[str] = []
        self.next_id = FIRST_UPDATE_ID
        # Set while a webhook takes the updates.
        self.forward: Callable[[Update], None] | None = None
        self._now = now
        self._pending: OrderedDict[Update, None] = OrderedDict()
        self._by_lifetime: dict[float, deque[Update]] = {
            TAP_LIFETIME: deque(),
            OTHER_LIFETIME: deque(),
        }
        self._history: deque[Update] = deque(maxlen=None if keep_history else _RECENT_UPDATES)
        self._last_handed_out = 0
        self._poller: asyncio.Future[str | None] | None = None

    def __len__(self) -> int:
        self._expire()
        return len(self._pending)

    def __contains__(self, update: Update) -> bool:
        self._expire()
        return update in self._pending

    def pending(self) -> list[Update]:
        return list(self._pending)

    def emit(self, kind: str, content: Json, queue: str) -> int | None:
        """Queue an update unless the bot has opted out of its kind."""
        if self.allowed and kind not in self.allowed:
            return None
        return self.push({kind: content}, queue)

    def push(self, body: Json, queue: str) -> int:
        body = {"update_id": self.next_id, **body}
        update_id: int = body["update_id"]
        self.next_id = max(self.next_id, update_id + 1)
        lifetime = TAP_LIFETIME if "callback_query" in body else OTHER_LIFETIME
        update = Update(update_id, body, queue, lifetime, self._now())
        self._history.append(update)
        self._enqueue(update)
        return update_id

    def repeat(self, update_id: int | None) -> int:
        for update in reversed(self._history):
            if update_id in (None, update.id):
                self._enqueue(replace(update, created=self._now(), handed_out=False))
                return update.id
        raise LookupError(f"No update {update_id} to repeat")

    def acknowledge(self, update: Update) -> None:
        self._pending.pop(update, None)

    def drop_all(self) -> None:
        self._pending.clear()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self.wake_poller(
            "terminated by other getUpdates request; "
            "make sure that only one bot instance is running"
        )
        self._confirm(offset)
        if not len(self) and seconds > 0:
            poller = self._poller = asyncio.get_running_loop().create_future()
            await asyncio.wait([poller], timeout=seconds)
            if poller.done() and (reason := poller.result()):
                raise conflict(reason)
        return self._hand_out(limit)

    def wake_poller(self, conflict_reason: str | None = None) -> None:
        if self._poller is not None:
            self._poller.set_result(conflict_reason)
            self._poller = None

    def _enqueue(self, update: Update) -> None:
        self._pending[update] = None
        self._by_lifetime[update.lifetime].append(update)
        if self.forward:
            self.forward(update)
        self.wake_poller()

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            while len(self._pending) > -offset:
                self._pending.popitem(last=False)
        elif offset <= max(self.next_id, self._last_handed_out + 1) + _OFFSET_SLACK:
            # Only delivered updates are confirmed, so that a test can repeat one with an old id.
            seen = itertools.takewhile(lambda u: u.handed_out and u.id < offset, self._pending)
            for update in list(seen):
                del self._pending[update]

    def _hand_out(self, limit: int) -> list[Json]:
        self._expire()
        batch: list[Json] = []
        for update in itertools.islice(self._pending, limit):
            # Ids always rise within a batch, or no offset could confirm it.
            if batch and update.id <= self._last_handed_out:
                break
            update.handed_out = True
            self._last_handed_out = update.id
            batch.append(update.body)
        return batch

    def _expire(self) -> None:
        now = self._now()
        for lifetime, updates in self._by_lifetime.items():
            while updates and (
                updates[0] not in self._pending or now - updates[0].created > lifetime
            ):
                self._pending.pop(updates.popleft(), None)
