"""Who wins a duel."""

from bot.features.duel.rules import Attempt, Duellist, Side, ranked
from bot.game.solo.state import Mark
from tests.features.duel.steps import PERFECT


def test_a_wrong_tile_cannot_take_a_score_below_zero():
    wrong = Mark(False, True, False)

    assert Attempt((wrong, wrong, Mark(None, False, False), PERFECT), 0).gains == [1, 0, 0, 4]


def test_time_settles_a_tie_unless_either_listened():
    attempts = {
        "slow": Attempt((PERFECT,), 900),
        "listener": Attempt((PERFECT,), 5000, listens=True),
        "quick": Attempt((PERFECT,), 100),
        "best": Attempt((PERFECT, PERFECT), 9000),
    }

    table = ranked(Side(Duellist(1, name), attempt) for name, attempt in attempts.items())

    places = [(place, side.who.name) for place, side in table]
    assert places == [(1, "best"), (2, "quick"), (2, "listener"), (3, "slow")]
