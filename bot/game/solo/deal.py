"""Five changes that several people play, and the disguise that they wear for each.

Neither a friend's answers nor one's own from an earlier attempt may help. So an attempt's tiles
and cookies are shuffled freely, and the five changes have nothing in common that could be told.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from random import Random

from bot.game.board import Board, Cookie, Faces, Size, deal

ROUNDS = 5


@dataclass(frozen=True, slots=True)
class Deal:
    board: Board
    flips: tuple[int, ...]
    """The tile of each round."""

    @property
    def size(self) -> Size:
        return Size.of(self.board.up)

    @property
    def changes(self) -> list[tuple[Cookie, Cookie]]:
        """The cookie that each round hides, and the one that it shows instead."""
        return [(self.board.up[tile], self.board.down[tile]) for tile in self.flips]


def common(size: Size, rng: Random) -> Deal:
    """The same seed must always give the same deal, because people play it on different days."""
    while True:
        board = deal(size, rng)
        choices: Iterable[Iterable[int]]
        if _has_cookies_enough(size):
            choices = [rng.sample(size.tiles, ROUNDS)]
        else:
            # So few choices will do that picking one at random would take thousands of boards.
            apt = [t for t in size.tiles if _change_completely([(board.up[t], board.down[t])])]
            choices = combinations(apt, ROUNDS)
        for flips in choices:
            dealt = Deal(board, tuple(flips))
            if _change_completely(dealt.changes) and _repeats_least(dealt):
                return dealt


def disguised(dealt: Deal, rng: Random) -> Deal:
    size, flips = dealt.size, dealt.flips
    while True:
        swap = dict(zip(size.cookies, rng.sample(size.cookies, len(size.cookies)), strict=True))
        if _change_completely((swap[old], swap[new]) for old, new in dealt.changes):
            break
    came_from = rng.sample(size.tiles, len(size.tiles))
    if not _has_cookies_enough(size):
        # Two changes show the same cookie, and a friend must not be able to say in which rounds.
        flips = tuple(rng.sample(flips, len(flips)))

    def moved(faces: Faces) -> Faces:
        return tuple(swap[faces[tile]] for tile in came_from)

    board = Board(moved(dealt.board.up), moved(dealt.board.down))
    return Deal(board, tuple(came_from.index(tile) for tile in flips))


def _has_cookies_enough(size: Size) -> bool:
    return len(size.cookies) >= 2 * ROUNDS


def _repeats_least(dealt: Deal) -> bool:
    """No answer is in another change, or a friend could say that one round's is another's."""
    hidden, shown = map(set, zip(*dealt.changes, strict=True))
    most = min(2 * ROUNDS, len(dealt.size.cookies))
    return len(hidden) == ROUNDS and not hidden & shown and len(hidden | shown) == most


def _change_completely(changes: Iterable[tuple[Cookie, Cookie]]) -> bool:
    """A change that kept its shape or colour would be harder to spot, and a friend could tell."""
    return all(old.shape != new.shape and old.colour != new.colour for old, new in changes)
