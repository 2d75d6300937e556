from dataclasses import replace

import pytest

from bot.game import confirmations, deadlines
from bot.game.mode import mode_of
from bot.game.moves import Point, Ready
from bot.game.play import play
from bot.game.waits import Outage
from tests.game.support import TILE, Bare


@pytest.mark.parametrize(
    ("tapped_after", "ms", "estimated"),
    [(6000, 6000, False), (30_000, 8000, True), (69_000, 9000, True)],
    ids=["before", "during", "after"],
)
def test_a_stopwatch_is_not_charged_for_an_outage_whenever_the_tap_is_handled(
    tapped_after, ms, estimated
):
    table = Bare(3)
    table.to_race()
    game = deadlines.resume(table.game, Outage(table.now + 8000, table.now + 68_000))

    stamp = table.now + tapped_after
    game = confirmations.tapped(game, None, stamp, table.rng)
    turn = play(game, 2, Point(TILE["B3"]), stamp, table.rng).turns[1]

    assert (turn.ms, turn.estimated) == (ms, estimated)


@pytest.mark.parametrize(("seat", "extended_by"), [(0, 10_000), (1, 0)], ids=["flipper", "other"])
def test_only_the_flippers_own_late_message_extends_the_flip(seat, extended_by):
    table = Bare(3)
    for each in table.game.people:
        table.do(each, Ready())
    game, later = table.game.with_turn(0, replace(table.game.turns[0], prompted=False)), 10_000

    shown = confirmations.shown(game, seat, table.now + later, table.rng)
    delayed = mode_of(game).delayed(game, seat, table.now + later)

    assert shown.clock.deadline == delayed.clock.deadline == game.clock.deadline + extended_by
