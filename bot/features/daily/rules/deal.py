"""A date's puzzle, and the disguise that one attempt at it wears.

Neither a friend's answers nor one's own from an earlier attempt may help. So an attempt's tiles
and cookies are shuffled freely, and the five changes have nothing in common that could be told.
"""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from bot.game.board import Board, Cookie, Faces, Size, deal

ROUNDS, SIZE = 5, Size.CLASSIC


@dataclass(frozen=True, slots=True)
class Deal:
    board: Board
    flips: tuple[int, ...]
    """The tile of each round."""

    @property
    def changes(self) -> list[tuple[Cookie, Cookie]]:
        """The cookie that each round hides, and the one that it shows instead."""
        return [(self.board.up[tile], self.board.down[tile]) for tile in self.flips]


@lru_cache(maxsize=4)
def of_the_day(secret: str, number: int) -> Deal:
    """No cookie is in two changes, or a friend could say that one round's answer is another's."""
    rng = Random(hmac.digest(secret.encode(), f"puzzle {number}".encode(), "sha256"))
    while True:
        dealt = Deal(deal(SIZE, rng), tuple(rng.sample(SIZE.tiles, ROUNDS)))
        cookies = {cookie for change in dealt.changes for cookie in change}
        if len(cookies) == 2 * ROUNDS and _change_completely(dealt.changes):
            return dealt


def for_attempt(secret: str, number: int, rng: Random) -> Deal:
    common = of_the_day(secret, number)
    while True:
        swap = dict(zip(SIZE.cookies, rng.sample(SIZE.cookies, len(SIZE.cookies)), strict=True))
        if _change_completely((swap[old], swap[new]) for old, new in common.changes):
            break
    came_from = rng.sample(SIZE.tiles, len(SIZE.tiles))

    def disguised(faces: Faces) -> Faces:
        return tuple(swap[faces[tile]] for tile in came_from)

    board = Board(disguised(common.board.up), disguised(common.board.down))
    return Deal(board, tuple(came_from.index(tile) for tile in common.flips))


def _change_completely(changes: Iterable[tuple[Cookie, Cookie]]) -> bool:
    """A change that kept its shape or colour would be harder to spot, and a friend could tell."""
    return all(old.shape != new.shape and old.colour != new.colour for old, new in changes)
