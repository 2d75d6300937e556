"""Doctor's check that a bot is running on this database, and is healthy."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

import aiohttp
from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.cli.findings import Finding
from bot.host.problems import Problem
from bot.host.settings import Settings, config_from
from bot.host.status import RECEIVING_STALL
from db import inbox

WATCH_SECONDS = 3
"""The leader writes its heartbeat every second."""
HEALTH_SECONDS = 3
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True)
class Heartbeat:
    written_at: int
    heard_at: int
    """When the bot was last able to receive updates."""
    is_beating: bool


async def watch_heartbeat(engine: AsyncEngine) -> Heartbeat | None:
    """None if no bot has run here.

    It waits for the heartbeat to change. Its age would mislead if the bot's clock is not ours.
    """
    if (first := await _read_heartbeat(engine)) is None:
        return None
    for _ in range(10 * WATCH_SECONDS):
        await asyncio.sleep(0.1)
        if (latest := await _read_heartbeat(engine)) and latest != first:
            return Heartbeat(*latest, is_beating=True)
    return Heartbeat(*first, is_beating=False)


async def check_bot(
    settings: Settings, engine: AsyncEngine, heartbeat: Heartbeat | None
) -> Finding:
    if heartbeat is None:
        return Finding(
            "bot", True, "None has run on this database yet; `cookieflip run` starts it."
        )
    if not heartbeat.is_beating:
        last = datetime.fromtimestamp(heartbeat.written_at / 1000, UTC)
        return Finding(
            "bot",
            False,
            f"It is not running: it last wrote to this database at {last:%Y-%m-%d %H:%M:%S} UTC. "
            "Start it. If its process is there already, its log says what holds it up.",
        )
    if fault := await _stall(engine, heartbeat) or await _ask_health_route(settings):
        return Finding("bot", False, f"It is running, but {fault}. Its log says more.")
    return Finding("bot", True, "It is running on this database.")


async def _read_heartbeat(engine: AsyncEngine) -> tuple[int, int] | None:
    async with engine.connect() as connection:
        # The first release had no `clock` column, so the query names none.
        row = (await connection.execute(text("SELECT * FROM heartbeat"))).mappings().first()
    return None if row is None else (row.get("clock") or row["at"], row["at"])


async def _stall(engine: AsyncEngine, heartbeat: Heartbeat) -> str | None:
    now = heartbeat.written_at
    if (silence := now - heartbeat.heard_at) > RECEIVING_STALL:
        return f"has not heard from Telegram for {silence // 1000} s"
    async with engine.connect() as connection:
        oldest = await inbox.oldest_pending(connection)
    if oldest is not None and now - oldest > RECEIVING_STALL:
        return f"an update has waited {(now - oldest) // 1000} s to be handled"
    return None


async def _ask_health_route(settings: Settings) -> str | None:
    """Only the process itself knows whether it can send. It may be on another machine."""
    with suppress(Problem, ValueError, TimeoutError, aiohttp.ClientError):
        if (listen := config_from(settings).status) is None:
            return None
        host, port = _LOOPBACK_FOR.get(listen[0], listen[0]), listen[1]
        url = f"http://[{host}]:{port}/healthz" if ":" in host else f"http://{host}:{port}/healthz"
        timeout = aiohttp.ClientTimeout(total=HEALTH_SECONDS)
        async with aiohttp.request("GET", url, timeout=timeout) as response:
            if response.status == 503:
                return f'{url} says "{(await response.text()).strip().rstrip(".")}"'
    return None
