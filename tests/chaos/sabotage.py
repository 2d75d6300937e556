"""`python -m tests.chaos.sabotage NAME SECONDS run`: the bot with its durability broken.

The referee must notice each of these. SECONDS is how long work is held in memory.
"""

import asyncio
import secrets
import sys
import time

from bot.chat.receiving import intake
from bot.cli import main
from db import games, inbox


def acknowledge_first(seconds):
    """Updates are acknowledged from a queue in memory, as stock polling does."""
    store, waiting = intake.Intake.store, set()

    async def later(self, updates):
        await asyncio.sleep(seconds)
        await store(self, updates)

    async def hasty(self, updates):
        await store(self, [])
        waiting.add(task := asyncio.create_task(later(self, updates)))
        task.add_done_callback(waiting.discard)

    intake.Intake.store = hasty


def toast_first(seconds):
    """A move is toasted from memory, and its game is committed a little later."""
    load, save, unsaved = games.load, games.save, {}
    saved_at = time.monotonic()

    async def load_from_memory(connection, ids):
        stored = await load(connection, ids)
        held = {game: (row["state"], row["phase"]) for game, row in unsaved.items() if game in ids}
        return stored | held

    async def save_later(connection, changed):
        nonlocal saved_at
        unsaved.update(changed)
        if time.monotonic() > saved_at + seconds:
            await save(connection, unsaved)
            unsaved.clear()
            saved_at = time.monotonic()

    async def finish(connection, changed, handled):
        await save_later(connection, changed)
        await inbox.finish(connection, handled)

    games.load, games.save, games.save_last = load_from_memory, save_later, finish


def forget_repeats(_seconds):
    """An update that comes again is taken for a new one."""
    row_for = intake._row_for
    intake._row_for = lambda *update: row_for(*update) | {"fingerprint": secrets.token_hex(12)}


SABOTAGES = {
    "acknowledge-first": acknowledge_first,
    "toast-first": toast_first,
    "forget-repeats": forget_repeats,
}

if __name__ == "__main__":
    SABOTAGES[sys.argv.pop(1)](float(sys.argv.pop(1)))
    main()
