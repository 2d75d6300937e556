"""The parts of a ranked row: a place, a name, and the points gained."""

from PIL import Image

from bot.art.backdrop import Box, fill
from bot.art.glyphs import drawable_name
from bot.art.palette import METALS, RIGHT, SOFT_INK, STRIPE, TRACK, WHITE, WRONG, Rgb
from bot.art.scenes import Badge
from bot.art.sprites import Point
from bot.art.text import measure, write


def name_of(player: Badge) -> str:
    return drawable_name(player.name, player.fallback)


def colour_of_change(change: int) -> Rgb:
    return RIGHT if change > 0 else WRONG if change < 0 else SOFT_INK


def write_gain(canvas: Image.Image, gain: int, at: Point) -> None:
    text = f"{gain:+}".replace("-", "−") if gain else "0"
    write(canvas, text, at, 27, 46, colour_of_change(gain))


def place_badge(canvas: Image.Image, place: int, left: int, y: int, height: int) -> int:
    """A disc that widens, so that 500 is as easy to read as 5. Returns its right edge."""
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
