"""A live game and a long one, each from its first command to its winner."""

import pytest

from bot.features.table.pictures.winner import WinnerScene
from tests.support.table import Table


@pytest.mark.both_databases
@pytest.mark.real_pictures
async def test_a_live_game_is_played_to_its_winner(world):
    table = await (await Table.gather(world, 3)).start()
    winner = table.players[1]

    await table.play_out(winner)

    assert "Iwona wins with 18 points" in table.screen.text
    assert isinstance(world.watcher.scene(table.screen), WinnerScene)
    assert world.posts(table.group) == [table.screen]
    (game,) = await world.export()
    assert (game["mode"], game["termination"], game["winners"]) == ("live", "won", [winner.id])
    assert [player["score"] for player in game["players"]] == [2, 18, 2]
    assert len(game["rounds"]) == 6


@pytest.mark.both_databases
@pytest.mark.real_pictures
@pytest.mark.slow
async def test_a_long_game_is_played_to_its_winner(world):
    table = await (await Table.gather(world, 3)).start("/longgame")
    winner = table.players[2]

    await table.play_long_out(winner)

    assert "Michał wins with 18 points" in table.screen.text
    (game,) = await world.export()
    assert (game["mode"], game["winners"]) == ("long", [winner.id])
    assert game["rounds"][0]["pointed"] == [{"user_id": winner.id, "tile": "B3", "ms": 2500}]
