"""/healthz and /metrics."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.chat.metrics import Metrics
from bot.game.waits import SECOND
from bot.host.leader import Leader
from bot.service.runtime.clock import Clock
from db import games
from db.engine import DATABASE_ERRORS

RECEIVING_STALL = 30 * SECOND
DELIVERY_STALL = 60 * SECOND
COUNT_SECONDS = 3


@dataclass
class Status:
    clock: Clock
    metrics: Metrics
    leader: Leader | None = None
    condition: str = "Starting."
    healthy: bool = False

    def check(self) -> tuple[bool, str]:
        if (leader := self.leader) is not None:
            now = self.clock.now()
            if leader.heartbeat.deaf_for > RECEIVING_STALL:
                return False, "Receiving has stalled."
            if now - next(iter(leader.dispatcher.in_hand.values()), now) > RECEIVING_STALL:
                return False, "Handling has stalled."
            if leader.heartbeat.unwritten_for > RECEIVING_STALL:
                return False, "The database has stopped answering."
            if leader.scheduler.stalled_for > DELIVERY_STALL:
                return False, "Delivery has stalled."
        return self.healthy, self.condition


def status_app(status: Status, engine: AsyncEngine) -> web.Application:
    async def health(_: web.Request) -> web.Response:
        healthy, condition = status.check()
        return web.Response(status=200 if healthy else 503, text=f"{condition}\n")

    async def metrics(_: web.Request) -> web.Response:
        gauges, leader = status.metrics, status.leader
        gauges.leader.set(leader is not None)
        gauges.inbox_backlog.set(0 if leader is None else len(leader.dispatcher.in_hand))
        gauges.delivery_backlog.set(0 if leader is None else leader.scheduler.backlog)
        counts = {}
        # The other figures matter most when the database is away.
        with suppress(*DATABASE_ERRORS):
            async with asyncio.timeout(COUNT_SECONDS), engine.connect() as connection:
                counts = await games.count_by_phase(connection)
        gauges.games.clear()
        for labels, count in counts.items():
            gauges.games.labels(*labels).set(count)
        body = generate_latest(gauges.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.router.add_get("/healthz", health)
    app.router.add_get("/metrics", metrics)
    return app
