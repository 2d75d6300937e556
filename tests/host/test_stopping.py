"""SIGTERM, and a database that goes away."""

import asyncio
import time

import pytest

from bot.game.state import Phase
from tests.support.postgres import free_port
from tests.support.remote import PATIENCE, QuickTable, Remote, eventually, fetch, health_becomes


@pytest.mark.slow
async def test_sigterm_finishes_the_call_in_hand(on_sqlite):
    tg, release = on_sqlite.tg, asyncio.Event()
    bot = await on_sqlite.launch()
    ania = await on_sqlite.person("Ania")
    tg.fail("sendMessage", status=200, apply=True, hold=release)
    tg.say(ania, tg.private(ania), "/help")
    await eventually(lambda: len(on_sqlite.posts(tg.private(ania))) == 2)

    bot.process.terminate()
    await asyncio.sleep(0.5)
    assert bot.process.returncode is None
    release.set()

    assert await bot.finished() == 0
    assert await on_sqlite.sql("SELECT * FROM outbox") == []
    assert bot.err.splitlines()[-1].endswith("INFO Stopped.")


@pytest.mark.slow
async def test_sigterm_does_not_wait_for_a_call_that_hangs(on_postgres):
    tg = on_postgres.tg
    bot = await on_postgres.launch()
    ania = await on_postgres.person("Ania")
    hang = tg.fail("sendMessage", hold=asyncio.Event())
    tg.say(ania, tg.private(ania), "/help")
    await eventually(lambda: any(call.status == hang.status for call in tg.calls))

    bot.process.terminate()
    began = time.monotonic()

    # The call itself would time out after 20 s.
    assert await bot.finished(seconds=15) == 0
    print(f"\nFrom SIGTERM to exit, with a call hanging: {time.monotonic() - began:.2f} s")
    await on_postgres.launch()
    await on_postgres.settle()
    assert len(on_postgres.posts(tg.private(ania))) == 2


@pytest.mark.slow
@pytest.mark.parametrize("receiving", ["polling", "webhook"])
async def test_nothing_is_acknowledged_while_the_database_is_away(own_cluster, tmp_path, receiving):
    status, hook = free_port(), free_port()
    settings = {"COOKIEFLIP_STATUS_LISTEN": f":{status}", "COOKIEFLIP_WEBHOOK_LISTEN": f":{hook}"}
    if receiving == "webhook":
        settings["COOKIEFLIP_WEBHOOK_URL"] = f"http://127.0.0.1:{hook}/"
    async with Remote(await own_cluster.new_database(), tmp_path) as remote:
        tg = remote.tg
        bot = await remote.launch(**settings)
        table = await QuickTable.begin(remote)

        await asyncio.to_thread(own_cluster.stop, "immediate")
        await remote.engine.dispose()
        taps = [tg.tap(player, table.screen, "Ready") for player in table.players]
        assert "The database is away" in await health_becomes(status, 503)
        if tg.webhook:
            await eventually(lambda: "503" in tg.webhook.last_error.get("last_error_message", ""))
        await asyncio.sleep(2.5)
        assert (await fetch(status, "/metrics"))[0] == 200
        assert tg.pending_updates == 3 and not any(tap.answered for tap in taps)

        await asyncio.to_thread(own_cluster.start)
        began = time.monotonic()
        for tap in taps:
            await tap.wait(PATIENCE)
        print(f"\nFrom Postgres's return to the answers: {time.monotonic() - began:.2f} s")
        await remote.settle()

        assert (await table.game()).phase is Phase.FLIP
        assert await health_becomes(status, 200) == "Running as @cookieflip_bot.\n"
        assert "Giving every running game back" in bot.err and "Traceback" not in bot.err
