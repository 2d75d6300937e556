"""Everybody's puzzle is the same one in disguise, and the disguise gives nothing away."""

from collections import Counter
from itertools import combinations

import pytest

from bot.art.pictures.avatar import SIDE
from bot.features.daily.rules.deal import ROUNDS, for_person, of_the_day
from bot.game.board import Size

SECRET = "a secret"


def difficulty(deal):
    """For every two faces: how far apart they lie, what they share, and when each is flipped."""
    faces = [(tile, "up", deal.board.up[tile]) for tile in Size.CLASSIC.tiles]
    faces += [(tile, "down", deal.board.down[tile]) for tile in Size.CLASSIC.tiles]

    def role(tile, side):
        from_the_edges = sorted(min(at, SIDE - 1 - at) for at in divmod(tile, SIDE))
        return side, deal.flips.index(tile) if tile in deal.flips else -1, *from_the_edges

    def apart(tile, other):
        steps = zip(divmod(tile, SIDE), divmod(other, SIDE), strict=True)
        return tuple(sorted(abs(a - b) for a, b in steps))

    return Counter(
        (apart(t, u), a.shape is b.shape, a.colour is b.colour, *sorted([role(t, s), role(u, z)]))
        for (t, s, a), (u, z, b) in combinations(faces, 2)
    )


@pytest.mark.parametrize("number", range(1, 6))
def test_it_is_equally_hard_for_everybody(number):
    common = difficulty(of_the_day(SECRET, number))

    assert all(difficulty(for_person(SECRET, number, user)) == common for user in range(1, 25))
    assert difficulty(of_the_day(SECRET, number + 1)) != common
    assert difficulty(of_the_day("another", number)) != common


def test_a_friends_answers_are_no_better_than_a_guess_among_like_tiles():
    """No turn or mirror takes a corner to the middle, so that much can be told."""
    friend, others = for_person(SECRET, 12, 1), [for_person(SECRET, 12, u) for u in range(2, 1602)]

    for number in range(ROUNDS):
        tiles = Counter(other.flips[number] for other in others)
        cookies = Counter(other.board.up[other.flips[number]] for other in others)

        assert len(tiles) in (4, 8) and friend.flips[number] in tiles
        assert all(n == pytest.approx(1600 / len(tiles), rel=0.25) for n in tiles.values())
        assert all(
            cookies[cookie] == pytest.approx(100, rel=0.35) for cookie in Size.CLASSIC.cookies
        )


def test_two_friends_cannot_learn_the_disguise_from_an_earlier_day():
    def shape_for_hearts(number):
        theirs, mine = for_person(SECRET, number, 1), for_person(SECRET, number, 2)
        told, true = (deal.board.up[deal.flips[0]].shape for deal in (theirs, mine))
        return true if told == "heart" else None

    assert len({shape_for_hearts(number) for number in range(200)} - {None}) == 4
