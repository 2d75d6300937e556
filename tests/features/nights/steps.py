"""The world begins at noon UTC on Monday 11 January 2027."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.watcher import game_of


async def choose(world, user, menu, *labels):
    """A label may be only the end or the start of its button's. Returns the last tap."""
    for label in labels:
        exact = [it for it in menu.labels if it.endswith(label)]
        found = exact or [it for it in menu.labels if it.startswith(label)]
        tap = await world.tap(user, menu, found[0] if found else label)
    return tap


async def plan(table, *labels):
    """As the admin, from the page of game nights. Returns the menu."""
    menu = await table.say(table.players[0], "/settings")
    await choose(table.world, table.players[0], menu, "Game nights", *labels)
    return menu


async def ask_for_a_nudge(world, user, hour):
    menu = await world.whisper(user, "/settings")
    await choose(world, user, menu, "Daily nudge", hour)
    return menu


def sends(world, chat, words):
    calls = [c for c in world.tg.calls if c.applied and c.chat_id == chat.id]
    return [
        call
        for call in calls
        if call.method.startswith("send")
        and words in (call.params.get("text") or call.params.get("caption") or "")
    ]


def said_at(world, chat, words, zone="UTC"):
    """When each message with these words arrived, such as "01-15 19:45"."""
    arrivals = (datetime.fromtimestamp(c.at, ZoneInfo(zone)) for c in sends(world, chat, words))
    return [f"{at:%m-%d %H:%M}" for at in arrivals]


def take_up(table):
    """The game that has just opened by itself."""
    table.id = game_of(table.world.last(table.group))
    return table


async def come_back_at(world, moment):
    await world.restart(datetime.fromisoformat(moment).timestamp() - world.clock.now() / 1000)
