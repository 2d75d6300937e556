"""Many waiting long games: copies of one that was really played, each with chats of its own."""

from collections import defaultdict
from dataclasses import replace

from sqlalchemy import delete, insert, select

from db import tables
from tests.support.table import Table
from tests.support.world import HOUR

# Hours from the flip until the bot starts, and whether it knows that it was away for them.
HERDS = {"outage": (24, True), "deadlines": (24.01, False), "reminders": (19.3, False)}


async def set_up(world, kind, count, players, live_tables):
    """Returns the herd's groups, and live tables at their study. The bot is left stopped."""
    hours, is_outage = HERDS[kind]
    original = await (await Table.gather(world, players)).start("/longgame")
    await original.flip()
    await world.stop()
    async with world.connection() as connection:
        game = (await connection.execute(select(tables.games))).mappings().one()
        people = (await connection.execute(select(tables.people))).mappings().all()
        await connection.execute(delete(tables.games))
    if not is_outage:
        await _skip_unnoticed(world, hours)
    await world.start()
    live = [await (await Table.gather(world, 2, f"Live {n}")).start() for n in range(live_tables)]
    await world.stop()
    if is_outage:
        world.clock.skip(hours * HOUR * 1000)
    return await _copy(world, original, game, people, count), live


async def _skip_unnoticed(world, hours):
    world.clock.skip(round(hours * HOUR * 1000))
    await world.sql("DELETE FROM heartbeat")


async def _copy(world, original, game, people, count):
    tg, rows, groups = world.tg, defaultdict(list), []
    for number in range(count):
        game_id, users = f"w{number}", [tg.add_user(p.first_name) for p in original.players]
        groups.append(group := tg.add_group("Herd", users))
        state = game["state"].replace(original.id, game_id)
        olds = original.group, *map(tg.private, original.players)
        for old, new in zip(olds, (group, *map(tg.private, users)), strict=True):
            state = state.replace(str(old.id), str(new.id))
            new.bot_status, new.last_message_id = "member", old.last_message_id
            new.visible = {m.id: replace(m, chat=new) for m in world.posts(old)}
        rows[tables.games].append({**game, "id": game_id, "chat_id": group.id, "state": state})
        for person, user in zip(people, users, strict=True):
            rows[tables.seats].append({"game_id": game_id, "user_id": user.id})
            rows[tables.people].append({**person, "user_id": user.id})
    async with world.connection() as connection:
        for table, values in rows.items():
            await connection.execute(insert(table), values)
    return groups
