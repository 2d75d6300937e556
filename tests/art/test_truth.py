"""Pictures say what each player did, and crown only winners."""

from dataclasses import asdict, replace

import pytest

from bot.art import text
from bot.art.paint import paint
from bot.art.pictures import reveal
from bot.game.board import Colour, Shape
from tests.art import samples
from tests.art.looking import changed_box, seen


def with_last_row(seats, **changes):
    scene = samples.reveal(("Ola",) * seats)
    play = {"pointed": None, "shape": Shape.STAR, "colour": Colour.RED, "pointing_note": ""}
    return replace(scene, rows=(*scene.rows[:-1], replace(scene.rows[-1], **play | changes)))


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_a_pointing_note_takes_the_place_of_the_dash_and_leaves_the_vote(seats):
    notes = ("", "passed", "too late", "no answer")
    pictures = [seen(with_last_row(seats, pointing_note=note)) for note in notes]
    assert len({picture.tobytes() for picture in pictures}) == len(notes)
    for picture in pictures[1:]:
        left, _, right, _ = changed_box(pictures[0], picture)
        assert reveal.BAR_RIGHT <= left < right <= reveal.POINTING_RIGHT + 8
    for vote in ({"shape": Shape.HEART}, {"colour": Colour.BLUE}):
        assert seen(with_last_row(seats, pointing_note="passed", **vote)) != pictures[1]


def test_a_tile_that_was_taken_is_shown_whatever_the_note():
    assert paint(with_last_row(4, pointed=3, pointing_note="passed")) == paint(
        with_last_row(4, pointed=3)
    )


@pytest.mark.parametrize(
    ("note", "size", "width"),
    [
        ("brak odpowiedzi", reveal.POINTING_NOTE_SIZE, reveal.POINTING_NOTE_WIDTH),
        ("czas na ruch minął", reveal.NOTE_SIZE, reveal.NOTE_WIDTH),
    ],
)
def test_a_long_note_is_not_shortened(note, size, width):
    assert text.measure(note, size, 999) <= width


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_a_doubled_gain_says_so_in_its_own_column(seats):
    plain, doubled = (seen(with_last_row(seats, gain=8, doubled=it)) for it in (False, True))
    left, _, right, _ = changed_box(plain, doubled, by=96)
    assert reveal.GAIN_X - 24 <= left < right <= reveal.GAIN_X + 24


def test_with_no_target_no_row_is_gold():
    def is_gold(target):
        scene = replace(samples.reveal(samples.NAMES[:2]), target=target)
        return seen(scene).getpixel((360, 64))[2] < 185

    assert (is_gold(5), is_gold(16), is_gold(0)) == (True, False, False)


def result(*won):
    scene = samples.winner(samples.NAMES[: len(won)])
    placings = (replace(placing, won=w) for placing, w in zip(scene.placings, won, strict=True))
    return replace(scene, placings=tuple(placings))


def gold_rows(scene):
    """By the blue in each row's right margin, which gold lacks."""
    picture = seen(scene)
    return [picture.getpixel((686, 445 + 92 * row))[2] < 185 for row in range(len(scene.placings))]


def test_place_one_wins_unless_the_scene_says_otherwise():
    assert paint(result(None, None, None)) == paint(result(True, False, False))
    assert gold_rows(result(None, None, None)) == [True, False, False]
    assert gold_rows(result(False, True, False)) == [False, True, False]
    assert gold_rows(result(False, False, False)) == [False, False, False]


def test_the_plate_holds_a_crown_only_if_somebody_won():
    first, second, nobody = (
        seen(result(*won)).crop((240, 128, 480, 376)).tobytes()
        for won in ((True, False), (False, True), (False, False))
    )
    assert first == second != nobody


@pytest.mark.parametrize(
    ("make", "rows", "field"),
    [(samples.reveal, "rows", "pointing_note"), (samples.winner, "placings", "won")],
)
def test_a_scene_stored_without_the_optional_fields_still_loads(make, rows, field):
    scene = make(samples.NAMES[:3])
    stored = asdict(scene)
    for row in stored[rows]:
        del row[field]
    assert samples.read_back(stored) == scene
