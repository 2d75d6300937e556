"""Reading the cookies off a picture, from its pixels alone."""

import colorsys
import io
from collections import Counter
from itertools import product

from PIL import Image

Cookie = tuple[str, str]
"""A shape and a colour."""
Point = tuple[int, int]

# In a picture 720 px wide, the board lies in a square at the bottom left.
_LEFT, _SQUARE = 8, 576
# By the tiles along a side: their pitch, and the gap above them.
_GRIDS = {3: (192, 0), 4: (144, 0), 5: (112, 8)}
# The spots below are for tiles of this pitch.
_PITCH = 144
# Two spots, measured from a tile's centre. Each shape covers a different combination of them.
_UPPER_RIGHT, _LOWER_RIGHT = (40, -36), (34, 44)
_SHAPES = {
    (True, True): "circle",
    (True, False): "star",
    (False, True): "heart",
    (False, False): "square",
}
# Only a moon leaves all of these bare. Its icing lies to one side.
_HOLLOW, _MOONS_BACK = tuple(product((18, 27, 36), (-24, -15, -6))), (-24, 10)
_ICING = range(-15, 16, 3)
HUES = {"red": 0.98, "yellow": 0.14, "green": 0.36, "blue": 0.59, "purple": 0.77}


def read_board(content: bytes, side: int) -> dict[str, Cookie]:
    """The cookie on each tile, such as "B3". Empty unless this is a picture that fits a board."""
    try:
        picture = Image.open(io.BytesIO(content)).convert("RGB")
    except OSError:
        return {}
    if side not in _GRIDS or picture.height < _SQUARE or picture.width < _LEFT + _SQUARE:
        return {}
    pitch, gap = _GRIDS[side]
    left, top = _LEFT + pitch // 2, picture.height - _SQUARE + gap + pitch // 2
    return {
        f"{'ABCDE'[column]}{row + 1}": _cookie(
            picture, (left + column * pitch, top + row * pitch), pitch / _PITCH
        )
        for row, column in product(range(side), repeat=2)
    }


def _cookie(picture: Image.Image, centre: Point, scale: float) -> Cookie:
    def at(offset: Point) -> tuple[float, float, float]:
        x, y = (middle + round(step * scale) for middle, step in zip(centre, offset, strict=True))
        pixel = picture.getpixel((x, y))
        assert isinstance(pixel, tuple)
        return colorsys.rgb_to_hsv(*pixel)

    def is_bare(spot: Point) -> bool:
        near = [at((spot[0] + x, spot[1] + y)) for x, y in product((-3, 0, 3), repeat=2)]
        return sum(saturation for _, saturation, _ in near) / len(near) < 0.3

    is_moon = all(map(is_bare, _HOLLOW))
    across, down = _MOONS_BACK if is_moon else (0, 0)
    icing = Counter(
        min(HUES, key=lambda name: min((hue - HUES[name]) % 1, (HUES[name] - hue) % 1))
        for hue, saturation, _ in (at((across + x, down + y)) for x in _ICING for y in _ICING)
        if saturation > 0.5
    )
    colour = max(HUES, key=lambda name: icing[name])
    return "moon" if is_moon else _SHAPES[is_bare(_UPPER_RIGHT), is_bare(_LOWER_RIGHT)], colour
