"""The engine for playing alone: its deals, a listener's clocks, and a course of changing boards."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.chat.handlers.feature import Feature
from bot.features.daily.screens.game import SCREENS
from bot.game import moves
from bot.game.board import Size, deal
from bot.game.cues import public_cue
from bot.game.solo.deal import ROUNDS, Deal, common, disguised
from bot.game.solo.mode import SoloMode
from bot.game.solo.state import Run, Sheet
from bot.game.state import Cause, Phase, Player
from bot.game.waits import DAY, HOUR, SECOND
from tests.game.support import Bare


class Endless(SoloMode):
    name = category = slot = "endless"
    state_type = Run

    def look(self, game):
        return (10 - game.round) * SECOND

    def outcome(self, game, now):
        return None

    def next_deal(self, game, rng):
        return Deal(deal(Size.CLASSIC, rng), (15,))


@pytest.fixture
def begin(add_feature):
    mode = Endless()
    add_feature(Feature(modes={mode: SCREENS}))

    def begun(listens=False):
        bare = Bare()
        run = Run(sheet=Sheet(), flips=(0,), closes_at=bare.now + DAY)
        board = deal(Size.SMALL, bare.rng)
        bare.game = mode.begin(Player(1, "P0", listens=listens), board, run, bare.now)
        bare.do(0, moves.Back())
        return bare

    return begun


@pytest.mark.parametrize("size", Size)
def test_a_seed_gives_five_whole_changes_whose_answers_are_in_no_other(size):
    for seed in range(5):
        shared = common(size, Random(seed))
        assert shared == common(size, Random(seed))
        own = disguised(shared, Random(seed))
        cookies = Counter(cookie for change in own.changes for cookie in change)

        assert Counter(own.board.up + own.board.down) == Counter(size.cookies * 2)
        assert len(own.flips) == ROUNDS and len(cookies) == min(10, size * size)
        for old, new in own.changes:
            assert cookies[old] == 1 and old.shape != new.shape and old.colour != new.colour


def test_on_a_small_board_a_friend_cannot_say_which_rounds_show_the_same_cookie():
    shared, rng, pairs = common(Size.SMALL, Random(1)), Random(1), list(combinations(range(5), 2))
    attempts = (disguised(shared, rng).changes for _ in range(100))

    assert {(a, b) for it in attempts for a, b in pairs if it[a][1] == it[b][1]} == set(pairs)


def test_a_run_that_outlasts_its_flips_waits_and_then_gets_a_new_board(begin):
    bare = begin()
    bare.wait(HOUR)
    before = public_cue(bare.game).board
    assert (bare.game.phase, bare.game.round) == (Phase.REVEAL, 1)

    bare.do(0, moves.Ready())

    game = bare.game
    assert (game.phase, game.size, game.clock.length) == (Phase.STUDY, Size.CLASSIC, 9 * SECOND)
    assert game.flipped is None and public_cue(game).board > before
    bare.wait(4 * SECOND)
    bare.do(0, moves.Pause(), moves.Resume())
    assert (bare.game.phase, bare.game.clock.length) == (Phase.STUDY, 5 * SECOND)
    bare.wait(DAY)
    assert (bare.game.last.tile, bare.game.outcome.cause) == (15, Cause.TIME_RAN_OUT)


@pytest.mark.parametrize(
    ("listens", "seconds"), [(False, [10, 3, 20, 25]), (True, [40, 3, 80, 100])]
)
def test_a_listener_has_longer_for_everything_but_the_cover(begin, listens, seconds):
    bare, lengths = begin(listens), []
    while bare.game.phase is not Phase.REVEAL:
        lengths.append(bare.game.clock.length // SECOND)
        bare.wait(bare.game.clock.length)

    assert lengths == seconds and bare.game.mode_state.sheet.listens is listens
