"""One round in four panels."""

import math
from dataclasses import dataclass
from typing import Literal

from PIL import Image, ImageDraw

from bot.art import jpeg, tiles
from bot.art.backdrop import (
    LARGEST,
    SMOOTHING,
    WIDTH,
    card,
    fill,
    legend_strip,
    rounded_mask,
    wood,
    write_on_wood,
)
from bot.art.icons import seat_badge, stroke, verdict
from bot.art.paint import painter
from bot.art.palette import INK, MARK, PALE_GOLD, PAPER, RIGHT, STRIPE, WRONG, Rgb
from bot.art.scenes import Legend, Scene
from bot.art.sprites import Point, place, sprite
from bot.art.text import write
from bot.game.board import Colour, Cookie, Shape, Size

PANEL = (442, 490)
PANEL_CORNERS = ((30, 88), (488, 88), (30, 598), (488, 598))
INSET = (422, 284)
FLIPPED, MISTAKEN = 9, 3
HIDDEN, SHOWN = Cookie(Shape.HEART, Colour.BLUE), Cookie(Shape.STAR, Colour.YELLOW)
BEFORE = tuple(
    Size.CLASSIC.cookies[i] for i in (5, 14, 3, 8, 10, 7, 13, 1, 15, 0, 9, 4, 2, 12, 5, 11)
)
AFTER = (*BEFORE[:FLIPPED], SHOWN, *BEFORE[FLIPPED + 1 :])
SMALL_GRID = tiles.Grid(left=75, top=8, pitch=68)


@dataclass(frozen=True, slots=True)
class RulesScene(Scene):
    """One round in four panels: study, flip, point, vote. A blue heart is flipped at B3."""

    title: str
    steps: tuple[tuple[str, str], ...]
    """A heading and a sentence for each panel."""
    legend: Legend
    kind: Literal["rules"] = "rules"


@painter
def paint(scene: RulesScene) -> bytes:
    canvas = wood(*LARGEST)
    write_on_wood(canvas, scene.title, (WIDTH // 2, 46), 54)
    panels = zip(PANEL_CORNERS, scene.steps, (_study, _flip, _point, _vote), strict=False)
    for number, ((left, top), (title, sentence), illustrate) in enumerate(panels, start=1):
        card(canvas, (left, top, left + PANEL[0], top + PANEL[1]))
        fill(canvas, (left + 12, top + 11, left + 58, top + 57), INK, 14)
        write(canvas, str(number), (left + 35, top + 34), 34, 40, PAPER)
        write(canvas, title, (left + 72, top + 34), 42, PANEL[0] - 88, align="left")
        canvas.paste(illustrate(), (left + 10, top + 66), rounded_mask(*INSET, 16))
        write(canvas, sentence, (left + PANEL[0] // 2, top + 418), 28, PANEL[0] - 36, lines=4)
    legend_strip(canvas, scene.legend, top=1108, margin=30)
    return jpeg.encode(canvas)


def _board(faces: tuple[Cookie, ...]) -> Image.Image:
    inset = wood(*INSET)
    tiles.lay_blanks(inset, SMALL_GRID)
    tiles.lay_faces(inset, SMALL_GRID, faces)
    return inset


def _points(inset: Image.Image, text: str, at: Point, colour: Rgb) -> None:
    x, y = at
    fill(inset, (x - 31, y - 23, x + 31, y + 23), colour, 16)
    write(inset, text, at, 36, 56, PAPER)


def _study() -> Image.Image:
    return _board(BEFORE)


def _flip() -> Image.Image:
    inset = wood(*INSET)
    for left, face in ((14, HIDDEN), (240, SHOWN)):
        grid = tiles.Grid(left, 108, 168)
        card(inset, grid.paper(0), grid.radius, 4)
        tiles.lay_faces(inset, grid, [face])
        tab = tiles.coordinate_tab(grid.size.tile_name(FLIPPED), grid.pitch, INK)
        inset.paste(tab, grid.paper(0)[:2], tab)
    inset.paste(PAPER, (91, 6), _arrow())
    return inset


def _arrow() -> Image.Image:
    mask = Image.new("L", (240 * SMOOTHING, 100 * SMOOTHING))
    angles = [math.radians(degrees) for degrees in range(150, 29, -5)]
    arc = [(120 + 116 * math.cos(angle), 146 - 116 * math.sin(angle)) for angle in angles]
    x, y = arc[-1]
    for line in (arc, [(x - 32, y - 10), (x, y), (x + 5, y - 33)]):
        large = [(a * SMOOTHING, b * SMOOTHING) for a, b in line]
        stroke(ImageDraw.Draw(mask), large, 12 * SMOOTHING, 255)
    return mask.reduce(SMOOTHING)


def _point() -> Image.Image:
    inset = _board(AFTER)
    tiles.mark(inset, SMALL_GRID, FLIPPED)
    x, y = SMALL_GRID.centre(FLIPPED)
    place(inset, seat_badge(1, 42), (x - 28, y + 28))
    _points(inset, "+2", (38, y + 28), RIGHT)
    x, y = SMALL_GRID.centre(MISTAKEN)
    place(inset, seat_badge(2, 42), (x + 22, y + 22))
    _points(inset, "−1", (386, y + 64), WRONG)
    return inset


def _vote() -> Image.Image:
    inset = Image.new("RGB", INSET, STRIPE)
    for y, choices in ((76, Size.CLASSIC.shapes), (208, Size.CLASSIC.colours)):
        fill(inset, (6, y - 50, 98, y + 50), MARK, 18)
        fill(inset, (11, y - 45, 93, y + 45), PALE_GOLD, 14)
        for index, choice in enumerate(choices):
            place(inset, sprite(choice, 80), (52 + index * 84 + (6 if index else 0), y))
        place(inset, verdict(True, 38), (88, y + 44))
        _points(inset, "+1", (386, y), RIGHT)
    return inset
