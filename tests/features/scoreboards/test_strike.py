"""An admin takes a cheat off the boards, or puts them back."""

import pytest

from bot.features.scoreboards.handlers import strike
from tests.features.daily.steps import go_to
from tests.features.nights.steps import come_back_at
from tests.features.scoreboards.quick import HALF, NOTHING, PERFECT, QuickGame
from tests.features.scoreboards.reading import board, crowned, leaders, rows
from tests.support.puzzle import solve
from tests.support.table import Table
from tests.support.world import MINUTE


@pytest.fixture
async def table(world):
    """Iwona leads, and Michał is second."""
    await come_back_at(world, "2027-01-31 12:00Z")
    table = await Table.gather(world)
    await QuickGame(table).repeat(NOTHING, PERFECT, HALF).store(announce=False)
    return table


async def pick(table, label):
    """Returns the question, as it is after the answer."""
    await board(table, "Strike")
    question = table.world.last(table.group)
    await table.world.tap(table.players[0], question, label)
    return question


async def names_on(table, span):
    return [name for _, name, _, _ in leaders(await board(table, span))]


@pytest.mark.both_databases
@pytest.mark.slow
async def test_a_strike_is_announced_changes_no_result_and_can_be_undone(world, table):
    card = await table.say(table.players[1], "/daily")
    await solve(world, table.players[1], card=card)
    stored = await rows(world)

    told = await pick(table, "Iwona")
    await world.wait(2 * MINUTE)

    assert told.text == (
        "🚫 An admin has taken Iwona off this group's leaderboards and list of champions."
    )
    assert await names_on(table, "All time") == ["Michał", "Krysia"]
    assert "Iwona" not in card.text + (await board(table, "Daily")).text
    assert await rows(world) == stored

    assert "put Iwona back" in (await pick(table, "Put back Iwona")).text
    await world.wait(2 * MINUTE)
    assert (await names_on(table, "This month"))[0] == "Iwona" and "Iwona" in card.text


async def test_the_crown_passes_over_somebody_who_is_struck_before_the_month_ends(world, table):
    await pick(table, "Iwona")

    await go_to(world, "2027-02-01 12:01Z")

    assert "Michał takes the crown" in world.last(table.group).text


async def test_a_crown_already_given_is_hidden_and_passes_to_nobody(world, table):
    await go_to(world, "2027-02-01 12:01Z")

    await pick(table, "Iwona")
    assert await crowned(table) == []
    await pick(table, "Put back Iwona")
    assert await crowned(table) == ["January 2027: 👑 Iwona · 1 win"]


async def test_only_an_admin_strikes_and_can_think_again(world, table):
    admin, _, michal = table.players
    top = await table.say(michal, "/top text")
    assert "Only an admin" in (await world.tap(michal, top, "Strike")).text
    await world.tap(admin, top, "Strike")
    question = world.last(table.group)

    for label in ("Iwona", "Cancel"):
        assert "Only an admin" in (await world.tap(michal, question, label)).text
    await world.tap(admin, question, "Cancel")

    assert (question.text, question.labels) == ("The boards stay as they are.", [])
    assert len(await names_on(table, "All time")) == 3
    assert "Strike" not in (await world.whisper(admin, "/top text")).labels


async def test_there_is_a_limit_to_how_many_are_struck(world, table, monkeypatch):
    monkeypatch.setattr(strike, "MOST_STRUCK", 1)
    await pick(table, "Iwona")
    await board(table, "Strike")

    tap = await world.tap(table.players[0], world.last(table.group), "Michał")

    assert "Put somebody back first" in tap.text
