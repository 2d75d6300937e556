"""The lobby's picture: a plate of cookies, and no board."""

from PIL import Image

from bot.art import jpeg
from bot.art.backdrop import BOARD_SIZE, legend_strip, wood, write_on_wood
from bot.art.icons import scatter_sprinkles
from bot.art.palette import PALE_GOLD
from bot.art.scenes import WelcomeScene
from bot.art.sprites import asset_name, load, place
from bot.game.board import Colour, Cookie, Shape

WIDTH, HEIGHT = BOARD_SIZE
MIDDLE = WIDTH // 2
WORDS_BOTTOM, LEGEND_TOP = 160, 536
SPREAD = (
    (Cookie(Shape.CIRCLE, Colour.RED), (62, 250)),
    (Cookie(Shape.STAR, Colour.GREEN), (104, 440)),
    (Cookie(Shape.STAR, Colour.BLUE), (640, 240)),
    (Cookie(Shape.HEART, Colour.YELLOW), (632, 444)),
    (Cookie(Shape.HEART, Colour.RED), (294, 286)),
    (Cookie(Shape.STAR, Colour.YELLOW), (428, 274)),
    (Cookie(Shape.SQUARE, Colour.GREEN), (296, 410)),
    (Cookie(Shape.CIRCLE, Colour.BLUE), (425, 412)),
)


def paint(scene: WelcomeScene) -> bytes:
    canvas = _plate_of_cookies()
    write_on_wood(canvas, scene.title, (MIDDLE, 48), 76)
    write_on_wood(canvas, scene.subtitle, (MIDDLE, 122), 30, PALE_GOLD, lines=2)
    legend_strip(canvas, scene.legend, top=LEGEND_TOP, margin=12, swatch=68)
    return jpeg.encode_for_game(canvas)


def _plate_of_cookies() -> Image.Image:
    """It is not cached, because each language's picture is uploaded once and then reused."""
    canvas = wood(WIDTH, HEIGHT)
    scatter_sprinkles(canvas, (16, WORDS_BOTTOM + 16, WIDTH, LEGEND_TOP), 68)
    place(canvas, load("plate", 404), (MIDDLE, 346))
    for cookie, centre in SPREAD:
        place(canvas, load(asset_name(cookie), 144), centre)
    return canvas
