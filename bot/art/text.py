"""Text that always fits its space: it wraps, then shrinks, and last of all is shortened."""

import re
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from threading import Lock
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from bot.art import noto
from bot.art.cache import cached_text
from bot.art.glyphs import RIGHT_TO_LEFT_MARK, can_shape, drawable, needs_shaping, noto_font_for
from bot.art.palette import INK, Rgb
from bot.art.runs import runs
from bot.art.sprites import Point
from bot.graphemes import cut

Align = Literal["left", "centre", "right"]

# As multiples of the font size: the line height, and from a line's middle to the mask's edge.
SPACING = 1.16, 0.85
# Shaped scripts have marks further above and below their letters.
SHAPED_SPACING = 1.22, 1.05
CAP_HEIGHT = 0.705
# How far pictures let ink go above and below a baseline before it meets its neighbours.
ROOM_ABOVE, ROOM_BELOW = 1.0, 0.25
SHRINK_STEPS = (1, 0.9, 0.8, 0.7, 0.62)
SHORTENED_SHARE = 0.8
SMALLEST_SIZE = 22
LONGEST_TEXT = 400
MARGIN = 4
# A line never breaks before points such as +1, so they stay with the word before them.
_BREAK = re.compile(" (?!\u2066?[+−][0-9])")

# A FreeType face must not be used by two threads at once.
_font_lock = Lock()


@lru_cache(maxsize=3)
def _font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    """These are closed after every text: each size holds half a megabyte or more while open."""
    engine = ImageFont.Layout.RAQM if can_shape() else ImageFont.Layout.BASIC
    return ImageFont.truetype(file, size, layout_engine=engine)


def _span(file: Path, run: str, size: int) -> tuple[float, float]:
    """The room that a run takes before and after the point where it is drawn."""
    font = _font(file, size)
    if file.parent != noto.FOLDER:
        return 0, font.getlength(run)
    # A vowel sign may reach further to the side than the mask's margin.
    left, _, right, _ = font.getbbox(run)
    return max(0, -left - MARGIN + 1), max(font.getlength(run), right - MARGIN + 1)


def _length(line: str, size: int) -> float:
    return sum(sum(_span(file, run, size)) for file, run in runs(line))


def _reach(line: str, size: int) -> tuple[int, int]:
    """How far the ink goes above and below the baseline."""
    boxes = [_font(file, size).getbbox(run, anchor="ls") for file, run in runs(line)]
    return -int(min(box[1] for box in boxes)), int(max(box[3] for box in boxes))


def _spacing(lines: list[str], size: int) -> tuple[int, int, int]:
    """The line height, the room from a line's middle to the mask's edge, and to its baseline."""
    text = "".join(lines)
    leading, room = SHAPED_SPACING if needs_shaping(text) else SPACING
    pitch, headroom, drop = round(size * leading), round(size * room), round(size * CAP_HEIGHT / 2)
    if any(map(noto_font_for, text)):
        # Scripts such as Burmese and Kannada stack their letters, so their height is measured.
        reaches = [_reach(line, size) for line in lines]
        above, below = reaches[0][0], reaches[-1][1]
        pitch = max([pitch, *(upper[1] + lower[0] for upper, lower in pairwise(reaches))])
        # A deep stack is raised, so that it stays clear of whatever is written under it.
        drop -= max(0, round(min(below - size * ROOM_BELOW, size * ROOM_ABOVE - above)))
        headroom = max(headroom, above - drop + 1, below + drop + 1)
    return pitch, headroom, drop


def _wrap(text: str, size: int, width: int, most_lines: int) -> list[str]:
    """The last line takes whatever is left, so it may be too long."""
    first, *words = _BREAK.split(text)
    lines = [first]
    # Each line is laid out alone, and must run the way that the whole text does.
    mark = RIGHT_TO_LEFT_MARK if text.startswith(RIGHT_TO_LEFT_MARK) else ""
    for word in words:
        if len(lines) < most_lines and _length(f"{lines[-1]} {word}", size) > width:
            lines.append(mark + word)
        else:
            lines[-1] += f" {word}"
    return lines


def _shorten(line: str, size: int, width: int) -> str:
    length = _length(line, size)
    if length <= width:
        return line
    line = cut(line, int(len(line) * width / length) + 1)
    while line and _length(f"{line}…", size) > width:
        line = cut(line, len(line) - 1)
    return f"{line.rstrip()}…"


def _fit(text: str, size: int, width: int, most_lines: int) -> tuple[list[str], int]:
    for fitted in sorted({_shrunk(size, share) for share in SHRINK_STEPS}, reverse=True):
        lines = _wrap(text, fitted, width, most_lines)
        if all(_length(line, fitted) <= width for line in lines):
            return lines, fitted
    # The text must be cut short anyway, so use a size that is easy to read.
    fitted = _shrunk(size, SHORTENED_SHARE)
    lines = _wrap(text, fitted, width, most_lines)
    return [_shorten(line, fitted, width) for line in lines], fitted


def _shrunk(size: int, share: float) -> int:
    return max(min(size, SMALLEST_SIZE), round(size * share))


@cached_text
def lettering(text: str, size: int, width: int, most_lines: int, align: Align) -> Image.Image:
    """Return a mask of the text, with its capital letters centred vertically."""
    with _font_lock:
        text = drawable(cut(text, LONGEST_TEXT))
        lines, size = _fit(text, size, width, most_lines)
        lengths = [round(_length(line, size)) for line in lines]
        pitch, headroom, drop = _spacing(lines, size)
        height = pitch * (len(lines) - 1) + 2 * headroom
        mask = Image.new("L", (max(lengths) + 2 * MARGIN, height))
        draw = ImageDraw.Draw(mask)
        for row, (line, length) in enumerate(zip(lines, lengths, strict=True)):
            left: float = MARGIN + _indent(max(lengths) - length, align)
            baseline = headroom + drop + row * pitch
            for file, run in runs(line):
                before, after = _span(file, run, size)
                draw.text((left + before, baseline), run, 255, _font(file, size), anchor="ls")
                left += before + after
        _font.cache_clear()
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
