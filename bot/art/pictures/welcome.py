"""The lobby's picture: a plate of cookies, and no board."""

from bot.art import jpeg
from bot.art.backdrop import BOARD_SIZE, legend_strip, wood, write_on_wood
from bot.art.cache import cached
from bot.art.icons import scatter_sprinkles
from bot.art.palette import PALE_GOLD
from bot.art.scenes import Legend, WelcomeScene
from bot.art.sprites import asset_name, load, place
from bot.game.board import Colour, Cookie, Shape

WIDTH, HEIGHT = BOARD_SIZE[0], 984
MIDDLE = WIDTH // 2
WORDS_BOTTOM = 232
SPREAD = (
    (Cookie(Shape.CIRCLE, Colour.RED), (40, 380)),
    (Cookie(Shape.STAR, Colour.GREEN), (62, 752)),
    (Cookie(Shape.STAR, Colour.BLUE), (842, 356)),
    (Cookie(Shape.HEART, Colour.YELLOW), (852, 756)),
    (Cookie(Shape.HEART, Colour.RED), (338, 448)),
    (Cookie(Shape.STAR, Colour.YELLOW), (560, 432)),
    (Cookie(Shape.SQUARE, Colour.GREEN), (342, 656)),
    (Cookie(Shape.CIRCLE, Colour.BLUE), (556, 660)),
)


def paint(scene: WelcomeScene) -> bytes:
    band = wood(WIDTH, WORDS_BOTTOM)
    write_on_wood(band, scene.title, (MIDDLE, 76), 104)
    write_on_wood(band, scene.subtitle, (MIDDLE, 180), 38, PALE_GOLD, lines=2)
    return jpeg.stack([jpeg.piece(band), _plate_of_cookies(scene.legend)], WIDTH)


@cached
def _plate_of_cookies(legend: Legend) -> jpeg.Piece:
    canvas = wood(WIDTH, HEIGHT)
    scatter_sprinkles(canvas, (16, WORDS_BOTTOM + 20, WIDTH, 870), 68)
    place(canvas, load("plate", 680), (MIDDLE, 550))
    for cookie, centre in SPREAD:
        place(canvas, load(asset_name(cookie), 232), centre)
    legend_strip(canvas, legend, top=890, margin=22)
    return jpeg.piece(canvas.crop((0, WORDS_BOTTOM, WIDTH, HEIGHT)))
