"""Small signs: numbered badges, ticks and crosses, progress bars and sprinkles."""

import math
from random import Random

from PIL import Image, ImageDraw

from bot.art.backdrop import SMOOTHING, Box, fill
from bot.art.cache import cached
from bot.art.palette import GOLD, PAPER, RIGHT, SHADOW, TRACK, WHITE, WRONG, Rgb, ink_on, seat_tint
from bot.art.sprites import Point, place
from bot.art.text import write

SPRINKLES = (PAPER, GOLD, (246, 158, 204), (200, 176, 244), (120, 208, 224))


def stroke(
    draw: ImageDraw.ImageDraw, points: list[tuple[float, float]], width: float, colour: Rgb | int
) -> None:
    """A line with round ends and joints."""
    draw.line(points, colour, round(width))
    for point in points:
        draw.circle(point, width / 2 - 0.5, colour)


def _disc(size: int, colour: Rgb, outline: Rgb) -> Image.Image:
    side = size * SMOOTHING
    disc = Image.new("RGBA", (side, side))
    rim = max(2, size // 16) * SMOOTHING
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), colour, outline, rim)
    return disc


@cached
def badge(number: int, size: int, tint: Rgb) -> Image.Image:
    disc = _disc(size, tint, WHITE).reduce(SMOOTHING)
    digits = str(number)
    text_size = round(size * min(0.68, 1.2 / len(digits), 0.68 if len(digits) == 1 else 0.52))
    write(disc, digits, (size // 2, size // 2), text_size, size, ink_on(tint))
    return disc


def seat_badge(seat: int, size: int) -> Image.Image:
    return badge(seat, size, seat_tint(seat))


@cached
def verdict(is_right: bool, size: int) -> Image.Image:
    """Draw a dark tick or a light cross, because many people cannot tell green from red."""
    disc = _disc(size, RIGHT, WHITE) if is_right else _disc(size, WHITE, WRONG)
    tick = [[(0.29, 0.52), (0.44, 0.67), (0.71, 0.36)]]
    cross = [[(0.34, 0.34), (0.66, 0.66)], [(0.66, 0.34), (0.34, 0.66)]]
    for line in tick if is_right else cross:
        points = [(x * disc.width, y * disc.width) for x, y in line]
        stroke(ImageDraw.Draw(disc), points, disc.width * 0.13, WHITE if is_right else WRONG)
    return disc.reduce(SMOOTHING)


def progress_bar(canvas: Image.Image, box: Box, share: float, colour: Rgb) -> None:
    left, top, right, bottom = box
    height = bottom - top
    fill(canvas, box, TRACK, height // 2)
    if share > 0:
        reached = max(height, round((right - left) * min(share, 1)))
        fill(canvas, (left, top, left + reached, bottom), colour, height // 2)


@cached
def _sprinkle(colour: Rgb, degrees: int) -> Image.Image:
    side = 40 * SMOOTHING
    image = Image.new("RGBA", (side, side))
    dx, dy = (side * 0.24 * axis(math.radians(degrees)) for axis in (math.cos, math.sin))
    for offset, width, tint in ((0.05, 0.23, SHADOW), (0, 0.24, colour), (-0.035, 0.05, WHITE)):
        middle = side * (0.5 + offset)
        ends = [(middle - dx, middle - dy), (middle + dx, middle + dy)]
        stroke(ImageDraw.Draw(image), ends, side * width, tint)
    return image.reduce(SMOOTHING)


def scatter_sprinkles(canvas: Image.Image, box: Box, spacing: int) -> None:
    """The seed is fixed, so that a scene always gives the same bytes."""
    rng = Random(16)
    left, top, right, bottom = box
    for y in range(top, bottom - spacing // 2, spacing):
        for x in range(left, right, spacing):
            at: Point = (x + rng.randrange(spacing - 20), y + rng.randrange(spacing - 20))
            place(canvas, _sprinkle(rng.choice(SPRINKLES), rng.randrange(15, 180, 30)), at)
