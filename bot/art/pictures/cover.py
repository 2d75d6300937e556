"""Eyes closed: the table under a cloth."""

from PIL import Image

from bot.art.cache import cached
from bot.art.palette import SOFT_INK
from bot.art.scenes import CoverScene
from bot.art.sprites import load, place
from bot.art.table import BOARD_SIZE, card, table
from bot.art.text import write

NOTE = (96, 500, 816, 850)


@cached
def _covered_table() -> Image.Image:
    canvas = table(*BOARD_SIZE)
    middle = canvas.width // 2
    place(canvas, load("cloth"), (middle, canvas.height // 2))
    card(canvas, NOTE, radius=36, thickness=8)
    place(canvas, load("plate", 470), (middle, 372))
    place(canvas, load("sleeper", 370), (middle, 368))
    return canvas


def draw(scene: CoverScene) -> Image.Image:
    canvas = _covered_table().copy()
    middle, width = canvas.width // 2, NOTE[2] - NOTE[0] - 56
    write(canvas, scene.title, (middle, 664 if scene.subtitle else 712), 80, width)
    write(canvas, scene.subtitle, (middle, 772), 46, width, SOFT_INK, lines=2)
    return canvas
