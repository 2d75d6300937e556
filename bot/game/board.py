"""Cookies, tiles and the deal."""

from collections.abc import Sized
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from math import isqrt
from random import Random
from string import ascii_uppercase


class Shape(StrEnum):
    HEART = "heart"
    STAR = "star"
    CIRCLE = "circle"
    SQUARE = "square"
    MOON = "moon"


class Colour(StrEnum):
    BLUE = "blue"
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    PURPLE = "purple"


@dataclass(frozen=True, slots=True)
class Cookie:
    shape: Shape
    colour: Colour


class Size(IntEnum):
    """The side of a board. A board of side n has n shapes in n colours, and n * n tiles."""

    SMALL = 3
    CLASSIC = 4
    LARGE = 5

    @property
    def tiles(self) -> range:
        return range(self * self)

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(Shape)[:self]

    @property
    def colours(self) -> tuple[Colour, ...]:
        return tuple(Colour)[:self]

    @property
    def cookies(self) -> tuple[Cookie, ...]:
        return tuple(Cookie(shape, colour) for shape in self.shapes for colour in self.colours)

    @classmethod
    def of(cls, faces: Sized) -> "Size":
        return cls(isqrt(len(faces)))

    def tile_name(self, tile: int) -> str:
        """Return a name such as B3. The letter is the column, and the digit is the row."""
        row, column = divmod(tile, self)
        return f"{ascii_uppercase[column]}{row + 1}"


Faces = tuple[Cookie, ...]
"""One cookie per tile, row by row from the top left."""


@dataclass(frozen=True, slots=True)
class Board:
    up: Faces
    down: Faces

    def flipped(self, tile: int) -> "Board":
        up, down = list(self.up), list(self.down)
        up[tile], down[tile] = down[tile], up[tile]
        return Board(tuple(up), tuple(down))


def deal(size: Size, rng: Random) -> Board:
    """Pair two of every cookie at random, so that what shows says little about what is hidden."""
    faces, half = list(size.cookies * 2), len(size.tiles)
    while True:
        rng.shuffle(faces)
        board = Board(tuple(faces[:half]), tuple(faces[half:]))
        if all(up != down for up, down in zip(board.up, board.down, strict=True)):
            return board
