"""What each level asks: its board, and the time to study it and to point."""

from random import Random

from bot.game.board import Board, Cookie, Size, deal
from bot.game.solo.deal import Deal
from bot.game.solo.state import RACE
from bot.game.waits import SECOND

PATTERNS = ("aaa aaa aaa", "aaa bbb aaa", "aaa bbb ccc", "aba bcb aba")
"""The first levels' boards, row by row. Tiles with the same letter show the same cookie."""
FIRST_CLASSIC, FIRST_LARGE = 8, 13
TOP = 100
"""No memory gets this far. It only limits what a script can make us store."""
FIRST_LOOK, LEAST_LOOK, SHRINKS_TO = 60 * SECOND, SECOND, 0.92
LEAST_RACE = 8 * SECOND


def size_of(level: int) -> Size:
    if level >= FIRST_LARGE:
        return Size.LARGE
    return Size.CLASSIC if level >= FIRST_CLASSIC else Size.SMALL


def look(level: int) -> int:
    return LEAST_LOOK + round((FIRST_LOOK - LEAST_LOOK) * SHRINKS_TO ** (level - 1))


def race(level: int) -> int:
    """High up, there is time to point from memory but hardly any to compare a screenshot."""
    return max(LEAST_RACE, RACE - max(0, level - FIRST_LARGE) * SECOND)


def deal_for(level: int, rng: Random) -> Deal:
    size = size_of(level)
    board = _patterned(PATTERNS[level - 1], rng) if level <= len(PATTERNS) else deal(size, rng)
    return Deal(board, (rng.choice(size.tiles),))


def _patterned(pattern: str, rng: Random) -> Board:
    """Every tile hides a cookie that shows nowhere, so the flipped one breaks the pattern."""
    size = Size.SMALL
    shapes, colours = rng.sample(size.shapes, size), rng.sample(size.colours, size)
    cookies = dict(zip("abc", map(Cookie, shapes, colours), strict=True))
    up = tuple(cookies[letter] for letter in pattern.replace(" ", ""))

    def unlike(face: Cookie) -> list[Cookie]:
        others = (it for it in size.cookies if it not in up)
        return [it for it in others if it.shape != face.shape and it.colour != face.colour]

    return Board(up, tuple(rng.choice(unlike(face)) for face in up))
