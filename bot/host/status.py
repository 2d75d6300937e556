"""/healthz and /metrics."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.chat.metrics import Metrics
from bot.game.waits import SECOND
from bot.host.leader import Leader
from bot.service.clock import Clock
from db import broken_games, chores, games, inbox
from db.engine import DATABASE_ERRORS

RECEIVING_STALL = 30 * SECOND
DELIVERY_STALL = 60 * SECOND
SETTLED = 10 * SECOND
COUNT_SECONDS = 3


@dataclass
class DatabaseTrouble:
    """A database failure. It is forgotten once the bot has run for a while without another."""

    condition: str
    relapses: int = 0
    """How many times the database has passed the write test and then failed again."""
    back_at: int | None = None


@dataclass
class Status:
    clock: Clock
    metrics: Metrics
    leader: Leader | None = None
    condition: str = "Starting."
    healthy: bool = False
    _trouble: DatabaseTrouble | None = None

    @property
    def trouble(self) -> DatabaseTrouble | None:
        back_at = None if self._trouble is None else self._trouble.back_at
        if back_at is not None and self.clock.unskipped() - back_at > SETTLED:
            self._trouble = None
        return self._trouble

    def database_failed(self, condition: str) -> None:
        last = self.trouble
        relapses = 0 if last is None else last.relapses + (last.back_at is not None)
        self._trouble = DatabaseTrouble(condition, relapses)

    def database_is_back(self) -> None:
        if self._trouble is not None and self._trouble.back_at is None:
            self._trouble.back_at = self.clock.unskipped()

    def database_fault(self) -> str | None:
        """Return why the database cannot be written. After a relapse it must work for a while."""
        if (trouble := self.trouble) and (trouble.back_at is None or trouble.relapses):
            return trouble.condition
        if self.leader is not None and self.leader.heartbeat.unwritten_for > SETTLED:
            return "The database has stopped answering."
        return None

    @property
    def oldest_update(self) -> int:
        now = self.clock.now()
        unfinished = () if self.leader is None else self.leader.dispatcher.unfinished.values()
        return max(0, now - min(unfinished, default=now))

    def check(self) -> tuple[bool, str]:
        if fault := self.database_fault():
            return False, fault
        if (leader := self.leader) is not None:
            if leader.heartbeat.deaf_for > RECEIVING_STALL:
                return False, "Receiving has stalled."
            if self.oldest_update > RECEIVING_STALL:
                return False, "Handling has stalled."
            # Calls that are not urgent may wait a long time, provided that the queue is moving.
            if max(leader.scheduler.oldest_urgent, leader.scheduler.stalled_for) > DELIVERY_STALL:
                return False, "Delivery has stalled."
        return self.healthy, self.condition


@dataclass
class _Stored:
    """Figures that are read from the database. Each is None if the database did not answer."""

    games: dict[tuple[str, str], int] = field(default_factory=dict)
    set_aside: int | None = None
    chores: int | None = None
    oldest_stamp: int | None = None


async def _look_up(engine: AsyncEngine, *, count_games: bool) -> _Stored:
    stored = _Stored()
    # The other figures must still be served when the database is down.
    with suppress(*DATABASE_ERRORS):
        async with asyncio.timeout(COUNT_SECONDS), engine.connect() as connection:
            stored.set_aside = await broken_games.count(connection)
            stored.chores = await chores.count(connection)
            stored.oldest_stamp = await inbox.oldest_pending(connection)
            if count_games:
                stored.games = await games.count_by_phase(connection)
    return stored


def _figures(status: Status, stored: _Stored) -> dict[str, float]:
    """Return the value of each gauge, by name."""
    leader, now = status.leader, status.clock.now()
    oldest_update = max(status.oldest_update, now - (stored.oldest_stamp or now))
    unknown = float("nan")
    return {
        "leader": leader is not None,
        "database_writable": status.database_fault() is None,
        "inbox_backlog": len(leader.dispatcher.unfinished) if leader else 0,
        "oldest_update_seconds": oldest_update / SECOND,
        "delivery_backlog": leader.scheduler.backlog if leader else 0,
        "oldest_delivery_seconds": leader.scheduler.oldest_waiting / SECOND if leader else 0,
        "oldest_urgent_delivery_seconds": leader.scheduler.oldest_urgent / SECOND if leader else 0,
        "games_set_aside": unknown if stored.set_aside is None else stored.set_aside,
        "chores": unknown if stored.chores is None else stored.chores,
        "clock_ahead_seconds": status.clock.ahead / SECOND,
    }


def status_app(status: Status, engine: AsyncEngine) -> web.Application:
    async def health(request: web.Request) -> web.Response:
        figures = {}
        # The plain check reads nothing from the database, so it answers at once even in an outage.
        if "verbose" in request.query:
            figures = _figures(status, await _look_up(engine, count_games=False))
        healthy, condition = status.check()
        lines = [condition, *(f"{name} {value:g}" for name, value in figures.items())]
        return web.Response(status=200 if healthy else 503, text="\n".join([*lines, ""]))

    async def metrics(_: web.Request) -> web.Response:
        gauges, stored = status.metrics, await _look_up(engine, count_games=True)
        for name, value in _figures(status, stored).items():
            gauges.levels[name].set(value)
        gauges.healthy.set(status.check()[0])
        gauges.games.clear()
        for labels, count in stored.games.items():
            gauges.games.labels(*labels).set(count)
        body = generate_latest(gauges.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.router.add_get("/healthz", health)
    app.router.add_get("/metrics", metrics)
    return app
