"""One person's figures, ratings and medals."""

import math
from dataclasses import dataclass
from typing import Literal

from PIL import Image, ImageDraw

from bot.art import jpeg
from bot.art.backdrop import MARGIN, WIDTH, Box, card, fill, heading, wood
from bot.art.glyphs import drawable_name
from bot.art.icons import stroke
from bot.art.medals import Medal, emblem
from bot.art.paint import painter
from bot.art.palette import ACCENT, CARAMEL, SOFT_INK, STRIPE, TRACK, Rgb
from bot.art.scenes import Figure, Scene
from bot.art.sprites import place, sprite
from bot.art.text import write

COLUMNS = 3
FIGURES_TOP, PLOT_TOP, MEDALS_TOP = 162, 434, 786
MEDAL, MEDALS_ACROSS, MOST_MEDAL_ROWS = 74, 12, 4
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


@dataclass(frozen=True, slots=True)
class ProfileScene(Scene):
    """One person's record: six figures, up to two rating lines, and their medals."""

    name: str
    fallback: str
    subtitle: str
    figures: tuple[Figure, ...]
    plot_title: str
    lines: tuple[RatingLine, ...]
    no_lines: str
    medals: tuple[Medal, ...]
    kind: Literal["profile"] = "profile"


@painter
def paint(scene: ProfileScene) -> bytes:
    medals = scene.medals[: MEDALS_ACROSS * MOST_MEDAL_ROWS]
    bottom = MEDALS_TOP + 2 * PADDING + math.ceil(len(medals) / MEDALS_ACROSS) * MEDAL
    canvas = wood(WIDTH, bottom + MARGIN + 4)
    heading(canvas, drawable_name(scene.name, scene.fallback), scene.subtitle)
    for index, figure in enumerate(scene.figures[:6]):
        _figure(canvas, figure, index)
    plot = (MARGIN, PLOT_TOP, WIDTH - MARGIN, MEDALS_TOP - 20)
    card(canvas, plot)
    rating_plot(canvas, plot, scene.plot_title, scene.lines, scene.no_lines)
    card(canvas, (MARGIN, MEDALS_TOP, WIDTH - MARGIN, bottom))
    for index, medal in enumerate(medals):
        row, column = divmod(index, MEDALS_ACROSS)
        x = WIDTH // 2 + (2 * column + 1 - MEDALS_ACROSS) * MEDAL // 2
        y = MEDALS_TOP + PADDING + row * MEDAL + MEDAL // 2
        place(canvas, emblem(index, medal.earned, MEDAL), (x, y))
    return jpeg.encode(canvas)


def _figure(canvas: Image.Image, figure: Figure, index: int) -> None:
    row, column = divmod(index, COLUMNS)
    left, top = MARGIN + column * 309, FIGURES_TOP + row * 136
    card(canvas, (left, top, left + 294, top + 116))
    write(canvas, figure.value, (left + 147, top + 42), 56, 270)
    write(canvas, figure.label, (left + 147, top + 90), 30, 274, SOFT_INK)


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
