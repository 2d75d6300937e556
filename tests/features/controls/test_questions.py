"""A question belongs to whoever asked for it, and they can cancel it."""

import pytest

from tests.support.table import Table


async def two_games(world):
    table = await Table.gather(world)
    await table.start("/longgame")
    return await table.start("/play")


@pytest.mark.parametrize(
    ("command", "answer"),
    [("/leave", "Live game"), ("/stop", "Live game"), ("/board", "Live game"), ("/kick", "Krysia")],
)
async def test_only_the_asker_answers_or_cancels(world, command, answer):
    table = await two_games(world)
    _, iwona, michal = table.players
    question, before = await table.say(iwona, command), await table.game()
    asked = question.text

    for label in (next(label for label in question.labels if answer in label), "Cancel"):
        assert "for somebody else" in (await world.tap(michal, question, label)).text
    assert question.text == asked
    await world.tap(iwona, question, "Cancel")

    assert (question.text, question.labels) == ("Cancelled.", [])
    assert await table.game() == before


async def test_a_button_that_names_no_asker_still_works(world):
    table = await two_games(world)
    iwona = table.players[1]
    question = await table.say(iwona, "/leave")

    await world.tap_data(iwona, question, f"m:leave:{table.id}")

    assert iwona not in await table.users("playing")
