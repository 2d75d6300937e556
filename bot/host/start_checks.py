"""Mistakes that would damage stored games, and so stop the bot before it writes anything."""

from sqlalchemy import inspect
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.game.waits import DAY, HOUR, MINUTE
from bot.host.problems import Problem
from bot.service.clock import Clock
from bot.service.runtime import handover
from db import memory, tables, uptime

FAR_AHEAD = HOUR
"""The games' clock makes up a smaller lead than this by itself, within a day."""


def check_system_clock(clock: Clock) -> None:
    """Call this once Telegram has answered."""
    if clock.system_is_wrong:
        side = "ahead of" if clock.system_error > 0 else "behind"
        raise Problem(
            f"This machine's clock is {in_words(abs(clock.system_error))} {side} Telegram's, "
            "which would give games the wrong dates, so set the clock right. "
            "If the difference is meant, set COOKIEFLIP_CHECK_CLOCK=off."
        )


async def check_same_bot(engine: AsyncEngine, bot_key: str) -> None:
    """This may run before the migrations, and the oldest databases do not record their bot."""
    async with engine.connect() as connection:
        if not await connection.run_sync(lambda it: inspect(it).has_table(tables.memory.name)):
            return
        last_key = await memory.read(connection, handover.BOT)
        if not last_key or bot_key in (last_key, await memory.read(connection, handover.NEXT_BOT)):
            return
        username = await memory.read(connection, handover.USERNAME)
    raise Problem(
        f"This database belongs to @{username}, but TELEGRAM_BOT_TOKEN is another bot's, which "
        "would end the games in every chat that it is not in. Correct the token or DATABASE_URL. "
        "If the change is meant, run `cookieflip switch-bot` once."
    )


async def stored_time_warning(engine: AsyncEngine, clock: Clock) -> str | None:
    """Return what to do if an earlier run under a wrong clock has left the database ahead."""
    async with engine.connect() as connection:
        lead = await uptime.latest_reading(connection) - clock.real_now()
    if lead <= FAR_AHEAD:
        return None
    return (
        f"The database's time is {in_words(lead)} ahead of this machine's, so games get the wrong "
        "dates. Stop the bot and run `cookieflip fix-clock`."
    )


def in_words(ms: int) -> str:
    if ms >= 2 * DAY:
        return f"{round(ms / DAY)} days"
    if ms >= 2 * HOUR:
        return f"{round(ms / HOUR)} hours"
    return f"{round(ms / MINUTE)} minutes"
