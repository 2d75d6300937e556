"""The board's size is a value that a game carries."""

import pytest

from bot.features.table.rules.mode import TableMode
from bot.game.board import Size
from bot.game.state import Rules
from tests.support.table import Table, labels_of


@pytest.mark.real_pictures
async def test_a_round_is_played_on_a_small_board(world, monkeypatch):
    real = TableMode.opening
    monkeypatch.setattr(
        TableMode, "opening", lambda mode, _, *rest: real(mode, Rules(size=Size.SMALL), *rest)
    )
    table = await (await Table.gather(world, 2)).start()
    racer = table.players[1]

    await table.to_race("C3")
    assert table.screen.labels == [*(f"{c}{r}" for r in "123" for c in "ABC"), "Pass"]
    await table.press(racer, "C3")
    assert [len(row) for row in table.screen.buttons] == [3, 3]
    await table.press(racer, *labels_of((await table.game()).tiles.down[8]))
    await world.wait(3)

    assert await table.scores() == [2, 6]
    assert "C3" in table.screen.text
