"""Stamping updates and storing them. Nothing is acknowledged before it is on disk."""

import asyncio
import hashlib
import json
from collections.abc import Awaitable, Callable, Container, Sequence
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncEngine

from bot.chat.talk import RecentTalk
from bot.chat.telegram.updates import Raw, chat_of, is_an_update, is_group_chatter
from bot.game.waits import Moment
from bot.service.clock import Clock
from bot.service.records import inbox
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import UnitOfWork


@dataclass(frozen=True, slots=True)
class Listener:
    """The callbacks through which the intake reaches the leader."""

    heard: Callable[[], Awaitable[None]]
    dispatch: Callable[[int, Moment, Raw, Container[int]], None]
    """Takes an inbox id, a stamp, the update, and the ids that are blocked."""
    give_up: Callable[[Exception], None]
    """Ends the leadership when updates cannot be stored, so that no deadline passes meanwhile."""


@dataclass(eq=False, slots=True)
class _Arrival:
    """The updates from one poll or one webhook request."""

    updates: list[tuple[inbox.Row, Raw]]
    stored: bool = False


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
        self._waiting: list[_Arrival] = []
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
        arrival = _Arrival([(_row_for(raw, stamp), raw) for raw in wanted])
        self._waiting.append(arrival)
        try:
            async with self._turn:
                if not arrival.stored:
                    await self._store_all_waiting()
        finally:
            self._waiting.remove(arrival)

    async def _store_all_waiting(self) -> None:
        """Webhook requests that arrived during the previous commit all share the next one."""
        arrivals = [arrival for arrival in self._waiting if not arrival.stored]
        batch: dict[str, tuple[inbox.Row, Raw]] = {}
        for arrival in arrivals:
            for row, raw in arrival.updates:
                batch.setdefault(row["fingerprint"], (row, raw))
        rows = [row for row, _ in batch.values()]
        senders = {sender for _, raw in batch.values() for sender in _senders_of(raw)}
        listener = self.listener

        def hand_over(ids: dict[str, int], blocked: set[int]) -> None:
            if len(ids) < len(rows) or listener is not self.listener:
                # Read the inbox again. A repeated update may have been stored without our learning
                # of it, and a new leader may have read the inbox just before this commit.
                self.may_have_missed.set()
            if listener is not None and listener is self.listener:
                for key, (row, raw) in batch.items():
                    if key in ids:
                        listener.dispatch(ids[key], row["stamp"], raw, blocked)

        try:
            await self._inbox.store(rows, senders, hand_over, tell_the_leader=listener is None)
        except inbox.DATABASE_ERRORS as error:
            if listener is not None and inbox.is_trouble(error):
                listener.give_up(error)
            raise
        for arrival in arrivals:
            arrival.stored = True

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

        async def missed(work: UnitOfWork) -> tuple[list[tuple[int, Moment, Raw]], set[int]]:
            rows = [
                (row_id, stamp, json.loads(payload))
                for row_id, stamp, payload in await inbox.pending(work)
                if row_id not in unfinished
            ]
            senders = {sender for _, _, raw in rows for sender in _senders_of(raw)}
            return rows, await inbox.blocked_among(work, senders)

        async with self._turn:
            rows, blocked = await writer.run(missed)
            for row_id, stamp, raw in rows:
                if self.listener is not None:
                    # A stamp from a machine whose clock is fast could end a phase early.
                    latest = max(self._clock.now(), self._last_stamp)
                    self.listener.dispatch(row_id, min(stamp, latest), raw, blocked)


def _row_for(raw: Raw, stamp: Moment) -> inbox.Row:
    payload = json.dumps(raw, sort_keys=True, separators=(",", ":"))
    # The whole update is hashed, because Telegram may reuse an id after an idle week.
    key = hashlib.blake2b(payload.encode(), digest_size=12).hexdigest()
    return inbox.Row(fingerprint=key, update_id=raw["update_id"], stamp=stamp, payload=payload)


def _senders_of(raw: Raw) -> list[int]:
    """Return the ids of the update's chat and person, leaving out any too large to be real."""
    ids = [chat_of(raw)]
    for content in raw.values():
        match content:
            case {"from": {"id": int(user_id)}}:
                ids.append(user_id)
    return [int(sender) for sender in ids if sender is not None and sender.bit_length() < 64]
