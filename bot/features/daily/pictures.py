"""The daily puzzle's result. It shows no cookie, so that nothing looks like a hint."""

import math
from dataclasses import dataclass
from typing import Literal

from PIL import Image, ImageDraw

from bot.art import jpeg, results
from bot.art.backdrop import SMOOTHING, fill
from bot.art.cache import cached
from bot.art.icons import verdict
from bot.art.paint import painter
from bot.art.palette import ACCENT, DEEP_ACCENT, PAPER_EDGE, SOFT_INK, STRIPE, WHITE
from bot.art.results import FIGURES_HEIGHT, GAP, MARGIN, PADDING, PLATE, PLATE_CENTRE, WIDTH
from bot.art.scenes import Figure, Scene
from bot.art.sprites import place, sprite
from bot.art.text import write
from bot.game.solo.state import Mark

GRID_TOP, HEADINGS_HEIGHT, ROW_PITCH = 400, 52, 82
GRID_BOTTOM = GRID_TOP + HEADINGS_HEIGHT + 3 * ROW_PITCH + PADDING - 6
MOST_ROUNDS, FIRST_X, ROUND_PITCH, MARK = 5, 282, 90, 62
LABEL_SIZE, LABEL_WIDTH = 34, 196
RING_RADIUS, BEAD = 102, 22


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
    kind: Literal["puzzle"] = "puzzle"


@painter
def paint(scene: PuzzleScene) -> bytes:
    bottom = GRID_BOTTOM + (GAP + FIGURES_HEIGHT if scene.figures else 0)
    canvas = results.festive_table(scene.title, scene.subtitle, bottom)
    _score(canvas, scene.score, scene.out_of)
    _grid(canvas, scene)
    results.figure_cards(canvas, scene.figures, GRID_BOTTOM + GAP)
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
        write(canvas, str(index + 1), (x, GRID_TOP + 28), 30, MARK, SOFT_INK)
        for is_right, top in zip((played.found, played.shape, played.colour), tops, strict=True):
            y = top + height // 2
            if is_right is None:
                fill(canvas, (x - 18, y - 4, x + 18, y + 4), SOFT_INK, 4)
            else:
                place(canvas, verdict(is_right, MARK), (x, y))
