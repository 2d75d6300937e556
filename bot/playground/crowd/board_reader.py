"""Reading the cookies off a picture, from its pixels alone."""

import colorsys
import io
from collections import Counter
from itertools import product

from PIL import Image

Cookie = tuple[str, str]
"""A shape and a colour."""
Point = tuple[int, int]

# In a picture 720 px wide, the board lies at the bottom left.
_LEFT, _PITCH, _SIDE = 8, 144, 4
# Two spots, measured from a tile's centre. Each shape covers a different combination of them.
_UPPER_RIGHT, _LOWER_RIGHT = (40, -36), (34, 44)
_SHAPES = {
    (True, True): "circle",
    (True, False): "star",
    (False, True): "heart",
    (False, False): "square",
}
_ICING = range(-15, 16, 3)
_HUES = {"red": 0.98, "yellow": 0.14, "green": 0.36, "blue": 0.59}


def read_board(content: bytes) -> dict[str, Cookie]:
    """The cookie on each tile, such as "B3". Empty unless this is a picture that fits a board."""
    try:
        picture = Image.open(io.BytesIO(content)).convert("RGB")
    except OSError:
        return {}
    top = picture.height - _SIDE * _PITCH
    if top < 0 or picture.width < _LEFT + _SIDE * _PITCH:
        return {}
    return {
        f"{'ABCD'[column]}{row + 1}": _cookie(
            picture, (_LEFT + column * _PITCH + _PITCH // 2, top + row * _PITCH + _PITCH // 2)
        )
        for row, column in product(range(_SIDE), repeat=2)
    }


def _cookie(picture: Image.Image, centre: Point) -> Cookie:
    def at(offset: Point) -> tuple[float, float, float]:
        pixel = picture.getpixel((centre[0] + offset[0], centre[1] + offset[1]))
        assert isinstance(pixel, tuple)
        return colorsys.rgb_to_hsv(*pixel)

    def is_bare(spot: Point) -> bool:
        near = [at((spot[0] + x, spot[1] + y)) for x, y in product((-3, 0, 3), repeat=2)]
        return sum(saturation for _, saturation, _ in near) / len(near) < 0.3

    icing = Counter(
        min(_HUES, key=lambda name: min((hue - _HUES[name]) % 1, (_HUES[name] - hue) % 1))
        for hue, saturation, _ in map(at, product(_ICING, _ICING))
        if saturation > 0.5
    )
    colour = max(_HUES, key=lambda name: icing[name])
    return _SHAPES[is_bare(_UPPER_RIGHT), is_bare(_LOWER_RIGHT)], colour
