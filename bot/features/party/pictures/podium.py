"""The end of a party: three on a podium of iced cakes, and the next five in a list."""

from dataclasses import dataclass
from typing import Literal

from PIL import Image

from bot.art import jpeg, results
from bot.art.backdrop import SMOOTHING, card, fill
from bot.art.cache import cached
from bot.art.paint import painter
from bot.art.palette import METALS, PAPER, SHADOW, WHITE, Rgb, mix
from bot.art.results import GAP, MIDDLE, name_of, place_badge
from bot.art.scenes import Scene
from bot.art.sprites import cookie_sprite, place, sprite
from bot.art.text import write
from bot.features.party.pictures.reveal import CrowdRow
from bot.game.board import Colour, Cookie, Shape

STEPS, MOST_LISTED = 3, 5
FLOOR, STEP_WIDTH, STEP_PITCH = 576, 224, 232
STEP_TOPS = {1: 296, 2: 338, 3: 376}
DRIPS = (46, 24, 58, 22, 44, 24, 44, 24, 50, 22, 60, 24, 44)
NAME_SIZES, NAME_WIDTH = {1: 42, 2: 36, 3: 34}, STEP_WIDTH - 20
SCORE_Y = FLOOR - 34
PRIZES = {2: Cookie(Shape.STAR, Colour.BLUE), 3: Cookie(Shape.HEART, Colour.RED)}
# For each number of steps, where each one stands, in half steps from the middle.
POSITIONS = {0: (), 1: (0,), 2: (1, -1), 3: (0, -2, 2)}


@dataclass(frozen=True, slots=True)
class PodiumScene(Scene):
    title: str
    subtitle: str
    rows: tuple[CrowdRow, ...]
    kind: Literal["podium"] = "podium"


@painter
def paint(scene: PodiumScene) -> bytes:
    standing, listed = scene.rows[:STEPS], scene.rows[STEPS : STEPS + MOST_LISTED]
    bottom = FLOOR + GAP + results.list_height(len(listed)) if listed else FLOOR
    canvas = results.festive_table(scene.title, scene.subtitle, bottom)
    for row, position in zip(standing, POSITIONS[len(standing)], strict=True):
        _step(canvas, row, MIDDLE + position * STEP_PITCH // 2)
    if listed:
        results.ranked_list(canvas, [(row.player, str(row.score)) for row in listed], FLOOR + GAP)
    if not standing:
        results.serve(canvas, "sleeper")
    return jpeg.encode_for_game(canvas)


@cached
def _drips() -> Image.Image:
    """A mask of icing whose edge runs down and up by turns."""
    width, height = STEP_WIDTH * SMOOTHING, max(DRIPS) * SMOOTHING
    mask = Image.new("L", (width, height))
    mask.paste(255, (0, 0, width, (min(DRIPS[::2]) + max(DRIPS[1::2])) * SMOOTHING // 2))
    for index, length in enumerate(DRIPS):
        left, right = (width * edge // len(DRIPS) for edge in (index, index + 1))
        end = length * SMOOTHING
        box = (left, end, right, 2 * height) if index % 2 else (left, -height, right, end)
        fill(mask, box, 0 if index % 2 else 255, width)
    return mask.reduce(SMOOTHING)


def _cake(canvas: Image.Image, x: int, top: int, icing: Rgb) -> None:
    left, right = x - STEP_WIDTH // 2, x + STEP_WIDTH // 2
    sponge = mix(icing, PAPER, 0.72)
    card(canvas, (left, top, right, FLOOR), radius=16, thickness=5)
    fill(canvas, (left, top, right, FLOOR), sponge, 16)
    canvas.paste(mix(icing, SHADOW, 0.2), (left, top + 3), _drips())
    canvas.paste(icing, (left, top), _drips())
    fill(canvas, (left, top - 14, right, top + 12), mix(icing, WHITE, 0.45), 13)


def _step(canvas: Image.Image, row: CrowdRow, x: int) -> None:
    level = row.player.number if row.player.number in STEP_TOPS else STEPS
    top = STEP_TOPS[level]
    _cake(canvas, x, top, METALS[level])
    if level == 1:
        place(canvas, sprite("crown", 212), (x, top - 76))
    else:
        place(canvas, cookie_sprite(PRIZES[level], 144), (x, top - 58))
    place_badge(canvas, row.player.number, x - 28, top + 38, 56)
    name_y = (top + 66 + SCORE_Y - 22) // 2
    write(canvas, name_of(row.player), (x, name_y), NAME_SIZES[level], NAME_WIDTH, lines=2)
    write(canvas, str(row.score), (x, SCORE_Y), 46, NAME_WIDTH)
