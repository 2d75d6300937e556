"""Three friends in three time zones, and a bot that is restarted between their moves."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.features.table.live.steps import Log
from tests.features.table.long.steps import long_game, night_owl
from tests.support.table import labels_of, other_than
from tests.support.world import DAY, HOUR

ZONES = {"Krysia": "Europe/Warsaw", "Iwona": "America/Los_Angeles", "Michał": "Asia/Tokyo"}


def hour_for(person, at):
    return datetime.fromtimestamp(at, ZoneInfo(ZONES[person.first_name])).hour


def hours_until_free(world, person):
    """Each plays at seven in their own evening."""
    return (19 - hour_for(person, world.clock.now() / 1000) - 1) % 24 + 1


async def when_free(world, person):
    await world.restart(down_for=20)
    await world.wait(hours_until_free(world, person) * HOUR - world.clock.now() / 1000 % HOUR)


def is_a_turn(call):
    return call.params["protect_content"] and call.method == "sendMessage"


@pytest.mark.slow
async def test_a_game_across_three_time_zones_lasts_a_week_and_survives_restarts(world):
    friends = [await night_owl(world, name, zone) for name, zone in ZONES.items()]
    table, log, began = await long_game(world, friends), Log(world), world.clock.now()
    iwona = friends[1]

    while (await table.game()).outcome is None:
        await when_free(world, await table.flipper())
        hidden = await table.flip()
        for visitor in sorted(
            await table.users("racers"), key=lambda p: hours_until_free(world, p)
        ):
            await when_free(world, visitor)
            city = ZONES[visitor.first_name].partition("/")[2].replace("_", " ")
            assert f"({'PST' if city == 'Los Angeles' else city})" in table.private(visitor).text
            if visitor is iwona:
                await table.visit(visitor, "B3", 2, labels_of(hidden))
            else:
                await table.visit(visitor, "B3", 3, other_than(hidden))
        await world.wait(2)
    await world.wait(10)

    assert world.clock.now() - began > 6 * DAY * 1000
    assert "Iwona wins with 18 points" in table.screen.text
    (game,) = await world.export()
    assert [player["presence"] for player in game["players"]] == ["playing"] * 3
    assert [played["pointed"][0]["ms"] for played in game["rounds"]] == [2000, 3000, 2000] * 2
    # What takes the place of a deleted board is silent at any hour.
    sent = [
        (friend, call)
        for friend in friends
        for call in log.sends(friend)
        if is_a_turn(call) or not call.message.silent
    ]
    assert {call.message.silent for _, call in sent} == {True, False}
    for friend, call in sent:
        assert call.message.silent == (not 8 <= hour_for(friend, call.at) < 22)
