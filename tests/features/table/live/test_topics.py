"""Games in a forum's topics."""

from tests.features.table.live.steps import Log, live_game
from tests.support.table import Table


async def test_every_message_of_a_game_goes_to_its_topic(world):
    log = Log(world)
    table = await live_game(world, 2, forum=True, thread_id=77)

    await table.to_race()
    await world.wait(20 + 25 + 30)
    await table.say(table.players[1], "/board")
    await table.say(table.players[1], "/leave")

    assert "too few players" in table.screen.text
    assert {call.params.get("message_thread_id") for call in log.sends(table.group)} == {77}
    assert {call.params.get("message_thread_id") for call in log.sends(table.players[0])} == {None}


async def test_each_topic_has_a_game_of_its_own(world):
    first = await live_game(world, 2, forum=True, thread_id=77)
    second = await Table(world, first.group, first.players, 78).start()
    general = await Table(world, first.group, first.players).start()

    await second.to_race()
    await first.say(first.players[0], "/stop")

    assert [table.screen.thread_id for table in (first, second, general)] == [77, 78, None]
    assert "The game was stopped" in first.screen.text
    assert "which tile changed?" in second.screen.text
    assert "Study the board" in general.screen.text
