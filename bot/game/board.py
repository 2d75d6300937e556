"""Cookies, tiles and the deal."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

SIDE = 4
TILES = range(SIDE * SIDE)


class Shape(StrEnum):
    HEART = "heart"
    STAR = "star"
    CIRCLE = "circle"
    SQUARE = "square"


class Colour(StrEnum):
    BLUE = "blue"
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"


@dataclass(frozen=True, slots=True)
class Cookie:
    shape: Shape
    colour: Colour


COOKIES = tuple(Cookie(shape, colour) for shape in Shape for colour in Colour)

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


def deal(rng: Random) -> Board:
    """Pair two of every cookie at random, so that what shows says little about what is hidden."""
    faces = list(COOKIES * 2)
    while True:
        rng.shuffle(faces)
        board = Board(tuple(faces[: len(TILES)]), tuple(faces[len(TILES) :]))
        if all(up != down for up, down in zip(board.up, board.down, strict=True)):
            return board


def tile_name(tile: int) -> str:
    """A1 to D4: the letter is the column, the digit the row from the top."""
    row, column = divmod(tile, SIDE)
    return f"{'ABCD'[column]}{row + 1}"
