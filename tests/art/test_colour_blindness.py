"""At phone size and without colour, icing is told apart by its pattern."""

from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageStat

from bot.art import tiles
from bot.art.backdrop import SWATCH
from bot.art.pictures import board, reveal
from bot.art.sprites import sprite
from bot.game.board import Colour, Shape, Size
from tests.art.looking import (
    PHONE_WIDTH,
    changed_box,
    deuteranopia,
    greyscale,
    is_within,
    likeness,
    on_a_phone,
    seen,
)
from tests.art.samples import SAMPLES, at_size

pytestmark = pytest.mark.parametrize("vision", [greyscale, deuteranopia])

BOARDS = [
    pytest.param(at_size(SAMPLES[name], size), grid.resized(size), id=f"{name}-{size.name}")
    for size in Size
    for name, grid in (
        ("board", board.GRID),
        ("reveal-4", reveal.grid_under(4)),
        ("reveal-8", reveal.grid_under(8)),
    )
]
# From the middle of a tile to the middle of a moon's icing, in shares of the tile.
MOONS_BACK = (-0.125, 0.07)


def cookies_on_a_phone(scene, grid, vision, share_of_tile, moon_at=(0, 0)):
    picture = seen(replace(scene, faces=grid.size.cookies))
    phone, scale = vision(on_a_phone(picture)), PHONE_WIDTH / picture.width
    half = grid.pitch * scale * share_of_tile / 2
    crops = {}
    for tile, cookie in enumerate(grid.size.cookies):
        off = moon_at if cookie.shape is Shape.MOON else (0, 0)
        x, y = (
            (at + by * grid.pitch) * scale for at, by in zip(grid.centre(tile), off, strict=True)
        )
        crops[cookie] = phone.resize((32, 32), box=(x - half, y - half, x + half, y + half))
    return crops


@pytest.mark.parametrize(("scene", "grid"), BOARDS)
def test_no_two_cookies_look_alike(vision, scene, grid):
    crops = cookies_on_a_phone(scene, grid, vision, share_of_tile=0.7)
    for one, other in combinations(grid.size.cookies, 2):
        assert likeness(crops[one], crops[other]) < 0.85, (one, other)


@pytest.mark.parametrize(("scene", "grid"), BOARDS)
def test_colours_differ_in_pattern_and_not_just_in_brightness(vision, scene, grid):
    icing = cookies_on_a_phone(scene, grid, vision, share_of_tile=0.3, moon_at=MOONS_BACK)
    for cookie, crop in icing.items():
        assert ImageStat.Stat(crop.convert("L")).stddev[0] > 18, cookie
    for one, other in combinations(grid.size.cookies, 2):
        if one.colour != other.colour:
            assert abs(likeness(icing[one], icing[other])) < 0.5, (one, other)


@pytest.mark.parametrize(("scene", "grid"), BOARDS)
def test_the_legend_shows_each_pattern_above_its_name(vision, scene, grid):
    plain = seen(scene)
    picture = vision(plain)
    for row, colour in enumerate(grid.size.colours):
        x, y = tiles.legend_centre(picture.width, grid, row)
        swatch = sprite(colour, SWATCH)
        top = swatch.height // 2 - 16
        pattern = vision(swatch.convert("RGB")).crop((16, top, 72, top + 32))
        assert likeness(pattern, picture.crop((x - 28, y - 32, x + 28, y))) > 0.9, colour
        renamed = replace(scene, legend=(*scene.legend[:row], "x", *scene.legend[row + 1 :]))
        assert is_within(changed_box(plain, seen(renamed)), (x - 88, y, x + 88, y + 56)), colour


def test_the_legends_patterns_differ_on_a_phone(vision):
    width = SWATCH * PHONE_WIDTH // board.WIDTH
    middle = (7, 5, 32, 19)
    icing = [vision(sprite(colour, width).convert("RGB")).crop(middle) for colour in Colour]
    assert all(abs(likeness(one, other)) < 0.5 for one, other in combinations(icing, 2))
