"""Eyes closed: the board under a cloth."""

from PIL import Image

from bot.art import jpeg
from bot.art.backdrop import BOARD_SIZE, card, wood
from bot.art.palette import SOFT_INK
from bot.art.scenes import CoverScene
from bot.art.sprites import load, place
from bot.art.text import write

WIDTH, HEIGHT = BOARD_SIZE
MIDDLE = WIDTH // 2
NOTE = (70, 300, WIDTH - 70, 552)


def paint(scene: CoverScene) -> bytes:
    canvas, width = _covered_board(), NOTE[2] - NOTE[0] - 44
    write(canvas, scene.title, (MIDDLE, 410 if scene.subtitle else 446), 62, width)
    write(canvas, scene.subtitle, (MIDDLE, 494), 36, width, SOFT_INK, lines=2)
    return jpeg.encode_for_game(canvas)


def _covered_board() -> Image.Image:
    """It is not cached, because each language's picture is uploaded once and then reused."""
    canvas = wood(WIDTH, HEIGHT)
    place(canvas, load("cloth"), (MIDDLE, HEIGHT // 2))
    card(canvas, NOTE, radius=28, thickness=6)
    place(canvas, load("plate", 340), (MIDDLE, 204))
    place(canvas, load("sleeper", 276), (MIDDLE, 201))
    return canvas
