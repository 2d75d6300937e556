"""The board game's own rules, and our rulings where it is silent."""

from collections import Counter
from random import Random

import pytest

from bot.features.table.rules.state import next_flipper
from bot.game.board import Colour, Cookie, Shape, Size, deal
from bot.game.moves import AskToStop, Flip, Leave, Point, Ready, Refusal, Refused, Vote
from bot.game.scoring import places
from bot.game.state import Phase, Termination
from tests.game.support import TILE, Bare

B3, A1 = TILE["B3"], TILE["A1"]
BLUE_HEART, RED_STAR = Cookie(Shape.HEART, Colour.BLUE), Cookie(Shape.STAR, Colour.RED)


def refusal(table, seat, move):
    with pytest.raises(Refused) as refused:
        table.do(seat, move)
    return refused.value.reason


def test_the_rulebooks_example():
    krysia, iwona, michal, basia = range(4)
    table = Bare(4)
    table.put(B3, up=BLUE_HEART, down=RED_STAR)
    table.to_race(B3)

    table.do(iwona, Point(B3))
    table.do(michal, Point(A1))
    table.do(basia, Point(None))
    table.do(iwona, Vote(Shape.HEART, Colour.GREEN))
    table.do(michal, Vote(Shape.HEART, Colour.BLUE))
    table.do(basia, Vote(Shape.STAR, Colour.RED))
    table.wait(2000)

    result = table.game.last
    assert (result.flipper, result.hidden) == (krysia, BLUE_HEART)
    assert {play.seat: play.gain for play in result.plays} == {iwona: 3, michal: 1, basia: 0}
    assert table.scores == [2, 5, 3, 2]
    assert table.game.tiles.up[B3] == RED_STAR


@pytest.mark.parametrize("seed", range(20))
def test_the_deck_has_every_cookie_twice_and_no_tile_has_equal_sides(seed):
    board = deal(Size.CLASSIC, Random(seed))
    assert Counter(board.up + board.down) == dict.fromkeys(Size.CLASSIC.cookies, 2)
    assert all(up != down for up, down in zip(board.up, board.down, strict=True))


def test_the_letter_is_the_column_and_the_digit_the_row():
    assert [Size.CLASSIC.tile_name(tile) for tile in (0, 3, 9, 15)] == ["A1", "D1", "B3", "D4"]


def test_the_floor_applies_before_votes_are_scored():
    table = Bare(2)
    table.set_scores(2, 0)
    hidden = table.to_race()
    table.do(1, Point(A1), Vote(hidden.shape, hidden.colour))
    table.wait(2000)
    assert table.scores == [2, 2]


def test_half_a_vote_counts_at_the_deadline():
    table = Bare(2)
    hidden = table.to_race()
    table.do(1, Point(None), Vote(colour=hidden.colour))
    table.wait(24_999)
    assert table.game.phase is Phase.VOTE
    table.wait(1)
    assert table.scores == [2, 3]


def test_changing_a_vote_does_not_put_off_the_reveal():
    table = Bare(2)
    hidden = table.to_race()
    wrong = next(shape for shape in Shape if shape is not hidden.shape)
    table.do(1, Point(None), Vote(wrong, hidden.colour))
    table.wait(1999)
    table.do(1, Vote(shape=hidden.shape))
    table.wait(1)
    assert table.scores == [2, 4]


def test_a_taken_tile_counts_as_a_pass_and_one_who_passed_may_still_point():
    table = Bare(4)
    table.to_race()
    table.do(1, Point(A1))
    table.do(2, Point(A1))
    assert table.game.turns[2].tile is None
    table.do(2, Point(B3))
    assert table.game.holder_of(B3) == 2
    assert refusal(table, 1, Point(TILE["C2"])) is Refusal.ALREADY_POINTED
    assert refusal(table, 0, Point(B3)) is Refusal.FLIPPER_SITS_OUT


def test_the_cover_lasts_three_seconds_however_quick_the_flip():
    table = Bare(2)
    table.do(0, Ready())
    table.do(1, Ready())
    table.do(0, Flip(B3))
    table.wait(2999)
    assert table.game.phase is Phase.FLIP
    assert refusal(table, 0, Flip(A1)) is Refusal.ALREADY_FLIPPED
    table.wait(1)
    assert table.game.phase is Phase.POINT


def test_a_flipper_who_runs_out_of_time_still_sits_out():
    table = Bare(2)
    table.wait(90_000)
    before = table.game.tiles.up
    table.wait(30_000)
    assert table.game.phase is Phase.POINT
    assert sum(a != b for a, b in zip(before, table.game.tiles.up, strict=True)) == 1
    assert refusal(table, 0, Point(B3)) is Refusal.FLIPPER_SITS_OUT


def test_last_rounds_tile_may_be_flipped_back():
    table = Bare(2)
    dealt = table.game.tiles
    table.play_round()
    table.play_round()
    assert table.game.tiles == dealt


def test_a_tie_for_the_win_is_shared_and_the_highest_score_wins():
    table = Bare(4)
    table.set_scores(15, 13, 15, 2)
    table.play_round(perfect=(1, 2))
    assert table.scores == [15, 17, 17, 2]
    assert table.game.outcome.winners == (1, 2)
    assert places(table.game.players) == [3, 1, 1, 4]


def test_between_two_flawless_players_the_first_flipper_loses_unless_turns_are_equal():
    winners = {}
    for equal_turns in (False, True):
        table = Bare(2, equal_turns=equal_turns)
        while table.game.outcome is None:
            table.play_round(perfect=(0, 1))
        winners[equal_turns] = table.game.outcome.winners, table.game.round
    assert winners == {False: ((1,), 7), True: ((0, 1), 8)}


@pytest.mark.parametrize(("target", "rounds"), [(10, 3), (16, 7), (24, 11)])
def test_the_target_is_a_house_rule(target, rounds):
    table = Bare(2, target=target)
    while table.game.outcome is None:
        table.play_round(perfect=(1,))
    assert table.game.round == rounds


def test_the_relaxed_pace_triples_the_timers():
    table = Bare(2, pace=3)
    table.to_race()
    table.wait(59_999)
    assert table.game.phase is Phase.POINT
    table.wait(1)
    assert table.game.phase is Phase.VOTE


def test_a_game_that_nobody_plays_ends_by_itself():
    table = Bare(3)
    table.wait(20 * 60_000)
    assert table.game.outcome.termination is Termination.TOO_FEW_PLAYERS
    assert table.game.rounds_scored == 2
    assert all(player.playing and player.away for player in table.game.players)


def test_whoever_leaves_is_last_whatever_their_score_and_is_passed_over_as_flipper():
    table = Bare(3)
    table.play_round(perfect=(1,))
    table.do(1, Leave())
    assert places(table.game.players) == [1, 3, 1]
    assert next_flipper(table.game) == 2


def test_stopping_takes_a_majority_and_old_requests_lapse():
    table = Bare(3, target=24)
    table.do(0, AskToStop(), AskToStop())
    for _ in range(3):
        table.play_round()
    table.do(1, AskToStop())
    assert table.game.outcome is None
    table.do(2, AskToStop())
    assert table.game.outcome.termination is Termination.STOPPED


def test_a_win_stands_whatever_happens_during_the_last_reveal():
    table = Bare(2)
    table.set_scores(2, 15)
    table.play_round(perfect=(1,))
    assert refusal(table, 0, Leave()) is Refusal.GAME_OVER
    table.wait(10_000)
    assert (table.game.phase, table.game.outcome.winners) == (Phase.ENDED, (1,))


def test_a_first_flipper_who_leaves_during_the_study_is_passed_over():
    table = Bare(3)
    table.do(0, Leave())
    table.wait(90_000)
    assert (table.game.flipper, table.game.flipped) == (1, None)
