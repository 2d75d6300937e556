"""Real processes on one Postgres. Run with -s to see how long each takeover took."""

import asyncio
import signal
import time

import pytest

from bot.game.state import Phase
from db.leadership import LEADER_LOCK
from tests.support.postgres import free_port
from tests.support.remote import PATIENCE, QuickTable, eventually, fetch, shown_calls

HOLDER = """
    SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


@pytest.mark.slow
async def test_the_standby_finishes_the_game_of_a_killed_leader(on_postgres):
    port = free_port()
    leader = await on_postgres.launch()
    standby = await on_postgres.launch("Standing by", COOKIEFLIP_STATUS_LISTEN=f":{port}")
    table = await QuickTable.begin(on_postgres)
    await table.play_round(table.players[2])
    await table.press(table.players[0], "Ready")
    assert await fetch(port, "/healthz") == (200, "Standing by: another process leads.\n")
    assert "cookieflip_leader 0.0" in (await fetch(port, "/metrics"))[1]

    leader.process.kill()
    began = time.monotonic()
    await leader.finished()
    await on_postgres.tg.tap(table.players[1], table.screen, "Ready").wait(PATIENCE)
    print(f"\nFrom SIGKILL to the standby's first answer: {time.monotonic() - began:.2f} s")

    assert [turn.ready for turn in (await table.game()).turns] == [True, True, False]
    await table.finish()
    assert len((await on_postgres.export())[0]["rounds"]) == 2
    assert "cookieflip_leader 1.0" in (await fetch(port, "/metrics"))[1]
    assert "ERROR" not in standby.err


@pytest.mark.slow
async def test_a_leader_whose_lock_is_taken_away_stops_sending(on_postgres):
    tg = on_postgres.tg
    leader = await on_postgres.launch()
    table = await QuickTable.begin(on_postgres)
    ((holder,),) = await on_postgres.sql(HOLDER)

    async with on_postgres.connection() as rival:
        # Already in the queue for the lock, so the leader cannot win it back.
        taking = asyncio.create_task(
            rival.exec_driver_sql(f"SELECT pg_advisory_xact_lock({LEADER_LOCK})")
        )
        await eventually(lambda: on_postgres.sql(HOLDER.replace("AND granted", "AND NOT granted")))
        await on_postgres.sql(f"SELECT pg_terminate_backend({holder})")
        await taking
        before = len(shown_calls(tg))
        taps = [tg.tap(player, table.screen, "Ready") for player in table.players]
        tg.say(table.players[0], table.group, "/help")
        await leader.says("Standing by")
        await asyncio.sleep(1.5)
        assert len(shown_calls(tg)) == before
        assert (await table.game()).phase is Phase.STUDY

    await taps[-1].wait(PATIENCE)
    await on_postgres.settle()
    assert (await table.game()).phase is Phase.FLIP


@pytest.mark.slow
async def test_a_frozen_leader_is_replaced_and_stands_by_when_it_wakes(on_postgres):
    tg = on_postgres.tg
    leader = await on_postgres.launch()
    standby = await on_postgres.launch("Standing by")
    table = await QuickTable.begin(on_postgres)
    await table.all_ready()
    deadline = (await table.game()).clock.deadline

    leader.process.send_signal(signal.SIGSTOP)
    began = time.monotonic()
    tg.say(table.players[0], table.group, "/help")
    await standby.says("Running as")
    await on_postgres.settle()
    print(f"\nFrom SIGSTOP to the standby's first answer: {time.monotonic() - began:.2f} s")
    before = len(shown_calls(tg))
    leader.process.send_signal(signal.SIGCONT)
    await leader.says("Standing by")

    assert len(shown_calls(tg)) == before
    answers = on_postgres.posts(tg.private(table.players[0]))
    assert sum("/longgame" in message.text for message in answers) == 1
    await table.say(table.players[0], "/board")
    assert (await table.game()).clock.deadline > deadline + 5000
