"""Drawing the cookies. A `depth` field holds each pixel's distance inside an outline."""

import math
from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.art.bakery.field import Field, Plane, Point, hypot, ring
from bot.art.bakery.relief import Relief, Rgb, blend, rounded
from bot.game.board import Colour, Cookie, Shape

SIDE = 640
RIM = 0.115
CREAM: Rgb = (255, 250, 240)
CHOCOLATE: Rgb = (88, 46, 26)
ICING: dict[Colour, Rgb] = {
    Colour.BLUE: (28, 122, 232),
    Colour.RED: (224, 32, 50),
    Colour.YELLOW: (255, 220, 36),
    Colour.GREEN: (46, 172, 66),
    Colour.PURPLE: (128, 44, 186),
}


class Layout(NamedTuple):
    """Where the piping goes on one outline, so that no line merely grazes the icing's edge."""

    dots: list[Point]
    wave_at: float
    stripe_at: float
    stripes: int
    lattice_at: float = 0.11
    ring_at: float = 0.39
    """How far inside the icing's edge the second ring runs. A narrow shape has no room for it."""


_HALF_HEART = [(0.5, -0.2), (0.28, -0.42), (0.26, 0.1)]
_HEART_DOTS = [*_HALF_HEART, *[(-x, y) for x, y in _HALF_HEART], (0, -0.14), (0, 0.37)]
_MOON_DOTS = [(-0.2, -0.49), (-0.48, -0.25), (-0.19, -0.1), (-0.48, 0.14)]
_MOON_DOTS += [(-0.25, 0.44), (-0.07, 0.19), (0.21, 0.46)]
LAYOUTS = {
    Shape.HEART: Layout(_HEART_DOTS, 0.02, -0.13, 4, ring_at=0.33),
    Shape.STAR: Layout([(0, 0.06), *ring(5, 0.42, down=0.06)], -0.03, -0.03, 3),
    Shape.CIRCLE: Layout([(0, 0), *ring(7, 0.43)], 0.055, 0, 4),
    Shape.SQUARE: Layout([(0, 0), *ring(4, 0.54, turn=0.5), *ring(4, 0.38)], 0.055, 0, 5),
    Shape.MOON: Layout(_MOON_DOTS, 0.1, 0, 5, lattice_at=0.19, ring_at=1),
}


@cache
def plane() -> Plane:
    return Plane(SIDE, SIDE)


@cache
def outline(shape: Shape) -> Field:
    p = plane()
    match shape:
        case Shape.CIRCLE:
            return 0.82 - hypot(p.x, p.y)
        case Shape.SQUARE:
            return p.depth_in_box(0.75, 0.75, 0.17).blurred(4)
        case Shape.STAR:
            tips, valleys = ring(5, 0.82, down=0.06), ring(5, 0.43, down=0.06, turn=0.5)
            corners = [corner for pair in zip(tips, valleys, strict=True) for corner in pair]
            return p.depth_in_polygon(corners).blurred(6) + 0.145
        case Shape.HEART:
            angles = [math.radians(degrees) for degrees in range(140, -45, -8)]
            lobe = [(0.39 + 0.47 * math.cos(a), -0.27 - 0.47 * math.sin(a)) for a in angles]
            mirrored = [(-x, y) for x, y in reversed(lobe)]
            return p.depth_in_polygon([(0, -0.52), *lobe, (0, 0.83), *mirrored]).blurred(6) + 0.015
        case Shape.MOON:
            back = _arc((0.03, -0.02), 0.73, 81, 339)
            hollow = _arc((0.48, -0.28), 0.57, 293.5, 126.5)
            return p.depth_in_polygon([*back, *hollow]).blurred(6) + 0.145


def _arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """The angles are in degrees, anticlockwise from the right."""
    angles = [math.radians(start + (end - start) * step / 24) for step in range(25)]
    return [(centre[0] + radius * math.cos(a), centre[1] - radius * math.sin(a)) for a in angles]


def _dough(depth: Field, middle: Rgb = (246, 198, 116), edge: Rgb = (208, 126, 44)) -> Relief:
    p = plane()
    depth = depth + p.noise(1, 12) * 0.006 + p.noise(2, 60) * 0.003
    pores = (p.noise(3, 110) + p.noise(4, 45) * 0.5).smoothstep(0.75, 1.3)
    crumb = p.noise(5, 50) * 0.0022 + p.noise(6, 130) * 0.0013 - pores * 0.004
    baked = (depth + p.noise(7, 16) * 0.022).smoothstep(0.125, -0.03)
    pigment = blend(middle, edge, baked)
    pigment = blend(pigment, (172, 100, 42), pores * 0.45)
    pigment = blend(pigment, (255, 232, 180), p.noise(8, 150).smoothstep(0.55, 1.1) * 0.45)
    relief = Relief(p)
    side = depth.shifted(2, 11)
    relief.shadow(side, 0.045, 0.42)
    relief.layer(side, rounded(side, 0.06) * 0.03 + crumb, (176, 104, 44), gloss=0, contrast=0.35)
    relief.layer(depth, rounded(depth, 0.13) * 0.06 + crumb, pigment, gloss=0.1, contrast=0.4)
    return relief


def _fill_with_icing(relief: Relief, depth: Field, colour: Rgb) -> None:
    dome = depth.at_least(0).blurred(24)
    height = rounded(depth.blurred(2), 0.17).blurred(2) * 0.085 + dome * 0.12
    deep = (colour[0] * 0.88, colour[1] * 0.8, colour[2] * 0.84)
    relief.shadow(depth, 0.016, 0.5)
    relief.layer(depth, height, blend(colour, deep, depth.smoothstep(0.09, -0.02)), gloss=1)
    # Add a highlight along the edges that face the light.
    facing = (dome - dome.shifted(4, 6)) / (7.2 * plane().pixel)
    streak = abs(depth.blurred(6) - 0.07).smoothstep(0.034, 0.008) * facing.smoothstep(0.4, 0.8)
    relief.wash((255, 255, 255), streak * 0.6)


def _pipe(relief: Relief, distance: Field, radius: float, colour: Rgb, under: Rgb) -> None:
    depth = radius - distance
    relief.shadow(depth, 0.018, 0.65, (under[0] * 0.55, under[1] * 0.45, under[2] * 0.5))
    height = rounded(depth, radius).blurred(2) * (radius * 0.8)
    relief.layer(depth, height, colour, gloss=0.9, contrast=0.3)


def _lines(axis: Field, spacing: float, count: int) -> Field:
    """The distance to the nearest of `count` evenly spaced lines, centred where `axis` is 0."""
    outermost = spacing * (count - 1) / 2
    return (axis + outermost).to_multiple(spacing).at_least(abs(axis) - outermost)


def _ice(relief: Relief, depth: Field, colour: Colour, layout: Layout) -> None:
    """Each colour has a pattern of its own, for those who cannot tell the colours apart."""
    p, icing = plane(), ICING[colour]
    _fill_with_icing(relief, depth, icing)
    # Lines end in a round bead short of the edge, as they do from a piping bag.
    overrun = (0.085 - depth).at_least(0)
    rising, falling = (p.x + p.y) * 0.7071, (p.x - p.y) * 0.7071
    match colour:
        case Colour.RED:
            _pipe(relief, p.to_points(layout.dots), 0.094, CREAM, icing)
        case Colour.BLUE:
            waves = _lines(p.y + p.x.wave(0.42) * 0.11 - layout.wave_at, 0.35, 3) * 0.88
            _pipe(relief, hypot(waves, overrun), 0.04, CREAM, icing)
        case Colour.GREEN:
            _pipe(
                relief,
                hypot(_lines(rising - layout.stripe_at, 0.3, layout.stripes), overrun),
                0.046,
                CREAM,
                icing,
            )
        case Colour.YELLOW:
            for axis in (rising + layout.lattice_at, falling - layout.lattice_at):
                _pipe(relief, hypot(axis.to_multiple(0.31), overrun), 0.027, (176, 96, 22), icing)
        case Colour.PURPLE:
            rings = abs(depth - 0.125).at_most(abs(depth - layout.ring_at))
            _pipe(relief, rings, 0.036, CREAM, icing)


def _icing_outline(depth: Field) -> Field:
    return depth.blurred(6) - RIM + plane().noise(9, 11) * 0.007


def iced(cookie: Cookie) -> Image.Image:
    depth = outline(cookie.shape)
    relief = _dough(depth)
    _ice(relief, _icing_outline(depth), cookie.colour, LAYOUTS[cookie.shape])
    return relief.image()


def plain(shape: Shape) -> Image.Image:
    """A shape with no colour. It is gingerbread, because golden dough would pass for yellow."""
    relief = _dough(outline(shape), middle=(178, 108, 54), edge=(132, 70, 30))
    pricks = _MOON_DOTS if shape is Shape.MOON else [(0, 0.02), *ring(5, 0.27, down=0.02)]
    holes = 0.04 - plane().to_points(pricks)
    relief.layer(holes, rounded(holes, 0.04) * -0.03, CHOCOLATE, gloss=0)
    return relief.image()


def swatch(colour: Colour) -> Image.Image:
    """A colour with no shape: a dab of icing that is like none of the cookies."""
    p = plane()
    relief = Relief(p)
    dots = [(0, 0), (-0.58, 0), (0.58, 0), *[(x, y) for x in (-0.29, 0.29) for y in (-0.25, 0.25)]]
    _ice(relief, p.depth_in_box(0.92, 0.56, 0.5), colour, Layout(dots, 0.055, 0, 5))
    return relief.image().crop((0, SIDE * 3 // 16, SIDE, SIDE * 13 // 16))


def sleeper() -> Image.Image:
    """A cookie with its eyes closed. It is unlike the board's cookies, to avoid confusion."""
    p = plane()
    relief = _dough(0.82 - hypot(p.x, p.y) + p.noise(10, 7) * 0.018)
    relief.wash(
        (240, 110, 104), p.to_points([(-0.47, 0.24), (0.47, 0.24)]).smoothstep(0.2, 0.04) * 0.7
    )
    chips = [(-0.42, -0.46), (-0.06, -0.6), (0.34, -0.5), (0.62, -0.24), (0.08, -0.32)]
    chips += [(-0.66, -0.17), (-0.33, 0.58), (0.3, 0.6)]
    _pipe(relief, (p.to_points(chips) + p.noise(11, 20) * 0.018), 0.078, CHOCOLATE, (200, 150, 90))
    for x, y, radius in ((-0.3, -0.06, 0.16), (0.3, -0.06, 0.16), (0, 0.27, 0.12)):
        angles = [math.radians(degrees) for degrees in range(15, 166, 10)]
        curve = [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]
        _pipe(relief, p.to_path(curve), 0.034, CHOCOLATE, (200, 150, 90))
    return relief.image()


def crown() -> Image.Image:
    p = plane()
    gold: Rgb = (255, 200, 40)
    half = [(0.33, -0.02), (0.78, -0.42), (0.6, 0.56)]
    corners = [(0, -0.66), *half, *[(-x, y) for x, y in reversed(half)]]
    depth = p.depth_in_polygon(corners).blurred(6) + 0.13
    relief = _dough(depth)
    _fill_with_icing(relief, depth.blurred(4) - 0.1, gold)
    _pipe(relief, p.to_path([(-0.5, 0.44), (0.5, 0.44)]), 0.04, CREAM, gold)
    _pipe(relief, p.to_points([(0, -0.52), (-0.69, -0.3), (0.69, -0.3)]), 0.085, CREAM, gold)
    for x, radius, colour in (
        (-0.36, 0.085, Colour.BLUE),
        (0, 0.125, Colour.RED),
        (0.36, 0.085, Colour.GREEN),
    ):
        _pipe(relief, p.to_points([(x, 0.19)]), radius, ICING[colour], gold)
    return relief.image()
