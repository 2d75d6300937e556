"""What every picture is laid on: the wood, paper cards, the heading and the legend."""

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bot.art.cache import cached
from bot.art.glyphs import needs_shaping
from bot.art.palette import PALE_GOLD, PAPER, PAPER_EDGE, SHADOW, Rgb
from bot.art.scenes import Legend
from bot.art.sprites import Point, load, place, sprite
from bot.art.text import measure, write
from bot.game.board import Colour

Box = tuple[int, int, int, int]

WIDTH = 960
LARGEST = (WIDTH, 1200)
SHORTEST = 768
# Low enough for a race or a ballot to fit a phone, with its caption and buttons.
BOARD_SIZE = (720, 624)
TITLE_HEIGHT = 48
MARGIN = 24
LEGEND_HEIGHT = 72
SWATCH = 88
SMOOTHING = 4


@cached
def _planks() -> Image.Image:
    """The wood is cached as a palette image, which takes a quarter of the memory."""
    wood = load("wood").convert("L")
    greys = Image.frombytes("L", (256, 1), bytes(range(256)))
    browns = ImageOps.colorize(greys, (44, 20, 8), (222, 160, 96), mid=(134, 80, 42))
    wood.putpalette(browns.tobytes())
    return wood


def wood(width: int, height: int, left: int = 0, top: int = 0) -> Image.Image:
    return _planks().crop((left, top, left + width, top + height)).convert("RGB")


@cached
def _corners(radius: int) -> tuple[Image.Image, ...]:
    """The quarters of a smooth disc, in reading order."""
    large = Image.new("L", (2 * radius * SMOOTHING,) * 2)
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    disc = large.reduce(SMOOTHING)
    return tuple(
        disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )


def rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height))
    fill(mask, (0, 0, width, height), 255, radius)
    return mask


def fill(canvas: Image.Image, box: Box, colour: Rgb | int, radius: int) -> None:
    """A rounded box. Only its corners are blended, because blending is far slower than filling."""
    left, top, right, bottom = box
    radius = min(radius, (right - left) // 2, (bottom - top) // 2)
    corners = [(x, y) for y in (top, bottom - radius) for x in (left, right - radius)]
    for corner, mask in zip(corners, _corners(radius), strict=True):
        canvas.paste(colour, corner, mask)
    canvas.paste(colour, (left + radius, top, right - radius, top + radius))
    canvas.paste(colour, (left + radius, bottom - radius, right - radius, bottom))
    canvas.paste(colour, (left, top + radius, right, bottom - radius))


def card(canvas: Image.Image, box: Box, radius: int = 24, thickness: int = 6) -> None:
    """Thick paper, whose edge and shadow lie just below `box`."""
    left, _, right, bottom = box
    reach = radius + thickness
    shadow = _shadow(right - left, radius, thickness)
    canvas.paste(SHADOW, (left - 2 * thickness, bottom - reach), shadow)
    fill(canvas, (left, bottom - 2 * radius, right, bottom + thickness), PAPER_EDGE, radius)
    fill(canvas, box, PAPER, radius)


@cached
def _shadow(width: int, radius: int, thickness: int) -> Image.Image:
    reach = radius + thickness
    shadow = Image.new("L", (width + 4 * thickness, reach + 4 * thickness))
    box = (3 * thickness, thickness, thickness + width, reach + 2 * thickness)
    ImageDraw.Draw(shadow).rounded_rectangle(box, radius, 150)
    return shadow.filter(ImageFilter.GaussianBlur(thickness * 0.6))


def write_on_wood(
    canvas: Image.Image, text: str, at: Point, size: int, colour: Rgb = PAPER, lines: int = 1
) -> None:
    width = canvas.width - 3 * MARGIN
    write(canvas, text, (at[0] + 1, at[1] + max(2, size // 16)), size, width, SHADOW, lines=lines)
    write(canvas, text, at, size, width, colour, lines=lines)


def title_line(canvas: Image.Image, title: str) -> None:
    """Takes the top `TITLE_HEIGHT` pixels."""
    size = 32 if needs_shaping(title) else 36
    write_on_wood(canvas, title, (canvas.width // 2, TITLE_HEIGHT // 2 - 1), size)


def heading(canvas: Image.Image, title: str, subtitle: str) -> None:
    """Takes the top 160 pixels."""
    write_on_wood(canvas, title, (canvas.width // 2, 58 if subtitle else 82), 66)
    write_on_wood(canvas, subtitle, (canvas.width // 2, 124), 36, PALE_GOLD)


def legend_strip(
    canvas: Image.Image, legend: Legend, top: int, margin: int, swatch: int = SWATCH
) -> None:
    """The names share one size, and the entries are spaced evenly whatever their lengths."""
    left, right, y = margin, canvas.width - margin, top + LEGEND_HEIGHT // 2
    card(canvas, (left, top, right, top + LEGEND_HEIGHT), radius=20, thickness=5)
    room = right - left - len(legend) * swatch
    longest = room // 3
    for size in (34, 30, 27, 24):
        widths = [measure(name, size, longest) for name in legend]
        gap = (room - sum(widths)) // (len(legend) + 1)
        if gap >= 12:
            break
    x = left + gap
    for colour, name, width in zip(Colour, legend, widths, strict=False):
        place(canvas, sprite(colour, swatch), (x + swatch // 2 - 3, y))
        write(canvas, name, (x + swatch, y), size, longest, align="left")
        x += swatch + width + gap
