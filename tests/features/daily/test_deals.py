"""Everybody's puzzle is the same one in disguise, and the disguise gives nothing away."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.features.daily.rules.deal import SIZE, for_attempt, of_the_day
from bot.game.solo.deal import ROUNDS
from tests.support.puzzle import Solver
from tests.support.table import labels_of

SECRET = "a secret"


def difficulty(deal):
    """For each tile: when it is flipped, and how often each of its cookies is on show."""
    up, down = deal.board.up, deal.board.down
    return Counter(
        (deal.flips.index(t) if t in deal.flips else -1, up.count(up[t]), up.count(down[t]))
        for t in SIZE.tiles
    )


@pytest.fixture(scope="module")
def attempts():
    rng = Random(1)
    return [for_attempt(SECRET, 12, rng) for _ in range(1600)]


@pytest.mark.parametrize("number", range(1, 6))
def test_everybody_has_the_same_changes_in_the_same_order(number):
    common, rng = difficulty(of_the_day(SECRET, number)), Random(number)

    for deal in (for_attempt(SECRET, number, rng) for _ in range(24)):
        assert difficulty(deal) == common
        assert Counter(deal.board.up + deal.board.down) == Counter(SIZE.cookies * 2)
        assert len({cookie for change in deal.changes for cookie in change}) == 2 * ROUNDS
        assert all(a.shape is not b.shape and a.colour is not b.colour for a, b in deal.changes)
    assert difficulty(of_the_day(SECRET, number + 1)) != common
    assert difficulty(of_the_day("another", number)) != common


def test_a_dates_puzzle_is_the_one_that_earlier_releases_dealt():
    flips = [of_the_day(SECRET, number).flips for number in (1, 2, 3)]

    assert flips == [(7, 9, 0, 5, 6), (3, 0, 12, 2, 13), (12, 6, 13, 10, 5)]


@pytest.mark.slow
def test_any_tile_and_any_cookie_is_as_likely_as_another_in_each_round(attempts):
    for number in range(ROUNDS):
        tiles = Counter(deal.flips[number] for deal in attempts)
        cookies = Counter(deal.changes[number][0] for deal in attempts)

        for counted in (tiles, cookies):
            assert list(counted.values()) == pytest.approx([100] * 16, rel=0.35)


def test_one_round_tells_nothing_of_a_later_one_whatever_a_friend_saw(attempts):
    """If two rounds always shared a row or a shape, a friend could say so."""
    for first, later in combinations(range(ROUNDS), 2):
        shared = Counter()
        for deal in attempts:
            (one, _), (other, _) = deal.changes[first], deal.changes[later]
            shared["row"] += deal.flips[first] // SIZE == deal.flips[later] // SIZE
            shared["shape"] += one.shape is other.shape
            shared["colour"] += one.colour is other.colour

        assert [n / len(attempts) for n in shared.values()] == pytest.approx([0.2] * 3, abs=0.05)


async def test_after_an_erasure_the_puzzle_has_other_tiles_and_other_cookies(world):
    anna = await world.person("Anna")

    async def two_rounds():
        solver, seen = await Solver(world, anna).begin(), []
        for _ in range(2):
            right, _, hidden = await solver.to_race()
            seen.append((right, hidden))
            await solver.press(right, *labels_of(hidden))
            await world.jump(2)
        return zip(*seen, strict=True)

    tiles, cookies = await two_rounds()
    await world.tap(anna, await world.whisper(anna, "/forgetme"), "Yes, erase me")
    new_tiles, new_cookies = await two_rounds()

    assert new_tiles != tiles and new_cookies != cookies
