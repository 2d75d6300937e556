"""EXPLAIN for the statements that the bot really sends, on a large database."""

import json
import time

from sqlalchemy import event

from bot.service.runtime.pruning import KEEP, ROWS_AT_ONCE
from db import broken_games, champions, games, inbox, places, profiles, scores
from db.address import parse_address
from db.engine import open_engine
from tests.bench.report import Row

LARGE = 5000
"""Rows. A smaller table may fairly be read whole."""


async def of_playing(database, handled_updates):
    now = time.time_ns() // 1_000_000
    await database.connection.execute(
        "INSERT INTO inbox (fingerprint, update_id, stamp, pending, failures)"
        f" SELECT n, n, {now} - n, false, 0 FROM generate_series(1, {handled_updates}) n"
    )

    async def use(connection, game_id, chat_id, user_id):
        await games.load(connection, [game_id])
        await games.save_last(connection, {game_id: {"undelivered": False}}, [4])
        await games.next_due(connection)
        await games.due(connection, now, 100)
        await games.undelivered(connection, "", 10)
        await games.running_in_chat(connection, chat_id)
        await games.running_of_person(connection, user_id)
        await places.in_all(connection, "live", now)
        await places.of_chat(connection, "long", chat_id)
        await places.of_person(connection, "long", user_id)
        await broken_games.phases(connection)
        await games.prune_closed_lobbies(connection, now - KEEP)
        await profiles.person(connection, user_id)
        await profiles.group(connection, chat_id)
        await inbox.pending(connection)
        await inbox.finish(connection, [1, 2, 3])
        await inbox.prune(connection, now - KEEP, ROWS_AT_ONCE)

    return await _explain("playing", database, use)


async def of_scoreboards(database):
    async def use(connection, game_id, chat_id, user_id):
        await games.rounds_of(connection, game_id)
        await games.running_in_chat(connection, chat_id)
        await games.running_of_person(connection, user_id)
        await scores.rated_line_ups(connection, chat_id, user_id, ["live"], int(time.time()) * 1000)
        await scores.has_standings(connection, chat_id, "live")
        await scores.leaders(connection, chat_id, "live", "all", scores.by_rating(5), 10, user_id)
        month = time.strftime("%Y-%m", time.gmtime())
        await scores.leaders(connection, chat_id, "live", month, scores.BY_POINTS, 10, user_id)
        await champions.page_of(connection, chat_id, "live", [], 0, 11)
        await champions.of_month(connection, chat_id, "live", month)
        await champions.groups_to_crown(connection, month, "champion", None, 20)
        await scores.careers_of(connection, chat_id, [user_id])
        await scores.standings_of(connection, chat_id, "live", "all", [user_id])
        await scores.rating_history(connection, chat_id, user_id, "live", 60)
        await scores.main_rivals(connection, chat_id, user_id, 5)
        await scores.chats_of(connection, user_id)
        await scores.chats_on_board(connection, user_id, "live", "all")
        await scores.latest_results(connection, chat_id, user_id, "live", 5)
        await scores.best_score(connection, chat_id, user_id, "live")

    return await _explain("scoreboards", database, use)


async def _explain(name, database, use):
    raw, sent = database.connection, []
    await raw.execute("ANALYZE")
    seat = await raw.fetchrow("SELECT id, chat_id, user_id FROM games JOIN seats ON id = game_id")
    engine = open_engine(parse_address(database.url))
    async with engine.connect() as connection:
        await connection.exec_driver_sql("SELECT 1")  # Begins the transaction.
        event.listen(engine.sync_engine, "before_cursor_execute", lambda *a: sent.append(a[2:4]))
        # The driver logs only the statements that go past SQLAlchemy.
        driver = (await connection.get_raw_connection()).driver_connection
        with driver.query_logger(lambda query: sent.append((query.query, query.args))):
            await use(connection, *seat)
    await engine.dispose()

    large = dict(await raw.fetch("SELECT relname, 1 FROM pg_class WHERE reltuples > $1", LARGE))
    scans, slowest = [], 0
    for statement, parameters in sent:
        explained = await raw.fetchval(f"EXPLAIN (ANALYZE, FORMAT JSON) {statement}", *parameters)
        (plan,) = json.loads(explained)
        slowest = max(slowest, plan["Execution Time"])
        scans += [
            f"; `{' '.join(statement.split())}`" for t in _scanned(plan["Plan"]) if t in large
        ]
    measured = f"{len(scans)} of {len(sent)} do; the slowest takes {slowest:.2f} ms{''.join(scans)}"
    return Row(f"EXPLAIN, {name}", measured, "none reads a large table whole", not scans)


def _scanned(node):
    if node["Node Type"] == "Seq Scan":
        yield node["Relation Name"]
    for child in node.get("Plans", ()):
        yield from _scanned(child)
