"""Text that always fits its space: it wraps, then shrinks, and last of all is shortened."""

import re
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from bot.art.cache import cached_text
from bot.art.glyphs import RIGHT_TO_LEFT_MARK, can_shape, drawable, font_file_for, needs_shaping
from bot.art.palette import INK, Rgb
from bot.art.sprites import Point

Align = Literal["left", "centre", "right"]

# As multiples of the font size: the line height, and from a line's middle to the mask's edge.
SPACING = 1.16, 0.85
# Arabic and Devanagari have marks further above and below their letters.
SHAPED_SPACING = 1.22, 1.05
CAP_HEIGHT = 0.705
SHRINK_STEPS = (1, 0.9, 0.8, 0.7, 0.62)
SHORTENED_SHARE = 0.8
SMALLEST_SIZE = 22
LONGEST_TEXT = 400
MARGIN = 4
# A line never breaks before points such as +1, so they stay with the word before them.
_BREAK = re.compile(" (?!\u2066?[+−][0-9])")

# A FreeType face must not be used by two threads at once.
_font_lock = Lock()


@lru_cache(maxsize=12)
def _font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    engine = ImageFont.Layout.RAQM if can_shape() else ImageFont.Layout.BASIC
    return ImageFont.truetype(file, size, layout_engine=engine)


def _wrap(text: str, font: ImageFont.FreeTypeFont, width: int, most_lines: int) -> list[str]:
    """The last line takes whatever is left, so it may be too long."""
    first, *words = _BREAK.split(text)
    lines = [first]
    # Each line is laid out alone, and must run the way that the whole text does.
    mark = RIGHT_TO_LEFT_MARK if text.startswith(RIGHT_TO_LEFT_MARK) else ""
    for word in words:
        if len(lines) < most_lines and font.getlength(f"{lines[-1]} {word}") > width:
            lines.append(mark + word)
        else:
            lines[-1] += f" {word}"
    return lines


def _shorten(line: str, font: ImageFont.FreeTypeFont, width: int) -> str:
    length = font.getlength(line)
    if length <= width:
        return line
    line = line[: int(len(line) * width / length) + 1]
    while line and font.getlength(f"{line}…") > width:
        line = line[:-1]
    return f"{line.rstrip()}…"


def _fit(text: str, size: int, width: int, most_lines: int) -> tuple[list[str], int]:
    file = font_file_for(text)
    for fitted in sorted({_shrunk(size, share) for share in SHRINK_STEPS}, reverse=True):
        font = _font(file, fitted)
        lines = _wrap(text, font, width, most_lines)
        if all(font.getlength(line) <= width for line in lines):
            return lines, fitted
    # The text must be cut short anyway, so use a size that is easy to read.
    fitted = _shrunk(size, SHORTENED_SHARE)
    font = _font(file, fitted)
    return [_shorten(line, font, width) for line in _wrap(text, font, width, most_lines)], fitted


def _shrunk(size: int, share: float) -> int:
    return max(min(size, SMALLEST_SIZE), round(size * share))


@cached_text
def lettering(text: str, size: int, width: int, most_lines: int, align: Align) -> Image.Image:
    """Return a mask of the text, with its capital letters centred vertically."""
    with _font_lock:
        text = drawable(text[:LONGEST_TEXT])
        lines, size = _fit(text, size, width, most_lines)
        font = _font(font_file_for(text), size)
        lengths = [round(font.getlength(line)) for line in lines]
        leading, room = SHAPED_SPACING if needs_shaping(text) else SPACING
        pitch, headroom = round(size * leading), round(size * room)
        height = pitch * (len(lines) - 1) + 2 * headroom
        mask = Image.new("L", (max(lengths) + 2 * MARGIN, height))
        draw = ImageDraw.Draw(mask)
        for row, (line, length) in enumerate(zip(lines, lengths, strict=True)):
            left = MARGIN + _indent(max(lengths) - length, align)
            baseline = headroom + round(size * CAP_HEIGHT / 2) + row * pitch
            draw.text((left, baseline), line, 255, font, anchor="ls")
    return mask


def _indent(room: int, align: Align) -> int:
    return {"left": 0, "centre": room // 2, "right": room}[align]


def measure(text: str, size: int, width: int) -> int:
    return lettering(text, size, width, 1, "left").width - 2 * MARGIN


def write(
    canvas: Image.Image,
    text: str,
    at: Point,
    size: int,
    width: int,
    colour: Rgb = INK,
    *,
    align: Align = "centre",
    lines: int = 1,
) -> int:
    """Write with the text's middle at the height of `at`, and return the width taken."""
    mask = lettering(text, size, width, lines, align)
    taken = mask.width - 2 * MARGIN
    canvas.paste(colour, (at[0] - _indent(taken, align) - MARGIN, at[1] - mask.height // 2), mask)
    return taken
