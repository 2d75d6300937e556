"""What runs once, and what writes nothing."""

import asyncio
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from bot.chat.handlers.routes import CommandRoute, routes_of
from bot.service.games import finding
from tests.features.scoreboards.quick import in_the_bot, win
from tests.support.table import Table
from tests.support.world import HOUR


@pytest.mark.logs_errors
async def test_a_listener_that_raises_does_not_make_a_committed_batch_run_again(world, caplog):
    writer, heard, use_cases = world.app.status.leader._writer, [], [AsyncMock(), AsyncMock()]
    writer.listeners[:0] = [lambda _: 1 / 0, heard.append]

    await asyncio.gather(*map(writer.run, use_cases))

    assert [use_case.await_count for use_case in use_cases] == [1, 1]
    assert heard and "ZeroDivisionError" in caplog.text


async def test_reading_a_game_after_an_outage_writes_nothing_yet_shows_the_new_deadline(world):
    table = await (await Table.gather(world, 2)).start("/longgame")
    deadline = (await table.game()).clock.deadline
    await world.restart(down_for=2 * HOUR)
    before = await world.sql("SELECT * FROM games")

    async def read(work):
        return finding.as_of_now(work, await finding.by_id(work, table.id))

    assert (await in_the_bot(world, read)).clock.deadline >= deadline + 2 * HOUR * 1000
    assert "Your turn" in (await world.whisper(table.players[0], "/games")).text
    assert await world.sql("SELECT * FROM games") == before


async def test_a_private_top_runs_its_handler_once(world, monkeypatch):
    table = await Table.gather(world, 2)
    await win(table, table.players[0])
    route = routes_of(CommandRoute)["top"]
    counted = replace(route, handler=AsyncMock(wraps=route.handler))
    monkeypatch.setitem(routes_of(CommandRoute), "top", counted)

    assert "Kitchen" in (await world.whisper(table.players[0], "/top")).text
    assert counted.handler.await_count == 1
