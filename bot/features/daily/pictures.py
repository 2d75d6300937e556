"""The daily puzzle's result. It shows no cookie, so that nothing looks like a hint."""

import math
from dataclasses import dataclass
from typing import Literal

from PIL import Image, ImageDraw

from bot.art import jpeg, results
from bot.art.backdrop import SMOOTHING, card, fill
from bot.art.cache import cached
from bot.art.icons import verdict
from bot.art.paint import painter
from bot.art.palette import ACCENT, CARAMEL, DEEP_ACCENT, PAPER_EDGE, SOFT_INK, STRIPE, TRACK, WHITE
from bot.art.results import GAP, MARGIN, PADDING, WIDTH
from bot.art.scenes import Figure, Scene
from bot.art.sprites import place, sprite
from bot.art.text import measure, write
from bot.game.solo.state import Mark

TOP, PLATE, PLATE_CENTRE = 124, 284, (156, 252)
FIGURES_LEFT, FIGURE_HEIGHT, FIGURE_PITCH, FIGURE_WIDTH = 308, 78, 89, 180
GRID_TOP, HEADINGS_HEIGHT, ROW_PITCH = 398, 40, 58
GRID_BOTTOM = GRID_TOP + HEADINGS_HEIGHT + 3 * ROW_PITCH + PADDING - 6
MOST_ROUNDS, FIRST_X, ROUND_PITCH, MARK = 5, 282, 90, 46
LABEL_SIZE, LABEL_WIDTH = 32, 196
RING_RADIUS, BEAD = 102, 22
CHART_TOP, CHART_HEIGHT, MOST_DAYS, DAY_PITCH = GRID_BOTTOM + GAP, 156, 14, 47
BAR_WIDTH, SHORTEST_BAR, TALLEST_BAR = 36, 8, 76


@dataclass(frozen=True, slots=True)
class PuzzleScene(Scene):
    title: str
    subtitle: str
    score: int
    out_of: int
    rounds: tuple[Mark, ...]
    row_labels: tuple[str, str, str]
    """The words for tile, shape and colour."""
    figures: tuple[Figure, ...]
    """Up to three: time, streak and place."""
    fortnight: tuple[int | None, ...] = ()
    """A score for each date, with the latest last. None is a date that was not played."""
    fortnight_label: str = ""
    kind: Literal["puzzle"] = "puzzle"


@painter
def paint(scene: PuzzleScene) -> bytes:
    bottom = CHART_TOP + CHART_HEIGHT if scene.fortnight else GRID_BOTTOM
    canvas = results.festive_table(scene.title, scene.subtitle, bottom)
    _score(canvas, scene.score, scene.out_of)
    _grid(canvas, scene)
    _figures(canvas, scene.figures[: results.MOST_FIGURES])
    if scene.fortnight:
        _chart(canvas, scene)
    return jpeg.encode_for_game(canvas)


@cached
def _bead(is_won: bool) -> Image.Image:
    """A sugar pearl, or the dimple where one would lie."""
    side = BEAD * SMOOTHING
    bead = Image.new("RGBA", (side, side))
    pearl = ((0.5, 0.5, 0.49, DEEP_ACCENT), (0.47, 0.45, 0.4, ACCENT), (0.36, 0.32, 0.11, WHITE))
    for x, y, radius, colour in pearl if is_won else ((0.5, 0.5, 0.3, PAPER_EDGE),):
        ImageDraw.Draw(bead).circle((x * side, y * side), radius * side, colour)
    return bead.reduce(SMOOTHING)


def _score(canvas: Image.Image, score: int, out_of: int) -> None:
    """Draw the score on a plate, with a bead around the rim for each point."""
    x, y = PLATE_CENTRE
    place(canvas, sprite("plate", PLATE), PLATE_CENTRE)
    for point in range(out_of):
        angle = math.tau * (point + 0.5) / out_of
        at = round(x + RING_RADIUS * math.sin(angle)), round(y - RING_RADIUS * math.cos(angle))
        place(canvas, _bead(point < score), at)
    write(canvas, str(score).replace("-", "−"), (x, y - 16), 100, 150)
    write(canvas, f"/{out_of}", (x, y + 50), 38, 110, SOFT_INK)


def _figures(canvas: Image.Image, figures: tuple[Figure, ...]) -> None:
    """Cards beside the plate, one above another."""
    first, right = TOP + (results.MOST_FIGURES - len(figures)) * FIGURE_PITCH // 2, WIDTH - MARGIN
    for index, figure in enumerate(figures):
        top = first + index * FIGURE_PITCH
        y = top + FIGURE_HEIGHT // 2
        card(canvas, (FIGURES_LEFT, top, right, top + FIGURE_HEIGHT), radius=18, thickness=4)
        size, lines = (40, 1) if measure(figure.value, 28, WIDTH) < FIGURE_WIDTH else (26, 2)
        at = (right - 14, y)
        taken = write(canvas, figure.value, at, size, FIGURE_WIDTH, align="right", lines=lines)
        at, room = (FIGURES_LEFT + 14, y), right - FIGURES_LEFT - taken - 40
        write(canvas, figure.label, at, 27, room, SOFT_INK, align="left", lines=2)


def _chart(canvas: Image.Image, scene: PuzzleScene) -> None:
    """A bar for each date under its score, or a crumb if it was not played."""
    floor, scores = CHART_TOP + CHART_HEIGHT - 14, scene.fortnight[-MOST_DAYS:]
    results.wide_card(canvas, CHART_TOP, CHART_TOP + CHART_HEIGHT)
    at = (MARGIN + PADDING + 16, CHART_TOP + 22)
    write(canvas, scene.fortnight_label, at, 26, WIDTH - 100, SOFT_INK, align="left")
    for ago, score in enumerate(reversed(scores)):
        x = (WIDTH + (MOST_DAYS - 1) * DAY_PITCH) // 2 - ago * DAY_PITCH
        if score is None:
            fill(canvas, (x - 6, floor - 12, x + 6, floor), TRACK, 6)
            continue
        top = floor - SHORTEST_BAR - (TALLEST_BAR - SHORTEST_BAR) * score // scene.out_of
        bar = (x - BAR_WIDTH // 2, top, x + BAR_WIDTH // 2, floor)
        fill(canvas, bar, CARAMEL if ago else ACCENT, 8)
        write(canvas, str(score), (x, top - 14), 24, DAY_PITCH)


def _grid(canvas: Image.Image, scene: PuzzleScene) -> None:
    results.wide_card(canvas, GRID_TOP, GRID_BOTTOM)
    left, right, height = MARGIN + PADDING, WIDTH - MARGIN - PADDING, ROW_PITCH - 6
    tops = [GRID_TOP + HEADINGS_HEIGHT + row * ROW_PITCH for row in range(3)]
    for label, top in zip(scene.row_labels, tops, strict=True):
        fill(canvas, (left, top, right, top + height), STRIPE, 14)
        at = (left + 16, top + height // 2)
        write(canvas, label, at, LABEL_SIZE, LABEL_WIDTH, align="left")
    for index, played in enumerate(scene.rounds[:MOST_ROUNDS]):
        x = FIRST_X + index * ROUND_PITCH
        write(canvas, str(index + 1), (x, GRID_TOP + 22), 26, MARK, SOFT_INK)
        for is_right, top in zip((played.found, played.shape, played.colour), tops, strict=True):
            y = top + height // 2
            if is_right is None:
                fill(canvas, (x - 18, y - 4, x + 18, y + 4), SOFT_INK, 4)
            else:
                place(canvas, verdict(is_right, MARK), (x, y))
