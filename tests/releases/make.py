"""Freeze today's format: `python -m tests.releases.make format-3`.

It writes a SQLite database with a game in every phase, and beside it what the players could see.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import ClientSession

from bot.chat.receiving.intake import Intake
from tests.support.table import Table, labels_of
from tests.support.world import World, simulate

FOLDER = Path(__file__).parent
LIVE = ("lobby", "study", "flip", "cover", "point", "vote", "reveal")
LONG = ("lobby", "flip", "invited", "look", "eyes-closed", "race", "ballot", "planned")


async def stage(world):
    """Returns the tables by name. The live ones are set last, as their clocks are short."""
    names = ["finished", *(f"long-{n}" for n in LONG), *(f"live-{n}" for n in LIVE), "computer"]
    tables = {name: await Table.gather(world, 3, title=name) for name in names}
    await (await tables["finished"].start()).play_out(tables["finished"].players[1])
    await _stage_long({name: tables[f"long-{name}"] for name in LONG})
    await _stage_live({name: tables[f"live-{name}"] for name in LIVE})

    lobby = await tables["computer"].open()
    for label in ("Add computer", "Start"):
        await world.tap(tables["computer"].players[0], lobby, label)
    await tables["computer"].to_race()
    for name in ("look", "eyes-closed", "race"):
        table = tables[f"long-{name}"]
        await table.press_private(table.players[2], "Take my turn")
    for name, then_wait in (("race", 3), ("eyes-closed", 0)):
        table = tables[f"long-{name}"]
        await table.press_private(table.players[2], "Ready")
        await world.wait(then_wait)
    await tables["live-cover"].flip()
    return tables


async def _stage_long(tables):
    await tables["lobby"].open("/longgame")
    for name in LONG[1:]:
        await tables[name].start("/longgame")
    hidden = {name: await tables[name].flip() for name in LONG[2:]}
    for name, vote in (("ballot", ("Heart",)), ("planned", (*labels_of(hidden["planned"]), "D4"))):
        await tables[name].visit(tables[name].players[1], "B3", 1.5, vote)


async def _stage_live(tables):
    await tables["lobby"].open()
    for name in LIVE[1:]:
        await tables[name].start()
    await tables["reveal"].play_round(tables["reveal"].players[1])
    voting = tables["vote"]
    hidden = await voting.to_vote(finder=voting.players[1])
    await voting.press(voting.players[1], *labels_of(hidden))
    await tables["point"].to_race()
    await tables["point"].press(tables["point"].players[1], "A1")
    await tables["flip"].all_ready()
    await tables["cover"].all_ready()


async def describe(world, table):
    game = await table.game()
    chats = (table.group, *map(world.tg.private, table.players))
    return {
        "game_id": table.id,
        "chat_id": table.group.id,
        "players": {player.first_name: player.id for player in table.players},
        "phase": game.phase,
        "round": game.round,
        "scores": await table.scores(),
        "showing": game.board and [f"{c.colour} {c.shape}" for c in game.board.up],
        "hidden": game.board and [f"{c.colour} {c.shape}" for c in game.board.down],
        "messages": [
            {
                "chat_id": chat.id,
                "id": message.id,
                "buttons": {b.text: b.data for row in message.buttons for b in row if b.data},
            }
            for chat in chats
            if (message := table.screen_in(chat))
        ],
    }


async def make(name):
    database = FOLDER / f"{name}.db"
    if database.exists():
        sys.exit(f"{database.name} exists, and a released format is never made again.")
    with TemporaryDirectory() as folder:
        async with World(f"sqlite:///{folder}/games.db") as world:
            await world.start()
            tables = await stage(world)
            # A reply that is still in the outbox, and an update that is still in the inbox.
            finished = tables["finished"]
            world.tg.fail("sendPhoto", finished.group.id, times=None)
            await finished.say(finished.players[0], "/top")
            await world.stop()
            world.tg.say(finished.players[0], finished.group, "/help")
            await _store_unhandled(world)
            record = {
                "stopped_at": world.clock.now(),
                "export": await world.export(),
                "tables": {name: await describe(world, table) for name, table in tables.items()},
            }
        with closing(sqlite3.connect(f"{folder}/games.db")) as connection:
            connection.execute("DELETE FROM inbox WHERE NOT pending")
            connection.commit()
            connection.execute("VACUUM INTO ?", [str(database)])
    database.with_suffix(".json").write_text(json.dumps(record, ensure_ascii=False) + "\n", "utf-8")


async def _store_unhandled(world):
    async with ClientSession() as session:
        reply = await session.get(f"{world.tg.url}/bot{world.tg.token}/getUpdates")
        updates = (await reply.json())["result"]
    await Intake(world.engine, world.clock).store(updates)


if __name__ == "__main__":
    simulate(make(sys.argv[1]))
