"""Stamping updates and storing them. Nothing is acknowledged before this has committed."""

import asyncio
import hashlib
import json
from collections.abc import Awaitable, Callable, Container, Sequence
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncEngine

from bot.chat.talk import RecentTalk
from bot.chat.telegram.updates import Raw, is_an_update, is_group_chatter
from bot.game.waits import Moment
from bot.service.clock import Clock
from bot.service.records import inbox
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import UnitOfWork


@dataclass(frozen=True, slots=True)
class Listener:
    """The callbacks through which the intake reaches the leader."""

    heard: Callable[[], Awaitable[None]]
    dispatch: Callable[[int, Moment, Raw], None]
    """Takes an inbox id, a stamp and the update."""
    give_up: Callable[[Exception], None]
    """Ends the leadership when updates cannot be stored, so that no deadline passes meanwhile."""


class Intake:
    def __init__(self, engine: AsyncEngine, clock: Clock) -> None:
        self.listener: Listener | None = None
        """None while this process stands by."""
        self.may_have_missed = asyncio.Event()
        self.talk = RecentTalk()
        self._inbox = inbox.Inbox(engine)
        self._clock = clock
        # The lock is fair, so updates reach their lanes in the order of their stamps.
        self._turn = asyncio.Lock()
        self._last_stamp, self._last_id = Moment(0), 0

    async def store(self, updates: Sequence[Raw]) -> None:
        """Store a batch. Its updates share one stamp, and are handled in the order of their ids."""
        if self.listener is not None:
            await self.listener.heard()
        for raw in updates:
            self.talk.note(raw)
        wanted = [raw for raw in updates if is_an_update(raw) and not is_group_chatter(raw)]
        if not wanted:
            return
        wanted.sort(key=lambda raw: raw["update_id"])
        stamp = self._stamp(wanted[0]["update_id"], wanted[-1]["update_id"])
        batch = {}
        for raw in wanted:
            payload = json.dumps(raw, sort_keys=True, separators=(",", ":"))
            batch[_fingerprint(payload)] = raw, payload
        rows = [
            inbox.Row(fingerprint=key, update_id=raw["update_id"], stamp=stamp, payload=payload)
            for key, (raw, payload) in batch.items()
        ]
        async with self._turn:
            listener = self.listener
            try:
                ids = await self._inbox.store(rows, tell_the_leader=listener is None)
            except inbox.DATABASE_ERRORS as error:
                if listener is not None and inbox.is_trouble(error):
                    listener.give_up(error)
                raise
            if len(ids) < len(rows) or listener is not self.listener:
                # Read the inbox again. A repeated update may have been stored without our learning
                # of it, and a new leader may have read the inbox just before this commit.
                self.may_have_missed.set()
            if listener is not None and listener is self.listener:
                for key, (raw, _) in batch.items():
                    if key in ids:
                        listener.dispatch(ids[key], stamp, raw)

    def _stamp(self, first_id: int, last_id: int) -> Moment:
        """Return a stamp that sorts after the previous batch, even within one millisecond."""
        stamp = max(self._clock.now(), self._last_stamp + (first_id < self._last_id))
        self._last_stamp, self._last_id = stamp, last_id
        return stamp

    async def wait_for_stores(self) -> None:
        async with self._turn:
            pass

    async def dispatch_pending(self, writer: Writer, unfinished: Container[int]) -> None:
        """Dispatch the updates that were stored by an earlier leader or by a standby process."""

        async def missed(work: UnitOfWork) -> list[tuple[int, Moment, str]]:
            return [row for row in await inbox.pending(work) if row[0] not in unfinished]

        async with self._turn:
            for row_id, stamp, payload in await writer.run(missed):
                if self.listener is not None:
                    # A stamp from a machine whose clock is fast could end a phase early.
                    latest = max(self._clock.now(), self._last_stamp)
                    self.listener.dispatch(row_id, min(stamp, latest), json.loads(payload))


def _fingerprint(payload: str) -> str:
    """Hash the whole update, because Telegram may reuse an id after an idle week."""
    return hashlib.blake2b(payload.encode(), digest_size=12).hexdigest()
