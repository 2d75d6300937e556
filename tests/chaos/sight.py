"""Reading a board from the pixels of an uploaded picture."""

import math
from functools import cache
from importlib.resources import files
from io import BytesIO

from PIL import Image

from tests.chaos.record import COLOURS, SHAPES

PAPER = (255, 248, 234)
# The tiles lie at the foot of the picture. Their pitch by its size: a board, then the reveals.
LEFT = 8
PITCHES = {
    **{(720, height): (144,) for height in (624, 800, 840, 856)},
    # A table of six's reveal is as tall as one of seven's, and a party's as one of eight's.
    (720, 888): (136, 144),
    (720, 896): (136, 144),
}
GAPS_BELOW = {144: 0, 136: 8}
COOKIE_SHARE = 0.85
# Leaves out the coordinate, the frame and most of a player's chip.
INNER = 0.72
SAMPLES = 10
FARTHEST = 20 * math.sqrt(3 * SAMPLES**2)


def read_board(jpeg):
    """Sixteen (shape, colour) pairs, None for a napkin; () if the picture shows no board."""
    readings = (_read(jpeg, pitch) for pitch in PITCHES.get(Image.open(BytesIO(jpeg)).size, ()))
    return min(readings, key=lambda reading: reading[0], default=(0, ()))[1]


def _read(jpeg, pitch):
    """How badly the cookies fit at this pitch, and what they are."""
    picture = Image.open(BytesIO(jpeg))
    left, top = LEFT, picture.height - 4 * pitch - GAPS_BELOW[pitch]
    width = picture.width
    picture.draft("RGB", (width // 4, picture.height // 4))
    scale = picture.width / width
    faces, distances = [], []
    for tile in range(16):
        x, y = left + (tile % 4 + 0.5) * pitch, top + (tile // 4 + 0.5) * pitch - 1
        seen = _sample(picture, x * scale, y * scale, pitch * COOKIE_SHARE * scale)
        distance, face = min((math.dist(seen, known), i) for i, known in enumerate(_looks()))
        faces.append(_FACES[face])
        distances.append(distance)
    return sum(distances), () if sum(d > FARTHEST for d in distances) > 4 else tuple(faces)


_FACES = [*((shape, colour) for shape in SHAPES for colour in COLOURS), None]


@cache
def _looks():
    looks = []
    for face in _FACES:
        name = "napkin" if face is None else f"{face[1]}-{face[0]}"
        sprite = Image.open(BytesIO((files("bot") / f"art/assets/{name}.webp").read_bytes()))
        tile = Image.new("RGB", sprite.size, PAPER)
        tile.paste(sprite, mask=sprite)
        looks.append(_sample(tile, tile.width / 2, tile.height / 2, tile.width))
    return looks


def _sample(picture, x, y, side):
    half = side * INNER / 2
    box = (x - half, y - half, x + half, y + half)
    small = picture.resize((SAMPLES, SAMPLES), Image.Resampling.BILINEAR, box)
    return tuple(map(float, small.tobytes()))
