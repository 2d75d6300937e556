"""Eyes closed: the board under a cloth."""

from PIL import Image

from bot.art import jpeg
from bot.art.backdrop import BOARD_SIZE, card, wood
from bot.art.cache import cached
from bot.art.palette import SOFT_INK
from bot.art.scenes import CoverScene
from bot.art.sprites import load, place
from bot.art.text import write

WIDTH, HEIGHT = BOARD_SIZE
MIDDLE = WIDTH // 2
NOTE = (88, 510, WIDTH - 88, 860)
WORDS_TOP, WORDS_BOTTOM = 608, 856


def paint(scene: CoverScene) -> bytes:
    above, blank, below = _covered_board()
    band, width = blank.copy(), NOTE[2] - NOTE[0] - 56
    write(band, scene.title, (MIDDLE, 64 if scene.subtitle else 112), 80, width)
    write(band, scene.subtitle, (MIDDLE, 172), 46, width, SOFT_INK, lines=2)
    return jpeg.stack([above, jpeg.piece(band), below], WIDTH)


@cached
def _covered_board() -> tuple[jpeg.Piece, Image.Image, jpeg.Piece]:
    """Only the band that takes the words is kept as pixels."""
    canvas = wood(WIDTH, HEIGHT)
    place(canvas, load("cloth"), (MIDDLE, HEIGHT // 2))
    card(canvas, NOTE, radius=36, thickness=8)
    place(canvas, load("plate", 480), (MIDDLE, 372))
    place(canvas, load("sleeper", 390), (MIDDLE, 368))
    return (
        jpeg.piece(canvas.crop((0, 0, WIDTH, WORDS_TOP))),
        canvas.crop((0, WORDS_TOP, WIDTH, WORDS_BOTTOM)),
        jpeg.piece(canvas.crop((0, WORDS_BOTTOM, WIDTH, HEIGHT))),
    )
