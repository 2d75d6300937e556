"""A game's pictures are light, and small enough to leave room for caption and buttons."""

from dataclasses import replace
from functools import cache
from io import BytesIO

import pytest
from PIL import Image

from bot.art import scenes
from bot.art.paint import paint
from bot.game.board import Colour, Shape, Size
from tests.art import samples
from tests.art.looking import changed_box, seen
from tests.art.samples import BOARD, LONG_NAME, LONG_TITLE, POLISH, SAMPLES

MOST_BYTES = 110_000
WORDY_BOARD = replace(BOARD, title=LONG_TITLE, legend=POLISH)


@cache
def heaviest_faces():
    """Heavier than any real deal, which has a cookie twice at most."""
    return max(
        ((c,) * 16 for c in Size.CLASSIC.cookies), key=lambda f: len(paint(replace(BOARD, faces=f)))
    )


def crammed_reveal(seats):
    rows = tuple(
        scenes.RevealRow(who, "", None, Shape.STAR, Colour.YELLOW, -1, 15, "brak odpowiedzi")
        for who in samples.badges((LONG_NAME,) * seats)
    )
    return replace(SAMPLES["reveal-8"], title=LONG_TITLE, faces=heaviest_faces(), rows=rows)


@pytest.mark.parametrize(
    "name", [name for name in SAMPLES if not name.startswith(("rules", "leaderboard", "profile"))]
)
def test_every_picture_of_a_game_is_light(name):
    scene = replace(SAMPLES[name], title=LONG_TITLE)
    assert len(paint(scene)) <= MOST_BYTES
    if hasattr(scene, "faces"):
        assert len(paint(replace(scene, faces=heaviest_faces(), legend=POLISH))) <= MOST_BYTES


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_crammed_reveal_or_result_is_light(seats):
    result = samples.winner((LONG_NAME,) * seats, winners=seats)
    placings = tuple(replace(placing, note="opuszcza grę, −158") for placing in result.placings)
    result = replace(result, title=LONG_TITLE, subtitle=LONG_TITLE, placings=placings)
    assert len(paint(result)) <= MOST_BYTES
    assert len(paint(crammed_reveal(seats))) <= MOST_BYTES


def test_no_deal_changes_the_quality_of_a_race_picture():
    def quantization(scene):
        return Image.open(BytesIO(paint(scene))).quantization

    assert quantization(replace(WORDY_BOARD, faces=heaviest_faces())) == quantization(BOARD)


def share_of_width_taken_by_cookies(scene):
    """From the pixels that change when every cookie does."""
    one, other = (
        seen(replace(scene, faces=(cookie,) * 16))
        for cookie in (Size.CLASSIC.cookies[0], Size.CLASSIC.cookies[-1])
    )
    # A step down in quality touches every pixel, but only faintly.
    left, top, right, bottom = changed_box(one, other, by=96)
    return (right - left) / one.width, (bottom - top) / one.width


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_reveal_can_be_studied_like_the_board(seats):
    reveal = samples.reveal(samples.AWKWARD_NAMES[:seats])
    across, down = share_of_width_taken_by_cookies(reveal)
    study_across, study_down = share_of_width_taken_by_cookies(BOARD)
    assert 0.9 <= across / study_across <= 1.02
    assert 0.9 <= down / study_down <= 1.02
    width, height = seen(reveal).size
    assert height <= width * 5 / 4


def test_a_partys_reveal_has_the_study_board_at_full_size():
    shares = share_of_width_taken_by_cookies(SAMPLES["party-reveal-long"])
    assert shares == pytest.approx(share_of_width_taken_by_cookies(BOARD), abs=0.005)
