"""Reading figures back from English captions, and from the database."""

import re

from bot.service.people.supergroups import record_again
from db import games, scores
from db.tables import metadata

DERIVED = ("results", "standings", "careers", "rivals")


def leaders(message):
    """Place, name, rating and wins of each line of /top."""
    found = re.findall(r"^(\d+)\. (.+): (\S+) · (\d+) wins?$", message.text, re.M)
    return [(int(place), name, rating, int(wins)) for place, name, rating, wins in found]


async def my_result(table, closing, name):
    user = next(player for player in table.players if player.first_name == name)
    return (await table.world.tap(user, closing, "My result")).text


async def changes(table, closing):
    """Each player's new rating and its change, as their own result tells them."""
    found = {}
    for name in (player.first_name for player in table.players):
        told = await my_result(table, closing, name)
        if rated := re.search(r"Your rating: (\d+) \((\S+)\)", told):
            found[name] = int(rated[1]), int(rated[2].replace("−", "-"))
    return found


def figures(message):
    """The "label: value" lines of /me, head-to-head records among them."""
    return dict(re.findall(r"^([^:\n]+): (.+)$", message.text, re.M))


async def earned(table, closing, name):
    """The achievements that somebody's own result announces."""
    found = re.search(r"^🏅 New: (.+)$", await my_result(table, closing, name), re.M)
    return set(re.split(", | and ", found[1])) if found else set()


async def rows(world, tables=DERIVED):
    return {
        table: sorted(map(tuple, await world.sql(f'SELECT * FROM "{table}"')), key=repr)
        for table in tables
    }


async def rebuilt(world, *chats):
    """The scoreboards' rows, having emptied them and worked them out again."""
    for table in DERIVED:
        await world.sql(f"DELETE FROM {table}")
    async with world.connection() as connection:
        for chat in chats:
            await rebuild(connection, chat.id)
    return await rows(world)


async def tables_holding(world, *traces):
    everything = await rows(world, metadata.tables)
    return {table for table, held in everything.items() if any(t in repr(held) for t in traces)}


async def board(table, label, user=None):
    """A new /top in the group, turned to one of its pages."""
    user = user or table.players[0]
    top = await table.say(user, "/top text")
    await table.world.tap(user, top, label)
    return top


async def crowned(table):
    top = await board(table, "Champions")
    return [line for line in top.text.splitlines() if "👑" in line]


async def rebuild(connection, chat_id):
    """Throws a chat's scoreboards away, and works them out again from its stored games."""
    await scores.clear(connection, chat_id)
    async for game_id, _, state in games.finished(connection, chat_id):
        await record_again(connection, chat_id, game_id, state)
