"""Keeping stored updates from being handled, as a busy bot would."""

import asyncio

from bot.service.runtime.lanes import Lanes


def hold_handling(monkeypatch):
    """Whatever enters a lane waits there until the returned event is set."""
    go_on, run = asyncio.Event(), Lanes._run

    async def held(lanes, lane):
        await go_on.wait()
        await run(lanes, lane)

    monkeypatch.setattr(Lanes, "_run", held)
    return go_on


async def acknowledged(world):
    await world.until(lambda: not world.tg.pending_updates)
