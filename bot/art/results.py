"""The parts that pictures of results share: a festive table, figures and ranked rows."""

from collections.abc import Sequence

from PIL import Image

from bot.art.backdrop import BOARD_SIZE, Box, card, fill, wood, write_on_wood
from bot.art.glyphs import drawable_name
from bot.art.icons import scatter_sprinkles
from bot.art.palette import METALS, PALE_GOLD, RIGHT, SOFT_INK, STRIPE, TRACK, WHITE, WRONG, Rgb
from bot.art.scenes import Badge, Figure
from bot.art.sprites import Point, cookie_sprite, place, sprite
from bot.art.text import measure, write
from bot.game.board import Colour, Cookie, Shape

WIDTH, SHORTEST, TALLEST = BOARD_SIZE[0], 576, 900
MIDDLE = WIDTH // 2
MARGIN, PADDING, GAP = 16, 10, 16
PLATE, PLATE_CENTRE, UNDER_PLATE = 284, (MIDDLE, 252), 392
FIGURES_HEIGHT, MOST_FIGURES = 128, 3
LIST_PITCH = 54
GARNISH = (
    (Cookie(Shape.HEART, Colour.RED), (72, 312)),
    (Cookie(Shape.STAR, Colour.BLUE), (154, 200)),
    (Cookie(Shape.STAR, Colour.GREEN), (566, 200)),
    (Cookie(Shape.CIRCLE, Colour.YELLOW), (648, 312)),
)


def festive_table(title: str, subtitle: str, bottom: int) -> Image.Image:
    """Wood with a heading and sprinkles, tall enough for a card that ends at `bottom`."""
    canvas = wood(WIDTH, max(SHORTEST, bottom + MARGIN + 5))
    scatter_sprinkles(canvas, (10, 130, WIDTH, UNDER_PLATE), 64)
    write_on_wood(canvas, title, (MIDDLE, 44 if subtitle else 62), 50)
    write_on_wood(canvas, subtitle, (MIDDLE, 94), 28, PALE_GOLD)
    return canvas


def serve(canvas: Image.Image, name: str) -> None:
    """Draw the named sprite on a plate, between four cookies."""
    for cookie, centre in GARNISH:
        place(canvas, cookie_sprite(cookie, 124), centre)
    place(canvas, sprite("plate", PLATE), PLATE_CENTRE)
    place(canvas, sprite(name, 212), (MIDDLE, 245))


def wide_card(canvas: Image.Image, top: int, bottom: int) -> None:
    card(canvas, (MARGIN, top, WIDTH - MARGIN, bottom), radius=20, thickness=5)


def figure_cards(canvas: Image.Image, figures: Sequence[Figure], top: int) -> None:
    """Draw the figures on cards side by side, `FIGURES_HEIGHT` tall."""
    figures, gap = figures[:MOST_FIGURES], 12
    pitch = (WIDTH - 2 * MARGIN + gap) // max(1, len(figures))
    width, room = pitch - gap, pitch - gap - 20
    # Use one large line if the labels fit, and otherwise two small ones.
    labels_fit = all(measure(figure.label, 28, WIDTH) < room for figure in figures)
    for index, figure in enumerate(figures):
        left = MARGIN + index * pitch
        x = left + width // 2
        card(canvas, (left, top, left + width, top + FIGURES_HEIGHT), radius=20, thickness=5)
        size, lines = (44, 1) if measure(figure.value, 28, WIDTH) < room else (26, 2)
        write(canvas, figure.value, (x, top + (46 if labels_fit else 37)), size, room, lines=lines)
        write(
            canvas, figure.label, (x, top + 96), 28 if labels_fit else 23, room, SOFT_INK, lines=2
        )


def list_height(rows: int) -> int:
    return 2 * PADDING + rows * LIST_PITCH - 4


def ranked_list(canvas: Image.Image, rows: Sequence[tuple[Badge, str]], top: int) -> None:
    """A card of people with one figure each."""
    wide_card(canvas, top, top + list_height(len(rows)))
    left, right, size, room = MARGIN + PADDING, WIDTH - MARGIN - PADDING, 34, 240
    name_right = right - 36 - max(measure(figure, size, room) for _, figure in rows)
    for index, (player, figure) in enumerate(rows):
        row_top = top + PADDING + index * LIST_PITCH
        ranked_row(canvas, (left, row_top, right, row_top + LIST_PITCH - 4), player, 32, name_right)
        write(
            canvas, figure, (right - 16, row_top + LIST_PITCH // 2 - 2), size, room, align="right"
        )


def name_of(player: Badge) -> str:
    return drawable_name(player.name, player.fallback)


def colour_of_change(change: int) -> Rgb:
    return RIGHT if change > 0 else WRONG if change < 0 else SOFT_INK


def write_gain(canvas: Image.Image, gain: int, at: Point) -> None:
    text = f"{gain:+}".replace("-", "−") if gain else "0"
    write(canvas, text, at, 27, 46, colour_of_change(gain))


def place_badge(canvas: Image.Image, place: int, left: int, y: int, height: int) -> int:
    """Draw a place on a disc that widens for more digits, and return its right edge."""
    digits, size, rim = str(place), round(height * 0.68), max(2, height // 16)
    width = height if len(digits) == 1 else measure(digits, size, 3 * height) + height // 2
    top, right = y - height // 2, left + width
    fill(canvas, (left, top, right, top + height), WHITE, height)
    inside = (left + rim, top + rim, right - rim, top + height - rim)
    fill(canvas, inside, METALS.get(place, TRACK), height)
    write(canvas, digits, (left + width // 2, y), size, width)
    return right


def ranked_row(canvas: Image.Image, box: Box, player: Badge, size: int, name_right: int) -> None:
    """A stripe with the player's place and name, left empty beyond `name_right`."""
    left, top, _, bottom = box
    y, badge = (top + bottom) // 2, min(46, bottom - top - 4)
    fill(canvas, box, STRIPE, 12)
    x = place_badge(canvas, player.number, left + badge // 6, y, badge) + badge // 4
    write(canvas, name_of(player), (x, y), size, name_right - x, align="left")
