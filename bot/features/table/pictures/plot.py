"""A rating's history as a line chart."""

import math
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.art.backdrop import Box, fill
from bot.art.icons import stroke
from bot.art.palette import ACCENT, CARAMEL, SOFT_INK, STRIPE, TRACK, Rgb
from bot.art.sprites import place, sprite
from bot.art.text import write

# One dark and one light, so that the lines differ in greyscale too.
LINE_COLOURS = (ACCENT, CARAMEL)
SMOOTHING = 2
PADDING = 14
MOST_DOTTED_POINTS = 20


@dataclass(frozen=True, slots=True)
class RatingLine:
    label: str
    ratings: tuple[int, ...]
    """Oldest first, one per rated game after the starting value."""


def rating_plot(
    canvas: Image.Image, box: Box, title: str, lines: tuple[RatingLine, ...], no_lines: str
) -> None:
    left, top, right, bottom = box
    write(canvas, title, (left + 24, top + 36), 36, 300, align="left")
    drawn = [pair for pair in zip(lines, LINE_COLOURS, strict=False) if pair[0].ratings]
    if not drawn:
        fill(canvas, (left + 14, top + 70, right - 14, bottom - 14), STRIPE, 16)
        y = (top + bottom) // 2 + 28
        place(canvas, sprite("sleeper", 190), (left + 150, y))
        write(canvas, no_lines, (left + 280, y), 38, 580, SOFT_INK, align="left", lines=3)
        return
    x = right - 24
    for line, colour in reversed(drawn):
        x -= write(canvas, line.label, (x, top + 36), 30, 210, colour, align="right")
        fill(canvas, (x - 44, top + 31, x - 10, top + 41), colour, 5)
        x -= 68
    area = (left + 116, top + 90, right - 36, bottom - 32)
    levels = grid_levels([rating for line, _ in drawn for rating in line.ratings])
    for level in levels:
        y = round(area[3] - (area[3] - area[1]) * (level - levels[0]) / (levels[-1] - levels[0]))
        canvas.paste(TRACK, (area[0] - 8, y - 1, area[2] + 12, y + 1))
        write(canvas, str(level), (area[0] - 20, y), 28, 84, SOFT_INK, align="right")
    for line, colour in reversed(drawn):
        _line(canvas, area, line.ratings, levels, colour)


def grid_levels(ratings: list[int]) -> range:
    """Two to five round numbers that take in every rating."""
    low, high = min(ratings), max(ratings)
    if low == high:
        low, high = low - 10, high + 10
    magnitude = 1
    while True:
        for step in (magnitude, 2 * magnitude, 5 * magnitude):
            levels = range(low // step * step, math.ceil(high / step) * step + 1, step)
            if len(levels) <= 5:
                return levels
        magnitude *= 10


def _line(
    canvas: Image.Image, area: Box, ratings: tuple[int, ...], levels: range, colour: Rgb
) -> None:
    width, height = area[2] - area[0], area[3] - area[1]
    points = []
    for index, rating in enumerate(ratings):
        across = index / (len(ratings) - 1) if len(ratings) > 1 else 0.5
        down = (levels[-1] - rating) / (levels[-1] - levels[0])
        points.append(
            ((PADDING + across * width) * SMOOTHING, (PADDING + down * height) * SMOOTHING)
        )
    mask = Image.new("L", ((width + 2 * PADDING) * SMOOTHING, (height + 2 * PADDING) * SMOOTHING))
    draw = ImageDraw.Draw(mask)
    stroke(draw, points, 6 * SMOOTHING, 255)
    if len(points) <= MOST_DOTTED_POINTS:
        for point in points:
            draw.circle(point, 7 * SMOOTHING, 255)
    draw.circle(points[-1], 11 * SMOOTHING, 255)
    canvas.paste(colour, (area[0] - PADDING, area[1] - PADDING), mask.reduce(SMOOTHING))
