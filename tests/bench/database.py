"""A benchmark's database. Large ones are filled with copies of a game that was really played."""

import asyncio
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from itertools import cycle

import asyncpg

from bot.game.state import TARGETS
from db import tables
from db.address import parse_address
from db.engine import open_engine
from migrations.runner import upgrade
from tests.bench.stage import cpu_seconds
from tests.support.clock import LoopClock
from tests.support.table import Table
from tests.support.world import World, simulate

GROUPS, LINE_UPS = 100, 3
"""Finished games are spread over this many groups, each of twelve people."""
ELSEWHERE = 1_000_000
"""Added to ids, to keep waiting games out of the chats that a benchmark plays in."""


class Database:
    def __init__(self, url, connection):
        self.url, self.connection = url, connection

    async def cpu(self):
        """Of the server processes that work for the bot."""
        pids = await self.connection.fetch(
            "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
            " AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        return sum(cpu_seconds(pid) for (pid,) in pids)

    async def introduce(self, groups, pace=1, languages=("en",)):
        """Everyone has started the bot before, and every group plays short games."""
        speaking = list(zip(groups, cycle(languages)))
        await self.connection.executemany(
            "INSERT INTO people (user_id, name, telegram_language, language, reachable)"
            " VALUES ($1, $2, 'en', $3, true) ON CONFLICT DO NOTHING",
            [
                (it.id, it.full_name, language)
                for group, language in speaking
                for it in group.players
            ],
        )
        await self.connection.executemany(
            "INSERT INTO groups (chat_id, title, language, pace, target, seats, equal_turns,"
            " greeted) VALUES ($1, $2, $3, $4, $5, 4, false, true) ON CONFLICT DO NOTHING",
            [
                (it.chat.id, it.chat.title, language, pace, min(TARGETS))
                for it, language in speaking
            ],
        )

    async def forget_live_games(self):
        await self.connection.execute("DELETE FROM games WHERE mode = 'live'")
        await self.connection.execute("TRUNCATE inbox, outbox")

    async def add_waiting_games(self, count):
        """Four-player long games in their second round, waiting for a flip."""

        async def one_round(table):
            await table.start("/longgame")
            await table.play_long_round(table.players[1])

        table = await self._played(one_round)
        game_id, chat_id = "'w' || n", f"chat_id - {ELSEWHERE} - n"
        state = f"replace(replace(state, id, {game_id}), chat_id::text, ({chat_id})::text)"
        user_id = f"user_id + {ELSEWHERE} + 4 * n"
        await self._copy(
            "games", count, id=game_id, chat_id=chat_id, state=state, due_at="due_at + n"
        )
        await self._copy("seats", count, game_id=game_id, user_id=user_id)
        await self._copy("rounds", count, game_id=game_id)
        await self._copy("people", count, user_id=user_id)
        await self._copy("groups", count, chat_id=chat_id)
        await self._finish(table)

    async def add_rounds(self, count):
        """Finished games, one a minute back from now, with the scoreboards that go with them."""

        async def whole_game(table):
            await table.start()
            await table.play_out(table.players[1])

        table = await self._played(whole_game)
        games = -(-count // await self.connection.fetchval("SELECT count(*) FROM rounds"))
        line_ups, game_id, at = GROUPS * LINE_UPS, "'f' || n", "finished_at - 60000::bigint * n"
        chat_id = f"chat_id - n % {line_ups} / {LINE_UPS}"
        user_id = f"user_id + 4 * (n % {line_ups})"
        person = {"chat_id": chat_id, "user_id": user_id}
        await self._copy("games", games, id=game_id, chat_id=chat_id, finished_at=at)
        await self._copy("seats", games, game_id=game_id, user_id=user_id)
        await self._copy("rounds", games, game_id=game_id)
        rating = "rating + n / 7 % 50"
        await self._copy("results", games, game_id=game_id, finished_at=at, rating=rating, **person)
        await self._copy("people", line_ups, user_id=user_id)
        await self._copy("standings", line_ups, **person)
        await self._copy("careers", line_ups, **person)
        await self._copy("rivals", line_ups, rival_id="rival_id + 4 * n", **person)
        await self._finish(table)

    async def add_history(self, count):
        """One basic group's finished games, all of the same four. Returns its id and one's."""

        async def whole_game(table):
            await table.start()
            await table.play_out(table.players[1])
            await table.world.wait(20)

        table, game_id = await self._played(whole_game, supergroup=False), "'f' || n"
        at, state = "finished_at - 60000::bigint * n", f"replace(state, id, {game_id})"
        await self._copy("games", count, id=game_id, finished_at=at, state=state)
        await self._copy("seats", count, game_id=game_id)
        await self._copy("rounds", count, game_id=game_id)
        await self._copy("results", count, game_id=game_id, finished_at=at)
        await self._finish(table)
        return table.group.id, table.players[0].id

    async def _played(self, script, **group_options):
        """Returns the Table. Simulated time needs a loop, and so a thread, of its own."""

        async def play():
            async with World(self.url, LoopClock(datetime.now(UTC))) as world:
                await world.start()
                await script(table := await Table.gather(world, 4, **group_options))
            return table

        return await asyncio.to_thread(simulate, play())

    async def _copy(self, table, copies, **changed):
        """Insert copy number `n` of every row, with an SQL expression for each changed column."""
        names = tables.metadata.tables[table].columns.keys()
        values = ", ".join(changed.get(name, name) for name in names)
        await self.connection.execute(
            f"INSERT INTO {table} ({', '.join(names)}) SELECT {values}"
            f" FROM {table}, generate_series(0, {copies - 1}) n ON CONFLICT DO NOTHING"
        )

    async def _finish(self, table):
        await self.connection.execute("DELETE FROM games WHERE id = $1", table.id)
        # Its simulated clock has run ahead of ours. And no autovacuum may start in mid-measurement.
        for statement in ("TRUNCATE heartbeat, inbox", "VACUUM ANALYZE", "CHECKPOINT"):
            await self.connection.execute(statement)


@asynccontextmanager
async def new_database(cluster):
    url = await cluster.new_database()
    engine = open_engine(parse_address(url))
    await upgrade(engine)
    await engine.dispose()
    connection = await asyncpg.connect(url)
    try:
        yield Database(url, connection)
    finally:
        await connection.close()
