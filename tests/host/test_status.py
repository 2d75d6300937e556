"""/healthz, /metrics and the log."""

import asyncio
import logging
import re

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.game.board import Colour, Shape
from bot.host.logs import set_up_logging
from tests.support.party import Party
from tests.support.postgres import free_port
from tests.support.puzzle import Solver
from tests.support.remote import QuickTable, fetch, health_becomes
from tests.support.table import Table
from tests.support.trouble import garble, read_only


@pytest.fixture
async def port(unstarted):
    port = free_port()
    await unstarted.start(status=("127.0.0.1", port))
    return port


async def figures(port):
    status, text = await fetch(port, "/metrics")
    assert status == 200
    return {
        ":".join([sample.name.removeprefix("cookieflip_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


@pytest.mark.slow
async def test_a_quiet_bot_is_healthy(unstarted, port):
    await unstarted.wait(3 * 3600)

    assert await fetch(port, "/healthz") == (200, "Running as @cookieflip_bot.\n")


async def test_health_fails_while_receiving_has_stalled(unstarted, port):
    world, ania = unstarted, await unstarted.person("Ania")
    world.tg.fail("getUpdates", times=None, status=502)
    world.tg.say(ania, world.tg.private(ania), "/help")
    await world.until(lambda: not world.app.status.leader.heartbeat.hearing.is_set())
    assert (await fetch(port, "/healthz"))[0] == 200

    world.clock.skip(31_000)

    assert await fetch(port, "/healthz") == (503, "Receiving has stalled.\n")
    world.tg.clear_faults()
    assert await health_becomes(port, 200)


async def test_health_fails_while_delivery_has_stalled(unstarted, port):
    world, ania = unstarted, await unstarted.person("Ania")
    world.tg.fail("sendMessage", times=None, status=502)
    await world.whisper(ania, "/help")

    await world.wait(61)

    assert await fetch(port, "/healthz") == (503, "Delivery has stalled.\n")
    assert (await figures(port))["delivery_backlog"] == 1
    world.tg.clear_faults()
    await world.wait(31)
    assert (await fetch(port, "/healthz"))[0] == 200


@pytest.mark.slow
async def test_health_fails_while_replies_are_stuck_though_other_calls_succeed(unstarted, port):
    world, ania, olek = unstarted, await unstarted.person("Ania"), await unstarted.person("Olek")
    world.tg.fail(chat_id=ania.id, times=None, status=502)
    await world.whisper(ania, "/help")
    await world.wait(61)

    await world.whisper(olek, "/help")

    status, text = await fetch(port, "/healthz?verbose")
    assert status == 503 and "\noldest_urgent_delivery_seconds 61\n" in text
    assert (await figures(port))["oldest_delivery_seconds"] == 61


@pytest.mark.slow
async def test_one_chat_that_has_muted_us_does_not_fail_health(unstarted, port):
    table = await (await Table.gather(unstarted, 2)).start()
    muted = "Bad Request: not enough rights to send text messages to the chat"
    unstarted.tg.fail(chat_id=table.group.id, times=None, status=400, description=muted)
    await table.all_ready()

    for _ in range(4):
        await unstarted.wait(25)
        assert (await fetch(port, "/healthz"))[0] == 200
    assert (await figures(port))["delivery_backlog"] > 0


@pytest.mark.logs_errors
@pytest.mark.slow
async def test_a_game_set_aside_and_a_database_that_cannot_be_written_show(unstarted, port):
    world = unstarted
    table = await (await Table.gather(world, 2)).start()
    await garble(world, table.id)
    await table.say(table.players[0], "/board")
    assert (await fetch(port, "/healthz"))[0] == 200
    world.tg.fail("getChatMember", status=200, hold=asyncio.Event())
    world.tg.say(table.players[0], table.group, "/settings")
    await world.wait(0)

    async with read_only(world):
        await world.wait(7)
        found, (status, text) = await figures(port), await fetch(port, "/healthz")
    await world.wait(2)

    assert status == 503 and "readonly database" in text
    wanted = {
        "games_set_aside": 1,
        "database_writable": 0,
        "oldest_update_seconds": 7,
        "healthy": 0,
    }
    assert {name: found[name] for name in wanted} == wanted
    assert (await figures(port))["database_writable"] == 1


@pytest.mark.slow
async def test_metrics_follow_the_games(unstarted, port):
    world = unstarted
    table = await (await Table.gather(world)).start()
    await (await Table.gather(world, title="Porch")).open("/longgame")
    world.tg.fail("sendMessage", retry_after=1)
    await table.say(table.players[0], "/help")
    await world.wait(2)
    release = asyncio.Event()
    world.tg.fail("getChatMember", status=200, hold=release)
    world.tg.say(table.players[0], table.group, "/settings")
    await world.until(lambda: world.app.status.leader.dispatcher.unfinished)

    found = await figures(port)

    release.set()
    games = {name: count for name, count in found.items() if name.startswith("games:")}
    assert games == {"games:live:study": 1, "games:long:lobby": 1}
    assert found["tap_seconds_count"] == len(world.tg.taps)
    assert (found["telegram_429_total"], found["leader"]) == (1, 1)
    assert (found["inbox_backlog"], found["delivery_backlog"]) == (1, 0)


async def test_metrics_count_parties_and_puzzles(unstarted, port):
    await (await Party.gather(unstarted)).start()
    await Solver(unstarted, await unstarted.person("Anna")).begin()

    found = await figures(port)

    assert (found["games:party:study"], found["games:daily:study"]) == (1, 1)


@pytest.mark.slow
async def test_the_fullest_log_has_game_ids_and_no_secrets(on_postgres):
    tg = on_postgres.tg
    bot = await on_postgres.launch(COOKIEFLIP_LOG_LEVEL="DEBUG")
    table = await QuickTable.begin(on_postgres)
    tg.fail("editMessageMedia", drop=True)
    tg.fail("getUpdates", drop=True)
    await table.to_vote()
    # A failing statement is the likeliest way for a game's state to reach the log.
    await on_postgres.sql("ALTER TABLE games ADD CHECK (state NOT LIKE '%') NOT VALID")

    tap = await table.press(table.players[1], "Star")
    bot.process.terminate()
    await bot.finished()

    assert "did not count" in tap.text and f"for game {table.id}, failed" in bot.err
    secrets = [tg.token.partition(":")[2], (await on_postgres.stored(table.id)).secret]
    secrets += [*Shape, *Colour, "B3", "Iwona", "row contains"]
    assert [s for s in secrets if re.search(rf"\b{s}\b", bot.out + bot.err, re.IGNORECASE)] == []


def test_the_token_is_kept_out_of_tracebacks(capsys, monkeypatch):
    token = "123456789:" + "Ab_-" * 9
    monkeypatch.setattr(logging.root, "handlers", [])
    set_up_logging("NOTSET", token)
    logging.captureWarnings(False)

    try:
        raise OSError(f"/bot{token}/getMe and /bot{token.replace(':', '%3A')}/getMe")
    except OSError:
        logging.getLogger("library").exception("It failed.")

    assert "OSError: /bot<token>/getMe and /bot<token>/getMe" in capsys.readouterr().err
