"""Freeze today's format: `python -m tests.releases.make format-4`.

It writes a SQLite database with every mode in every phase and size, a backup of that database,
and what the players could see.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import ClientSession

from bot.chat.receiving.intake import Intake
from bot.cli.backup import backup
from bot.game.mode import mode_of
from db.address import SqliteAddress
from tests.releases.staging import stage
from tests.support.world import World, simulate

FOLDER = Path(__file__).parent


async def describe(world, table):
    game = await table.game()
    chats = {chat.id: chat for chat in (table.group, *map(world.tg.private, table.players))}
    return {
        "game_id": table.id,
        "chat_id": table.group.id,
        "players": {player.first_name: player.id for player in table.players},
        "mode": mode_of(game).name,
        "phase": game.phase,
        "round": game.round,
        "size": game.size.value,
        "scores": await table.scores(),
        "showing": game.board and [f"{c.colour} {c.shape}" for c in game.board.up],
        "hidden": game.board and [f"{c.colour} {c.shape}" for c in game.board.down],
        "messages": [
            {
                "chat_id": chat.id,
                "id": message.id,
                "buttons": {b.text: b.data for row in message.buttons for b in row if b.data},
            }
            for chat in chats.values()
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
                "export_all": await world.export(every_mode=True),
                "tables": {name: await describe(world, table) for name, table in tables.items()},
            }
        with closing(sqlite3.connect(f"{folder}/games.db")) as connection:
            connection.execute("DELETE FROM inbox WHERE NOT pending")
            connection.commit()
            connection.execute("VACUUM INTO ?", [str(database)])
        await backup(SqliteAddress(Path(folder, "games.db")), str(database.with_suffix(".backup")))
    database.with_suffix(".json").write_text(json.dumps(record, ensure_ascii=False) + "\n", "utf-8")


async def _store_unhandled(world):
    async with ClientSession() as session:
        reply = await session.get(f"{world.tg.url}/bot{world.tg.token}/getUpdates")
        updates = (await reply.json())["result"]
    await Intake(world.engine, world.clock).store(updates)


if __name__ == "__main__":
    simulate(make(sys.argv[1]))
