import math
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, JpegImagePlugin

from bot.art import tiles
from bot.art.bakery.cookies import ICING
from bot.art.cache import DrawingCache, cached
from bot.art.paint import paint, warm_up
from bot.art.palette import MARK, seat_tint
from bot.art.pictures import board, reveal
from bot.art.scenes import Pointer
from bot.features.table.pictures.profile import RatingLine
from bot.game.board import Colour, Shape, Size
from tests.art import samples
from tests.art.looking import changed_box, is_within, seen
from tests.art.samples import BOARD, COVER, SAMPLES


def with_face(scene, tile, face):
    return replace(scene, faces=(*scene.faces[:tile], face, *scene.faces[tile + 1 :]))


@pytest.mark.skipif(not hasattr(os, "memfd_create"), reason="this system has no memfd")
def test_pillow_encodes_into_a_descriptor_so_that_it_releases_the_gil(monkeypatch):
    save, descriptors = Image.Image.save, []

    def spy(image, file, *arguments, **options):
        descriptors.append((file, file.fileno()))
        save(image, file, *arguments, **options)

    monkeypatch.setattr(Image.Image, "save", spy)
    encoded = paint(BOARD)

    assert [file.closed for file, _ in descriptors] == [True]
    monkeypatch.undo()
    monkeypatch.delattr(os, "memfd_create")
    assert paint(BOARD) == encoded


def test_every_kind_of_scene_has_a_sample():
    assert {type(scene) for scene in SAMPLES.values()} == paint.registry.keys() - {object}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_picture_is_a_light_jpeg_that_telegram_need_not_crop(name):
    encoded = paint(SAMPLES[name])
    picture = Image.open(BytesIO(encoded))
    picture.load()
    assert len(encoded) <= 300_000
    assert JpegImagePlugin.get_sampling(picture) == 0
    assert max(picture.size) <= 1280
    assert 4 / 5 <= picture.width / picture.height <= 5 / 4


def test_the_keyboard_does_not_jump_between_cover_and_board():
    for size in Size:
        boards = (samples.at_size(SAMPLES[name], size) for name in ("board", "marked"))
        assert {seen(scene).size for scene in boards} == {seen(COVER).size}


@pytest.mark.slow
def test_bytes_depend_on_neither_threads_nor_what_is_cached(monkeypatch):
    warm_up()
    scenes = list(SAMPLES.values())
    expected = [paint(scene) for scene in scenes]
    # Small enough that the threads push each other's drawings out. cachetools has no setter.
    monkeypatch.setattr(cached.drawings, "_Cache__maxsize", 6_000_000)
    cached(Image.new)("L", (cached.drawings.maxsize // 1000 - 2, 1000))
    assert len(cached.drawings) == 1
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(paint, reversed(scenes))) == expected[::-1]
    assert cached.drawings.currsize <= 6_000_000


def test_a_drawing_too_large_to_keep_is_still_returned():
    cache = DrawingCache(limit_bytes=5_000)
    assert cache(Image.new)("L", (100, 100)).size == (100, 100)
    assert cache.drawings.currsize == 0


def test_the_cache_forgets_what_was_used_longest_ago():
    drawn = []

    @DrawingCache(limit_bytes=25_000)
    def square(shade):
        drawn.append(shade)
        return Image.new("L", (100, 100), shade)

    for shade in (1, 2, 1, 3, 1, 2):
        square(shade)
    assert drawn == [1, 2, 3, 2]


@pytest.mark.parametrize("tile", Size.CLASSIC.tiles)
@pytest.mark.parametrize(
    ("name", "grid"),
    [("board", board.GRID), ("marked", board.GRID), ("reveal-4", reveal.grid_under(4))],
)
def test_a_changed_tile_changes_only_that_tile(name, grid, tile):
    scene = SAMPLES[name]
    other = Size.CLASSIC.cookies[Size.CLASSIC.cookies.index(scene.faces[tile]) - 5]
    changed = changed_box(seen(scene), seen(with_face(scene, tile, other)))
    assert is_within(changed, grid.cell(tile))


@pytest.mark.parametrize("size", [Size.SMALL, Size.LARGE])
@pytest.mark.parametrize(
    ("name", "grid"),
    [("board", board.GRID), ("marked", board.GRID), ("reveal-4", reveal.grid_under(4))],
)
@pytest.mark.slow
def test_a_changed_tile_changes_only_that_tile_at_the_other_sizes(name, grid, size):
    scene = samples.at_size(SAMPLES[name], size)
    before = seen(scene)
    for tile, face in enumerate(scene.faces):
        other = size.cookies[size.cookies.index(face) - size - 1]
        changed = changed_box(before, seen(with_face(scene, tile, other)))
        assert is_within(changed, grid.resized(size).cell(tile))


def test_no_mark_or_seat_has_the_colour_of_an_icing():
    for tint in (MARK, *map(seat_tint, range(1, 9))):
        assert min(math.dist(tint, icing) for icing in ICING.values()) > 80, tint


@pytest.mark.parametrize("cookie", Size.CLASSIC.cookies[::5])
def test_a_cookie_looks_the_same_on_every_tile(cookie):
    picture = seen(replace(BOARD, faces=(cookie,) * 16))
    below_the_coordinate = (16, 32, 136, 128)
    looks = {
        picture.crop(board.GRID.cell(t)).crop(below_the_coordinate).tobytes()
        for t in Size.CLASSIC.tiles
    }
    assert len(looks) == 1


def test_every_tile_has_its_own_coordinate():
    tabs = {
        tiles.coordinate_tab(Size.CLASSIC.tile_name(tile), board.GRID.pitch, (0, 0, 0)).tobytes()
        for tile in Size.CLASSIC.tiles
    }
    assert len(tabs) == 16


def test_every_finder_shows_on_a_crowded_tile():
    scene = SAMPLES["crowd"]
    crowded = seen(scene)
    for index in range(8):
        others = (
            *scene.pointers[:index],
            Pointer(index + 10, samples.B3),
            *scene.pointers[index + 1 :],
        )
        box = changed_box(crowded, seen(replace(scene, pointers=others)))
        assert is_within(box, board.GRID.cell(samples.B3))
        assert min(box[2] - box[0], box[3] - box[1]) >= 32


@pytest.mark.parametrize("seats", range(2, 9))
def test_every_seat_has_a_row_in_the_reveal_and_the_result(seats):
    names = samples.AWKWARD_NAMES[:seats]
    for make in (samples.reveal, samples.winner):
        renamed = [(*names[:seat], "Zosia", *names[seat + 1 :]) for seat in range(seats)]
        boxes = [changed_box(seen(make(names)), seen(make(others))) for others in renamed]
        tops = [box[1] for box in boxes]
        assert tops == sorted(set(tops))


@pytest.mark.parametrize(
    "change",
    [
        {"pointed": 0},
        {"shape": Shape.STAR},
        {"colour": Colour.RED},
        {"gain": 4},
        {"score": 11},
        {"pointing_note": "passed"},
        {"note": "away"},
    ],
)
def test_the_eighth_seats_play_is_shown_clear_of_the_board(change):
    scene = SAMPLES["reveal-8"]
    other = replace(scene, rows=(*scene.rows[:7], replace(scene.rows[7], **change)))
    assert changed_box(seen(scene), seen(other))[3] <= reveal.grid_under(8).top


def test_a_shared_win_shows():
    assert paint(samples.winner(samples.NAMES, 1)) != paint(samples.winner(samples.NAMES, 2))


@pytest.mark.parametrize("ratings", [(0,), (7, 7), (-40, 3), (1, 90_000), samples.ratings(500)])
def test_any_rating_history_is_plotted(ratings):
    def plotted(values):
        return paint(replace(samples.profile(), lines=(RatingLine("Live", values),)))

    assert plotted(ratings) != plotted(()) == paint(samples.profile())
