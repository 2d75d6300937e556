"""A game's pictures are light, and small enough to leave room for caption and buttons."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from unittest.mock import patch

import pytest
from PIL import Image

from bot.art import jpeg, scenes
from bot.art.paint import paint
from bot.game.board import Colour, Shape, Size
from tests.art import samples
from tests.art.looking import changed_box, seen
from tests.art.samples import BOARD, LONG_NAME, LONG_TITLE, POLISH, SAMPLES, at_size

MOST_BYTES = 110_000
every_size = pytest.mark.parametrize("size", Size, ids=lambda size: size.name)


@cache
def heaviest_faces(size):
    """Heavier than any real deal, which has a cookie twice at most."""

    def weight(faces):
        with patch.object(jpeg, "MOST_GAME_BYTES", 10 * MOST_BYTES):
            return len(paint(replace(at_size(BOARD, size), faces=faces)))

    return max(((cookie,) * len(size.tiles) for cookie in size.cookies), key=weight)


def at_its_heaviest(scene, size):
    wordy = at_size(replace(scene, title=LONG_TITLE, legend=POLISH), size)
    return replace(wordy, faces=heaviest_faces(size))


def crammed_reveal(seats):
    rows = tuple(
        scenes.RevealRow(who, "", None, Shape.STAR, Colour.YELLOW, -1, 15, "brak odpowiedzi")
        for who in samples.badges((LONG_NAME,) * seats)
    )
    return replace(SAMPLES["reveal-8"], rows=rows)


@pytest.mark.parametrize(
    "name", [name for name in SAMPLES if not name.startswith(("rules", "leaderboard", "profile"))]
)
def test_every_picture_of_a_game_is_light(name):
    scene = replace(SAMPLES[name], title=LONG_TITLE)
    assert len(paint(scene)) <= MOST_BYTES
    for size in Size if hasattr(scene, "faces") else ():
        assert len(paint(at_its_heaviest(scene, size))) <= MOST_BYTES, size


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_crammed_reveal_or_result_is_light(seats):
    result = samples.winner((LONG_NAME,) * seats, winners=seats)
    placings = tuple(replace(placing, note="opuszcza grę, −158") for placing in result.placings)
    result = replace(result, title=LONG_TITLE, subtitle=LONG_TITLE, placings=placings)
    assert len(paint(result)) <= MOST_BYTES
    for size in Size:
        assert len(paint(at_its_heaviest(crammed_reveal(seats), size))) <= MOST_BYTES, size


@every_size
def test_no_deal_changes_the_quality_of_a_race_picture(size):
    def quantization(scene):
        return Image.open(BytesIO(paint(scene))).quantization

    assert quantization(at_its_heaviest(BOARD, size)) == quantization(
        replace(BOARD, title="", legend=(), faces=(None,) * len(size.tiles))
    )


def share_of_width_taken_by_cookies(scene, size):
    """From the pixels that change when every cookie does."""
    one, other = (
        seen(replace(at_size(scene, size), faces=(cookie,) * len(size.tiles)))
        for cookie in (Size.CLASSIC.cookies[0], Size.CLASSIC.cookies[-1])
    )
    # A step down in quality touches every pixel, but only faintly.
    left, top, right, bottom = changed_box(one, other, by=96)
    return (right - left) / one.width, (bottom - top) / one.width


@pytest.mark.parametrize("seats", range(2, 9))
@every_size
def test_the_reveal_can_be_studied_like_the_board(seats, size):
    reveal = samples.reveal(samples.AWKWARD_NAMES[:seats])
    across, down = share_of_width_taken_by_cookies(reveal, size)
    study_across, study_down = share_of_width_taken_by_cookies(BOARD, size)
    assert 0.9 <= across / study_across <= 1.02
    assert 0.9 <= down / study_down <= 1.02
    width, height = seen(at_size(reveal, size)).size
    assert height <= width * 5 / 4


@every_size
def test_a_partys_reveal_has_the_study_board_at_full_size(size):
    shares = share_of_width_taken_by_cookies(SAMPLES["party-reveal-long"], size)
    assert shares == pytest.approx(share_of_width_taken_by_cookies(BOARD, size), abs=0.005)
