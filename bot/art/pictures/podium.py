"""The end of a party: three on a podium, and the next five in a list."""

from PIL import Image

from bot.art import jpeg, results
from bot.art.backdrop import card, fill
from bot.art.palette import METALS, PAPER, SHADOW, WHITE, mix
from bot.art.results import GAP, MIDDLE
from bot.art.rows import name_of, place_badge
from bot.art.scenes import CrowdRow, PodiumScene
from bot.art.sprites import cookie_sprite, place, sprite
from bot.art.text import write
from bot.game.board import Colour, Cookie, Shape

QUALITY = 75
STEPS, MOST_LISTED = 3, 5
FLOOR, STEP_WIDTH, STEP_PITCH = 576, 224, 232
STEP_TOPS = {1: 296, 2: 344, 3: 384}
NAME_SIZE, NAME_WIDTH = 34, STEP_WIDTH - 20
PRIZES = {2: Cookie(Shape.STAR, Colour.BLUE), 3: Cookie(Shape.HEART, Colour.RED)}
# By the number of steps: where each row stands, in half steps from the middle.
POSITIONS = {0: (), 1: (0,), 2: (1, -1), 3: (0, -2, 2)}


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
    return jpeg.encode_for_game(canvas, QUALITY)


def _step(canvas: Image.Image, row: CrowdRow, x: int) -> None:
    level = row.player.number if row.player.number in STEP_TOPS else STEPS
    left, top, right = x - STEP_WIDTH // 2, STEP_TOPS[level], x + STEP_WIDTH // 2
    metal = METALS[level]
    card(canvas, (left, top, right, FLOOR), radius=16, thickness=5)
    fill(canvas, (left, top, right, FLOOR), mix(metal, PAPER, 0.62), 16)
    fill(canvas, (left - 2, top, right + 2, top + 40), mix(metal, SHADOW, 0.22), 14)
    fill(canvas, (left - 2, top - 4, right + 2, top + 34), metal, 14)
    fill(canvas, (left - 2, top - 14, right + 2, top + 12), mix(metal, WHITE, 0.45), 13)
    if level == 1:
        place(canvas, sprite("crown", 212), (x, top - 76))
    else:
        place(canvas, cookie_sprite(PRIZES[level], 144), (x, top - 58))
    place_badge(canvas, row.player.number, x - 28, top + 38, 56)
    y = (top + 66 + FLOOR) // 2
    write(canvas, name_of(row.player), (x, y - 26), NAME_SIZE, NAME_WIDTH, lines=2)
    write(canvas, str(row.score), (x, y + 34), 46, NAME_WIDTH)
