"""A level's reveal, and the ladder with its climber."""

from dataclasses import dataclass
from typing import Literal

from PIL import Image

from bot.art import jpeg, results
from bot.art.backdrop import BOARD_SIZE, card, fill, wood
from bot.art.icons import badge, scatter_sprinkles, verdict
from bot.art.paint import painter
from bot.art.palette import (
    CARAMEL,
    GOLD,
    PALE_GOLD,
    PAPER,
    PAPER_EDGE,
    SHADOW,
    SOFT_INK,
    STRIPE,
    TRACK,
    mix,
)
from bot.art.pictures import reveal
from bot.art.scenes import Figure, RevealedScene, Scene
from bot.art.sprites import cookie_sprite, place, sprite
from bot.art.text import write
from bot.features.ladder.rules.levels import TOP
from bot.features.ladder.rules.state import LIVES
from bot.game.board import Colour, Cookie, Shape, Size

LIFE, CLIMBER = Cookie(Shape.HEART, Colour.RED), Cookie(Shape.STAR, Colour.YELLOW)
HEART, ANSWER, SIGN = 76, 60, 36
WIDTH, HEIGHT = BOARD_SIZE[0], 600
RAILS, RAIL, RUNG, RUNG_PITCH, RUNGS_BELOW = (58, 226), 26, 20, 92, 3
LOWEST_RUNG = HEIGHT - 76
RIGHT_LEFT, RIGHT_MIDDLE, FIGURES_TOP = 282, 493, 450
BISCUIT = mix(PALE_GOLD, CARAMEL, 0.35)


@dataclass(frozen=True, slots=True)
class LevelScene(RevealedScene):
    lives: int
    pointed: int | None
    shape: Shape | None
    colour: Colour | None
    kind: Literal["level"] = "level"


@dataclass(frozen=True, slots=True)
class LadderScene(Scene):
    title: str
    subtitle: str
    level: int
    level_label: str
    crowned: bool
    """This is the highest that they have ever been."""
    figures: tuple[Figure, Figure]
    kind: Literal["ladder"] = "ladder"


@painter
def paint_level(scene: LevelScene) -> bytes:
    grid = reveal.grid_under(2)
    canvas = reveal.cookie_over_board(scene, grid)
    left, top, right, bottom = reveal.ROWS_LEFT, reveal.TOP + 5, reveal.ROWS_RIGHT, grid.top - 13
    middle, split = (left + right) // 2, (top + bottom) // 2 - 4
    fill(canvas, (left, top, right, split), STRIPE, 12)
    _answers(canvas, scene, middle, (top + split) // 2)
    for life in range(LIVES):
        x, y = middle + (life - 1) * (HEART + 12), (split + bottom) // 2 + 2
        if life < scene.lives:
            place(canvas, cookie_sprite(LIFE, HEART), (x, y))
        else:
            crumbs = sprite(LIFE.shape, HEART).getchannel("A")
            canvas.paste(TRACK, (x - HEART // 2, y - HEART // 2), crumbs)
    return jpeg.encode_for_game(canvas, 57, pack=True)


def _answers(canvas: Image.Image, scene: LevelScene, middle: int, y: int) -> None:
    """Draw the tile, shape and colour that they chose, each with a tick or a cross."""
    given = scene.pointed, scene.shape, scene.colour
    right = scene.tile, scene.hidden.shape, scene.hidden.colour
    for index, answer in enumerate(given):
        x = middle + (index - 1) * 170 - 22
        if answer is None:
            fill(canvas, (x - 18, y - 4, x + 18, y + 4), SOFT_INK, 4)
        elif isinstance(answer, int):
            write(canvas, Size.of(scene.faces).tile_name(answer), (x, y), 42, ANSWER + 10)
        else:
            place(canvas, sprite(answer, ANSWER), (x, y))
        place(canvas, verdict(answer == right[index], SIGN), (x + 56, y))


@painter
def paint_ladder(scene: LadderScene) -> bytes:
    canvas = wood(WIDTH, HEIGHT)
    scatter_sprinkles(canvas, (RIGHT_LEFT, 130, WIDTH, FIGURES_TOP), 64)
    _ladder(canvas, scene)
    room = WIDTH - RIGHT_LEFT - results.MARGIN
    for text, y, size, colour in (
        (scene.title, 44, 50, PAPER),
        (scene.subtitle, 98, 30, PALE_GOLD),
    ):
        write(canvas, text, (RIGHT_MIDDLE + 1, y + 3), size, room, SHADOW)
        write(canvas, text, (RIGHT_MIDDLE, y), size, room, colour)
    place(canvas, sprite("plate", 310), (RIGHT_MIDDLE, 284))
    write(canvas, scene.level_label, (RIGHT_MIDDLE, 222), 32, 140, SOFT_INK)
    write(canvas, str(scene.level), (RIGHT_MIDDLE, 298), 124, 180)
    width = (room - 12) // 2
    for index, figure in enumerate(scene.figures):
        left = RIGHT_LEFT + index * (width + 12)
        x, bottom = left + width // 2, FIGURES_TOP + results.FIGURES_HEIGHT
        card(canvas, (left, FIGURES_TOP, left + width, bottom), radius=20, thickness=5)
        write(canvas, figure.value, (x, FIGURES_TOP + 40), 50, width - 20)
        write(canvas, figure.label, (x, FIGURES_TOP + 94), 25, width - 20, SOFT_INK, lines=2)
    return jpeg.encode_for_game(canvas)


def _ladder(canvas: Image.Image, scene: LadderScene) -> None:
    """Draw the stretch of it that the climber is on. It runs off the picture at both ends."""
    left, right = RAILS
    middle, lowest = (left + right) // 2, max(1, scene.level - RUNGS_BELOW)
    heights = dict(enumerate(range(LOWEST_RUNG, RUNG, -RUNG_PITCH), lowest))
    rungs = [(left, y - RUNG // 2, right, y + RUNG // 2) for y in heights.values()]
    rails = [(x - RAIL // 2, -RAIL, x + RAIL // 2, HEIGHT + RAIL) for x in RAILS]
    for x1, y1, x2, y2 in rungs + rails:
        fill(canvas, (x1 + 4, y1 + 7, x2 + 6, y2 + 7), SHADOW, RAIL)
    for x1, y1, x2, y2 in rungs + rails:
        fill(canvas, (x1, y1, x2, y2), CARAMEL, RAIL)
        fill(canvas, (x1, y1, x2 - 5, y2 - 5), BISCUIT, RAIL)
    for x in RAILS:
        # A biscuit has a row of holes.
        for y in range(LOWEST_RUNG % 23, HEIGHT, 23):
            fill(canvas, (x - 5, y - 3, x + 1, y + 3), CARAMEL, 3)
    # The climber stands on its own rung, and its crown hides the next.
    hidden = range(scene.level, scene.level + 1 + scene.crowned)
    for level, y in heights.items():
        if level not in hidden and level <= TOP:
            tint = GOLD if level < scene.level else PAPER_EDGE
            place(canvas, badge(level, 56, tint), (middle, y))
    y = heights[scene.level]
    place(canvas, cookie_sprite(CLIMBER, 150), (middle, y - 6))
    if scene.crowned:
        place(canvas, sprite("crown", 92), (middle, y - 74))
