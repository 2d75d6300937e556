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
    """The leader's side of the intake."""

    heard: Callable[[], Awaitable[None]]
    dispatch: Callable[[int, Moment, Raw], None]
    """Takes an inbox id, a stamp and the update."""
    give_up: Callable[[Exception], None]
    """No clock may run while taps cannot be stored, even if other writes still go through."""


class Intake:
    def __init__(self, engine: AsyncEngine, clock: Clock) -> None:
        self.listener: Listener | None = None
        """None while this process stands by."""
        self.may_have_missed = asyncio.Event()
        self.talk = RecentTalk()
        self._inbox = inbox.Inbox(engine)
        self._clock = clock
        # First come, first served: updates reach their lanes in the order of their stamps.
        self._turn = asyncio.Lock()
        self._last_stamp, self._last_id = Moment(0), 0

    async def store(self, updates: Sequence[Raw]) -> None:
        """Updates that arrive together share a stamp, and go in the order of their ids."""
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
                # A repeat may be of a row whose commit we never heard about, and a new leader
                # may have looked at the inbox just before this commit.
                self.may_have_missed.set()
            if listener is not None and listener is self.listener:
                for key, (raw, _) in batch.items():
                    if key in ids:
                        listener.dispatch(ids[key], stamp, raw)

    def _stamp(self, first_id: int, last_id: int) -> Moment:
        """Never sorts before the batch ahead, even in one millisecond."""
        stamp = max(self._clock.now(), self._last_stamp + (first_id < self._last_id))
        self._last_stamp, self._last_id = stamp, last_id
        return stamp

    async def wait_for_stores(self) -> None:
        async with self._turn:
            pass

    async def dispatch_pending(self, writer: Writer, unfinished: Container[int]) -> None:
        """Take up what a crashed leader or a process standing by has stored."""

        async def missed(work: UnitOfWork) -> list[tuple[int, Moment, str]]:
            return [row for row in await inbox.pending(work) if row[0] not in unfinished]

        async with self._turn:
            for row_id, stamp, payload in await writer.run(missed):
                if self.listener is not None:
                    # Another machine's clock may be fast, and a stamp can close a phase.
                    latest = max(self._clock.now(), self._last_stamp)
                    self.listener.dispatch(row_id, min(stamp, latest), json.loads(payload))


def _fingerprint(payload: str) -> str:
    """The id alone would not do: after an idle week Telegram may use an old one again."""
    return hashlib.blake2b(payload.encode(), digest_size=12).hexdigest()
