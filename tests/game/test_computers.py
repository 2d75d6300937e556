from dataclasses import replace
from random import Random

import pytest

from bot.features.table.rules import computer
from bot.game.board import Board, Size, deal
from bot.game.moves import Flip, Ready
from bot.game.state import Level
from tests.game.support import TILE, Bare
from tests.scripts.simulation import simulate


@pytest.mark.slow
def test_the_levels_differ_and_the_easiest_often_errs():
    easy, normal, hard = simulate(150).values()
    for figure in ("wins", "found", "halves"):
        assert easy[figure] < normal[figure] < hard[figure]
    assert easy["median_ms"] > normal["median_ms"] > hard["median_ms"]
    # A quicker rival often ends the race before it has made up its mind.
    assert easy["wrong"] / easy["answered"] > 1 / 3
    assert hard["wrong"] > 0
    assert hard["halves"] < 0.95
    assert hard["quickest_ms"] >= 1500


def test_a_computer_plays_the_same_whatever_lies_under_the_unflipped_tiles():
    results = []
    for disguise in (False, True):
        table = Bare(1, seed=5, computers=list(Level))
        board = table.game.tiles
        if disguise:
            down = [board.down[t if t == TILE["B3"] else t - 1] for t in Size.CLASSIC.tiles]
            table.game = replace(table.game, board=Board(board.up, tuple(down)))
        table.do(0, Ready(), Flip(TILE["B3"]))
        table.wait(30_000)
        results.append(table.game.last)
    assert len(results[0].plays) == 3
    assert results[0] == results[1]


def test_even_the_hardest_forgets():
    rng = Random(1)
    faces = deal(Size.CLASSIC, rng).up
    recalled = [computer.study(Level.HARD, faces, faces, None, rng) for _ in range(50)]
    assert any(None in memory for memory in recalled)
