"""The lobby's picture: a plate of cookies, and no board."""

from PIL import Image

from bot.art.icons import scatter_sprinkles
from bot.art.palette import PALE_GOLD
from bot.art.scenes import WelcomeScene
from bot.art.sprites import asset_name, load, place
from bot.art.table import WIDTH, legend_strip, table, write_on_wood
from bot.game.board import Colour, Cookie, Shape

HEIGHT = 960
SPREAD = (
    (Cookie(Shape.CIRCLE, Colour.RED), (60, 400)),
    (Cookie(Shape.STAR, Colour.GREEN), (112, 712)),
    (Cookie(Shape.STAR, Colour.BLUE), (864, 340)),
    (Cookie(Shape.HEART, Colour.YELLOW), (884, 690)),
    (Cookie(Shape.HEART, Colour.RED), (372, 430)),
    (Cookie(Shape.STAR, Colour.YELLOW), (594, 414)),
    (Cookie(Shape.SQUARE, Colour.GREEN), (372, 640)),
    (Cookie(Shape.CIRCLE, Colour.BLUE), (590, 640)),
)


def draw(scene: WelcomeScene) -> Image.Image:
    canvas = table(WIDTH, HEIGHT)
    middle = WIDTH // 2
    scatter_sprinkles(canvas, (10, 240, WIDTH, 850), 88)
    # Loaded afresh: this picture is rare, and its large sprites would crowd the cache.
    place(canvas, load("plate", 680), (middle, 536))
    for cookie, centre in SPREAD:
        place(canvas, load(asset_name(cookie), 250), centre)
    write_on_wood(canvas, scene.title, (middle, 76), 104)
    write_on_wood(canvas, scene.subtitle, (middle, 176), 38, PALE_GOLD, lines=2)
    legend_strip(canvas, scene.legend, 868)
    return canvas
