"""A date's puzzle, and one person's view of it."""

import hmac
from dataclasses import dataclass
from itertools import product
from random import Random

from bot.game.board import Board, Cookie, Faces, Size, deal
from bot.game.ids import UserId

ROUNDS, SIZE = 5, Size.CLASSIC


@dataclass(frozen=True, slots=True)
class Deal:
    board: Board
    flips: tuple[int, ...]
    """The tile of each round."""


def _symmetry(transposed: bool, upside_down: bool, mirrored: bool) -> tuple[int, ...]:
    def place(row: int, column: int) -> int:
        row, column = (column, row) if transposed else (row, column)
        row = SIZE - 1 - row if upside_down else row
        return row * SIZE + (SIZE - 1 - column if mirrored else column)

    return tuple(place(*divmod(tile, SIZE)) for tile in SIZE.tiles)


SYMMETRIES = tuple(_symmetry(*way) for way in product((False, True), repeat=3))
"""Where each tile goes, in each of the eight ways to turn or mirror a square."""


def of_the_day(secret: str, number: int) -> Deal:
    rng = _seeded_rng(secret, f"puzzle {number}")
    return Deal(deal(SIZE, rng), tuple(rng.sample(SIZE.tiles, ROUNDS)))


def for_person(secret: str, number: int, user_id: UserId) -> Deal:
    """Turn, mirror and recolour the day's deal. This changes its look, not its difficulty."""
    common, rng = of_the_day(secret, number), _seeded_rng(secret, f"puzzle {number} for {user_id}")
    goes_to = rng.choice(SYMMETRIES)
    shapes = dict(zip(SIZE.shapes, rng.sample(SIZE.shapes, SIZE), strict=True))
    colours = dict(zip(SIZE.colours, rng.sample(SIZE.colours, SIZE), strict=True))

    def disguised(faces: Faces) -> Faces:
        moved = (faces[goes_to.index(tile)] for tile in SIZE.tiles)
        return tuple(Cookie(shapes[face.shape], colours[face.colour]) for face in moved)

    board = Board(disguised(common.board.up), disguised(common.board.down))
    return Deal(board, tuple(goes_to[tile] for tile in common.flips))


def _seeded_rng(secret: str, purpose: str) -> Random:
    return Random(hmac.digest(secret.encode(), purpose.encode(), "sha256"))
