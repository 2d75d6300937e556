"""Reading games with undelivered calls from the database, a page at a time as there is room."""

import asyncio
import logging
from collections.abc import Collection, Sequence
from functools import partial

from bot.game.mode import live_categories
from bot.service.clock import Clock
from bot.service.games import finding
from bot.service.records import outbox
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import UnitOfWork
from db import games

log = logging.getLogger(__name__)

PAGE = 10


class Backlog:
    """It only reads each game, because a commit passes the calls of those it read to delivery."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._has_room = True
        self._put_off_at: int | None = None
        """When delivery first turned a game away since the current pass began."""
        self._reading_since: int | None = None
        self._serving = False
        self._wake = asyncio.Event()

    @property
    def idle(self) -> bool:
        return not self._serving or self._clock.is_asleep(self._wake)

    @property
    def age(self) -> int:
        """The longest that an unread game may have been waiting."""
        now = self._clock.now()
        return now - (self._reading_since or self._put_off_at or now)

    def put_off(self) -> None:
        """Ask for another pass, because delivery had no room for a game's calls."""
        if self._put_off_at is None:
            self._put_off_at = self._clock.now()
            self._wake.set()

    def offer_room(self, has_room: bool) -> None:
        if has_room and not self._has_room:
            self._wake.set()
        self._has_room = has_room

    async def serve(self, writer: Writer) -> None:
        """Start with what the last leader left undelivered. Games played in real time go first."""
        self._serving = True
        await self._read_through(writer, live_categories())
        await writer.run(outbox.announce_waiting)
        self.put_off()
        while True:
            while self._put_off_at is None:
                await self._clock.wait(self._wake, None)
            self._reading_since, self._put_off_at = self._put_off_at, None
            await self._read_through(writer)
            self._reading_since = None

    async def _read_through(self, writer: Writer, modes: Collection[str] | None = None) -> None:
        after = ""
        while True:
            while modes is None and not self._has_room:
                await self._clock.wait(self._wake, None)
            game_ids = await writer.run(partial(_page, after, modes))
            reads = [writer.run(partial(_read, game_id), game_id) for game_id in game_ids]
            outcomes = await asyncio.gather(*reads, return_exceptions=True)
            for game_id, outcome in zip(game_ids, outcomes, strict=True):
                if outcome is not None:
                    log.error("game %s: cannot be delivered: %s", game_id, outcome)
            if len(game_ids) < PAGE:
                return
            after = game_ids[-1]


async def _page(after: str, modes: Collection[str] | None, work: UnitOfWork) -> Sequence[str]:
    return await games.undelivered(work.connection, after, PAGE, modes)


async def _read(game_id: str, work: UnitOfWork) -> None:
    await finding.by_id(work, game_id)
