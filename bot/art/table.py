"""What every picture is laid on: the wood, paper cards, the heading and the legend."""

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bot.art.cache import cached
from bot.art.palette import PALE_GOLD, PAPER, PAPER_EDGE, SHADOW, Rgb
from bot.art.scenes import Legend
from bot.art.sprites import Point, load, place, sprite
from bot.art.text import write
from bot.game.board import Colour

Box = tuple[int, int, int, int]

WIDTH = 960
LARGEST = (WIDTH, 1200)
SHORTEST = 768
BOARD_SIZE = (912, 1056)
MARGIN = 24
LEGEND_HEIGHT = 72
SMOOTHING = 4


@cached
def _wood() -> Image.Image:
    """Kept with a palette, which takes a quarter of the memory."""
    wood = load("wood").convert("L")
    greys = Image.frombytes("L", (256, 1), bytes(range(256)))
    browns = ImageOps.colorize(greys, (44, 20, 8), (222, 160, 96), mid=(134, 80, 42))
    wood.putpalette(browns.tobytes())
    return wood


def table(width: int, height: int) -> Image.Image:
    return _wood().crop((0, 0, width, height)).convert("RGB")


@cached
def rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    """Only the corners are drawn large and reduced, so that a big mask costs little."""
    radius = min(radius, width // 2, height // 2)
    large = Image.new("L", (2 * radius * SMOOTHING,) * 2)
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    disc = large.reduce(SMOOTHING)
    mask = Image.new("L", (width, height), 255)
    for from_x, x in ((0, 0), (radius, width - radius)):
        for from_y, y in ((0, 0), (radius, height - radius)):
            mask.paste(disc.crop((from_x, from_y, from_x + radius, from_y + radius)), (x, y))
    return mask


def fill(canvas: Image.Image, box: Box, colour: Rgb, radius: int) -> None:
    """A rounded box. Only its ends are blended, which is much slower than filling."""
    left, top, right, bottom = box
    radius = min(radius, (right - left) // 2, (bottom - top) // 2)
    disc = rounded_mask(2 * radius, 2 * radius, radius)
    for x in (left, right - 2 * radius):
        for y in (top, bottom - 2 * radius):
            canvas.paste(colour, (x, y), disc)
    canvas.paste(colour, (left + radius, top, right - radius, bottom))
    canvas.paste(colour, (left, top + radius, right, bottom - radius))


def card(canvas: Image.Image, box: Box, radius: int = 24, thickness: int = 6) -> None:
    """Thick paper, whose edge and shadow lie just below `box`."""
    left, top, right, bottom = box
    reach = radius + 3 * thickness
    shadow = _shadow(right - left, radius, thickness)
    canvas.paste(SHADOW, (left - 2 * thickness, bottom - reach), shadow)
    fill(canvas, (left, bottom - 2 * radius, right, bottom + thickness), PAPER_EDGE, radius)
    fill(canvas, box, PAPER, radius)


@cached
def _shadow(width: int, radius: int, thickness: int) -> Image.Image:
    reach = radius + 3 * thickness
    shadow = Image.new("L", (width + 4 * thickness, reach + 4 * thickness))
    box = (2 * thickness, -reach, 2 * thickness + width, reach + 2 * thickness)
    ImageDraw.Draw(shadow).rounded_rectangle(box, radius, 150)
    return shadow.filter(ImageFilter.GaussianBlur(thickness * 0.6))


def write_on_wood(
    canvas: Image.Image, text: str, at: Point, size: int, colour: Rgb = PAPER, lines: int = 1
) -> None:
    width = canvas.width - 3 * MARGIN
    write(canvas, text, (at[0] + 1, at[1] + max(2, size // 16)), size, width, SHADOW, lines=lines)
    write(canvas, text, at, size, width, colour, lines=lines)


def heading(canvas: Image.Image, title: str, subtitle: str) -> None:
    """Takes the top 160 pixels."""
    write_on_wood(canvas, title, (canvas.width // 2, 58 if subtitle else 82), 66)
    write_on_wood(canvas, subtitle, (canvas.width // 2, 124), 36, PALE_GOLD)


@cached
def _legend_row(legend: Legend, width: int) -> Image.Image:
    row = Image.new("RGB", (width, LEGEND_HEIGHT - 12), PAPER)
    share, middle = width // len(Colour), row.height // 2
    for index, (colour, name) in enumerate(zip(Colour, legend, strict=False)):
        place(row, sprite(colour, 88), (index * share + 44, middle))
        write(row, name, (index * share + 91, middle), 32, share - 96, align="left")
    return row


def legend_strip(canvas: Image.Image, legend: Legend, top: int) -> None:
    left, right = MARGIN + 6, canvas.width - MARGIN - 6
    card(canvas, (left, top, right, top + LEGEND_HEIGHT))
    canvas.paste(_legend_row(legend, right - left - 20), (left + 10, top + 6))
