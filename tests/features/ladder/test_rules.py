"""Levels and lives, and how high players of each strength get."""

from itertools import pairwise
from random import Random
from statistics import median

import pytest

from bot.features.ladder.rules import levels
from bot.features.ladder.rules.mode import LADDER
from bot.features.ladder.rules.state import deserved, progress
from bot.game import moves
from bot.game.board import Size
from bot.game.solo.state import Mark
from bot.game.state import Phase, Player, Termination
from tests.game.support import Bare
from tests.scripts.ladder import climbs

MARKS = {
    "P": Mark(True, True, True),
    "f": Mark(True, True, False),
    "N": Mark(False, True, True),
    "x": Mark(False, False, True),
    "-": Mark(None, False, False),
}
"""In capitals the whole cookie is named. P and f find the tile."""


@pytest.mark.parametrize(
    ("rounds", "level", "lives"),
    [
        ("ff", 3, 3),
        ("x-", 1, 1),
        ("xPP", 3, 2),
        ("xPPP", 4, 3),
        ("xPPfP", 5, 2),
        ("xxPPPP", 5, 2),
        ("xxPPPPPP", 7, 3),
        ("PPPx", 4, 2),
        ("NNN", 1, 1),
    ],
)
def test_a_miss_costs_a_life_and_three_whole_cookies_win_one_back(rounds, level, lives):
    reached = progress(MARKS[letter] for letter in rounds)

    assert (reached.level, reached.lives) == (level, lives)


@pytest.mark.parametrize(
    ("rounds", "earned"),
    [
        ("P" * 8, []),
        ("P" * 9, ["head-for-heights"]),
        ("P" * 13 + "x", ["head-for-heights"]),
        ("x" + "P" * 14, ["head-for-heights", "top-shelf", "second-helping"]),
    ],
)
def test_achievements_are_for_height_and_for_a_life_won_back(rounds, earned):
    assert deserved(progress(MARKS[letter] for letter in rounds)) == earned


def test_no_level_is_easier_than_the_one_below():
    for below, above in pairwise(range(1, levels.TOP)):
        assert levels.size_of(above) >= levels.size_of(below)
        assert levels.look(above) < levels.look(below)
        assert levels.race(above) <= levels.race(below)
    assert [levels.size_of(level) for level in (7, 8, 13)] == list(Size)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_on_the_first_levels_the_flipped_cookie_is_the_odd_one_out(level):
    for seed in range(20):
        dealt = levels.deal_for(level, Random(seed))
        ((old, new),) = dealt.changes

        assert len(set(dealt.board.up)) == min(level, 3) and new not in dealt.board.up
        assert old.shape != new.shape and old.colour != new.colour


def test_the_weakest_passes_the_first_levels_and_nobody_gets_near_the_top():
    reached = [climbs(name, 40) for name in ("guesser", "easy", "normal", "hard", "prodigy")]
    guesser, easy, *_, prodigy = reached

    assert sum(level > 3 for level in easy) >= 36 and median(guesser) == 1
    assert all(median(weaker) < median(stronger) for weaker, stronger in pairwise(reached))
    assert max(prodigy) < levels.TOP // 2


def test_a_script_that_never_misses_meets_ever_shorter_clocks_and_then_the_limit():
    bare, clocks = Bare(), {}
    bare.game = LADDER.open(Player(1, "P0"), bare.now, bare.rng)
    bare.do(0, moves.Back())
    while bare.game.phase is not Phase.ENDED:
        look = bare.game.clock.length
        bare.do(0, moves.Ready())
        bare.wait(bare.game.clock.length)
        clocks[bare.game.round] = look // 1000, bare.game.clock.length // 1000
        bare.do(0, moves.Point(bare.game.flipped))
        bare.wait(bare.game.clock.length)
        bare.do(0, moves.Ready())

    assert [clocks[level] for level in (1, 13, 20, 50)] == [(60, 20), (22, 20), (13, 13), (1, 8)]
    assert (bare.game.round, bare.game.outcome.termination) == (99, Termination.WON)
