"""Keeping stored updates from being handled, as a busy bot would."""

import asyncio

from bot.service.runtime.lanes import Lanes


def hold_handling(monkeypatch):
    """Whatever enters a lane waits there until the returned event is set."""
    go_on, push = asyncio.Event(), Lanes.push

    def push_and_hold(lanes, lane, step):
        async def held():
            await go_on.wait()
            await step()

        push(lanes, lane, held)

    monkeypatch.setattr(Lanes, "push", push_and_hold)
    return go_on


async def acknowledged(world):
    await world.until(lambda: not world.tg.pending_updates)
