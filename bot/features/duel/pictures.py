"""Two duellists side by side, round by round. It shows no tile or cookie, so it can be sent on."""

import math
from dataclasses import dataclass
from typing import Literal

from PIL import Image, ImageDraw

from bot.art import jpeg, results
from bot.art.backdrop import SMOOTHING, card, fill, wood, write_on_wood
from bot.art.cache import cached
from bot.art.icons import badge, scatter_sprinkles, stroke, verdict
from bot.art.paint import painter
from bot.art.palette import (
    ACCENT,
    BRONZE,
    CARAMEL,
    GOLD,
    INK,
    PALE_GOLD,
    PAPER_EDGE,
    SHADOW,
    SOFT_INK,
    STRIPE,
    mix,
)
from bot.art.results import MARGIN, MIDDLE, PADDING, WIDTH
from bot.art.scenes import Badge, Figure, Scene
from bot.art.sprites import place, sprite
from bot.art.text import write
from bot.game.solo.deal import ROUNDS
from bot.game.solo.state import Mark

HEIGHT = 720
PLATE, PLATE_Y, FROM_MIDDLE = 236, 178, 196
NAME_TOP, NAME_BOTTOM, NAME_WIDTH = 272, 356, 296
GRID_TOP, HEADINGS_HEIGHT, ROW_PITCH = 374, 42, 55
HALF, MARK, MARK_PITCH, GAIN_WIDTH = 304, 40, 82, 54
PINS = 150
TALLIES_TOP, MOST_TALLIES = 304, 7


@dataclass(frozen=True, slots=True)
class Column:
    player: Badge
    note: str
    """Under the name, such as their time."""
    rounds: tuple[Mark, ...] = ()
    gains: tuple[int, ...] | None = None
    """None if nobody has played this side yet."""
    won: bool = False


@dataclass(frozen=True, slots=True)
class DuelScene(Scene):
    title: str
    labels: tuple[str, str, str]
    """The words for tile, shape and colour."""
    left: Column
    right: Column
    kind: Literal["duel"] = "duel"


@dataclass(frozen=True, slots=True)
class TalliesScene(Scene):
    title: str
    figures: tuple[Figure, ...]
    rivals: tuple[tuple[Badge, int, int], ...]
    """Up to `MOST_TALLIES`, each with the owner's wins and losses against them."""
    kind: Literal["tallies"] = "tallies"


@painter
def paint(scene: DuelScene) -> bytes:
    canvas = wood(WIDTH, HEIGHT)
    for left in (4, MIDDLE + PINS // 2):
        scatter_sprinkles(canvas, (left, 24, left + 240, NAME_TOP), 60)
    write_on_wood(canvas, scene.title, (MIDDLE, 44), 52)
    results.wide_card(canvas, GRID_TOP, HEIGHT - MARGIN - 5)
    for own, other, side in ((scene.left, scene.right, -1), (scene.right, scene.left, 1)):
        _duellist(canvas, own, MIDDLE + side * FROM_MIDDLE)
        _rounds(canvas, scene.labels, own, other, side)
    place(canvas, _rolling_pins(), (MIDDLE, PLATE_Y + 4))
    for index in range(ROUNDS):
        place(canvas, badge(index + 1, 42, ACCENT), (MIDDLE, _row_y(index)))
    return jpeg.encode_for_game(canvas)


@painter
def paint_tallies(scene: TalliesScene) -> bytes:
    top = TALLIES_TOP + results.FIGURES_HEIGHT + results.GAP
    bottom = top + results.list_height(len(scene.rivals))
    canvas = wood(WIDTH, max(results.SHORTEST, bottom + MARGIN + 5))
    scatter_sprinkles(canvas, (10, 84, WIDTH, canvas.height), 72)
    write_on_wood(canvas, scene.title, (MIDDLE, 44), 52)
    place(canvas, sprite("plate", PLATE), (MIDDLE, PLATE_Y + 8))
    place(canvas, _rolling_pins(), (MIDDLE, PLATE_Y + 4))
    results.figure_cards(canvas, scene.figures, TALLIES_TOP)
    results.wide_card(canvas, top, bottom)
    left, right = MARGIN + PADDING, WIDTH - MARGIN - PADDING
    for index, (rival, wins, losses) in enumerate(scene.rivals):
        y = top + PADDING + index * results.LIST_PITCH + 25
        fill(canvas, (left, y - 25, right, y + 25), PALE_GOLD if wins > losses else STRIPE, 14)
        write(canvas, results.name_of(rival), (left + 16, y), 32, 420, align="left")
        for is_win, count, x in ((True, wins, right - 196), (False, losses, right - 88)):
            place(canvas, verdict(is_win, 32), (x, y))
            write(canvas, str(count), (x + 22, y), 32, 62, align="left")
    return jpeg.encode_for_game(canvas)


@cached
def _rolling_pins() -> Image.Image:
    """They are crossed, like swords."""
    side = PINS * SMOOTHING
    image = Image.new("RGBA", (side, side))
    draw = ImageDraw.Draw(image)
    # Each stroke's reach from the middle, its width, its colour, and how far down it is moved.
    strokes = (
        (0.5, 0.09, SHADOW, 0.025),
        (0.26, 0.2, SHADOW, 0.025),
        (0.5, 0.08, CARAMEL, 0),
        (0.26, 0.19, BRONZE, 0),
        (0.26, 0.14, mix(BRONZE, PALE_GOLD, 0.6), -0.014),
        (0.2, 0.03, mix(PALE_GOLD, STRIPE, 0.8), -0.06),
    )
    for angle in map(math.radians, (52, 128)):
        for reach, width, colour, down in strokes:
            dx, dy = reach * math.cos(angle), reach * math.sin(angle)
            ends = [((0.5 + way * dx) * side, (0.5 + down + way * dy) * side) for way in (-1, 1)]
            stroke(draw, ends, width * side, colour)
    return image.reduce(SMOOTHING)


def _duellist(canvas: Image.Image, column: Column, x: int) -> None:
    place(canvas, sprite("plate", PLATE), (x, PLATE_Y))
    if column.gains is None:
        write(canvas, "?", (x, PLATE_Y - 2), 104, 150, SOFT_INK)
    else:
        write(canvas, str(sum(column.gains)), (x, PLATE_Y - 2), 104, 150)
    left, right = x - NAME_WIDTH // 2, x + NAME_WIDTH // 2
    card(canvas, (left, NAME_TOP, right, NAME_BOTTOM), radius=20, thickness=5)
    if column.won:
        place(canvas, sprite("crown", 132), (x, PLATE_Y - 108))
        fill(canvas, (left, NAME_TOP, right, NAME_BOTTOM), GOLD, 20)
    name_y = NAME_TOP + (28 if column.note else 42)
    write(canvas, results.name_of(column.player), (x, name_y), 38, NAME_WIDTH - 24)
    ink = INK if column.won else SOFT_INK
    write(canvas, column.note, (x, NAME_TOP + 64), 25, NAME_WIDTH - 24, ink)


def _row_y(index: int) -> int:
    return GRID_TOP + HEADINGS_HEIGHT + index * ROW_PITCH + ROW_PITCH // 2 - 2


def _rounds(
    canvas: Image.Image, labels: tuple[str, ...], own: Column, other: Column, side: int
) -> None:
    """Each round's points lie next to its number, and whoever gained more has a golden row."""
    left = MARGIN + PADDING if side < 0 else WIDTH - MARGIN - PADDING - HALF
    first = left + MARK_PITCH // 2 + (4 if side < 0 else GAIN_WIDTH)
    gain_x = left + (HALF - GAIN_WIDTH // 2 - 2 if side < 0 else GAIN_WIDTH // 2 + 2)
    xs = [first + number * MARK_PITCH for number in range(len(labels))]
    for x, label in zip(xs, labels, strict=True):
        write(canvas, label, (x, GRID_TOP + 23), 20, MARK_PITCH - 2, SOFT_INK)
    for index in range(ROUNDS):
        y, played = _row_y(index), index < len(own.rounds)
        gain, theirs = (sum((it.gains or ())[index : index + 1]) for it in (own, other))
        is_better = played and other.gains is not None and gain > theirs
        fill(canvas, (left, y - 25, left + HALF, y + 25), PALE_GOLD if is_better else STRIPE, 14)
        mark = own.rounds[index] if played else None
        answers = (None,) * 3 if mark is None else (mark.found, mark.shape, mark.colour)
        for x, is_right in zip(xs, answers, strict=True):
            if is_right is None:
                fill(canvas, (x - 13, y - 3, x + 13, y + 3), SOFT_INK if played else PAPER_EDGE, 3)
            else:
                place(canvas, verdict(is_right, MARK), (x, y))
        if played:
            results.write_gain(canvas, gain, (gain_x, y))
