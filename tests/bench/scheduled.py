"""Cards and nudges fall due in the same minute, beside a live game and people who ask /help.

It is a real process with pacing on and a 50 ms round trip.
"""

import asyncio
import time
from random import Random

from bot.chat.buttons import menu_data
from bot.features.daily.screens.puzzles import REMIND
from bot.game.waits import COVER, SECOND
from db.address import parse_address
from db.engine import open_engine
from tests.bench.database import new_database
from tests.bench.groups import Crowd
from tests.bench.report import Row
from tests.bench.stage import cookieflip
from tests.chat.delivery.schedules import rows_for, store

THINKS, ASK_EVERY, TARGET = 2, 1, 2
NEVER = 2**60


async def measure(cluster, options):
    cards, nudges = options.scheduled_posts
    async with new_database(cluster) as database, cookieflip(database, paced=True) as stage:
        tg, races = stage.tg, []
        groups, chats, rows = rows_for(tg, cards, nudges, NEVER)
        engine = open_engine(parse_address(database.url))
        async with engine.begin() as connection:
            await store(connection, rows)
        await engine.dispose()
        crowd = Crowd(stage, 1, Random(1))
        await database.introduce(crowd.groups)
        _play(crowd, races)
        await stage.until(lambda: crowd.all_at("study"))

        await _make_due(database, tg)
        began, cpu = time.perf_counter(), stage.cpu()
        replies = []
        while time.perf_counter() < began + options.scheduled_seconds or not races:
            replies.append(await _ask(stage))
            await asyncio.sleep(ASK_EVERY)
        crowd.on_screen = lambda *_: None
        seconds, cpu = time.perf_counter() - began, stage.cpu() - cpu
        sent = [sum(bool(chat.messages) for chat in kind) for kind in (groups, chats)]
        unfired = await database.connection.fetchval(
            "SELECT count(*) FROM schedules WHERE kind IN ('card', 'nudge') AND fired_at IS NULL"
        )
        memory = stage.megabytes("VmHWM")
    measured = (
        f"at worst, /help in {max(replies):.2f} s ({len(replies)} asked) and a race"
        f" {max(races):.2f} s late ({len(races)} run); in {seconds:.0f} s,"
        f" {cards + nudges - unfired:,} fired, and {sent[0]:,} cards and {sent[1]:,} nudges went,"
        f" {sum(sent) / seconds:.1f} a second; {cpu / seconds:.0%} of a core;"
        f" {memory:.0f} MB at most"
    )
    met = max(*replies, *races) < TARGET and all(sent)
    name = f"{cards:,} cards and {nudges:,} nudges due in one minute"
    return [Row(name, measured, f"both under {TARGET} s", met)]


async def _make_due(database, tg):
    """The two kinds are shuffled together. Setting one more nudge wakes the bot's timer."""
    await database.connection.execute(
        "UPDATE schedules SET due_at = $1, delivered_at = abs(hashint8(chat_id)::bigint)"
        " WHERE due_at = $2",
        time.time_ns() // 1_000_000,
        NEVER,
    )
    await database.connection.execute("ANALYZE")
    user = tg.add_user("Early bird")
    tg.tap_data(user, tg.say(user, tg.private(user), "/start"), menu_data(REMIND))


def _play(crowd, races):
    """A race is late from when both the flip is made and the cover's time is up."""
    tg, loop, flipped_at = crowd.tg, asyncio.get_running_loop(), []

    def act(group, presses):
        if group.screen == "flip":
            flipped_at.append(time.perf_counter())
        for press in presses:
            press.make(tg)

    def react(group, screen):
        if screen == "race":
            due = max(flipped_at[-1], group.shown_at["cover"] + COVER / SECOND)
            races.append(group.shown_at["race"] - due)
        if screen not in ("cover", "ballot"):
            loop.call_later(THINKS, act, group, group.presses())

    crowd.on_screen = react
    crowd.open(*crowd.groups)


async def _ask(stage):
    user, began = stage.tg.add_user("Asker"), time.perf_counter()
    asked = stage.tg.say(user, stage.tg.private(user), "/help")
    await stage.until(lambda: asked.chat.last_message_id > asked.id)
    return time.perf_counter() - began
