"""How a computer plays. It is given only the faces that are showing, never the game."""

import math
from dataclasses import dataclass
from random import Random

from bot.game.board import Cookie, Faces, Size
from bot.game.state import Level, Memory
from bot.game.waits import SECOND

QUICKEST, SLOWEST = 1500, 18 * SECOND


@dataclass(frozen=True, slots=True)
class Mind:
    learns: float
    """The chance of taking in an unknown tile during one look at a classic board."""
    keeps: float
    """The chance that a known tile survives a round."""
    muddles: float
    """The chance that a tile is learnt with one half wrong."""
    guesses: float
    """The chance of pointing when nothing looks changed."""
    typical_ms: int


MINDS = {
    Level.EASY: Mind(learns=0.22, keeps=0.55, muddles=0.10, guesses=0.30, typical_ms=9500),
    Level.NORMAL: Mind(learns=0.40, keeps=0.75, muddles=0.03, guesses=0.15, typical_ms=6500),
    Level.HARD: Mind(learns=0.70, keeps=0.88, muddles=0.01, guesses=0.05, typical_ms=4000),
}


def study(level: Level, memory: Memory, faces: Faces, changed: int | None, rng: Random) -> Memory:
    """Look at the board once. `changed` is the tile that everyone has just seen flipped."""
    mind, size = MINDS[level], Size.of(faces)
    # A look is as many glances whatever the size, so each tile of a small board gets more of them.
    learns = 1 - (1 - mind.learns) ** (len(Size.CLASSIC.tiles) / len(size.tiles))

    def recall(tile: int) -> Cookie | None:
        known = memory[tile] if memory and tile != changed else None
        if known is not None and rng.random() < mind.keeps:
            return known
        if rng.random() >= learns:
            return None
        return _muddled(faces[tile], size, rng) if rng.random() < mind.muddles else faces[tile]

    return tuple(recall(tile) for tile in size.tiles)


def point(level: Level, memory: Memory, faces: Faces, rng: Random) -> tuple[int | None, int]:
    """The tile to point at, or None to pass, and the time that it takes to decide."""
    mind = MINDS[level]
    ms = min(SLOWEST, max(QUICKEST, round(rng.lognormvariate(math.log(mind.typical_ms), 0.3))))
    suspects = [tile for tile in range(len(faces)) if memory[tile] not in (None, faces[tile])]
    if not suspects and rng.random() < mind.guesses:
        suspects = [tile for tile in range(len(faces)) if memory[tile] is None]
    return (rng.choice(suspects) if suspects else None), ms


def vote(memory: Memory, faces: Faces, tile: int, rng: Random) -> Cookie:
    remembered = memory[tile]
    if remembered is not None and remembered != faces[tile]:
        return remembered
    return rng.choice([cookie for cookie in Size.of(faces).cookies if cookie != faces[tile]])


def pause(rng: Random) -> int:
    """The time that an easy choice takes: a tile to flip, or a vote."""
    return rng.randint(QUICKEST, 3 * SECOND)


def _muddled(cookie: Cookie, size: Size, rng: Random) -> Cookie:
    if rng.random() < 0.5:
        return Cookie(rng.choice([s for s in size.shapes if s is not cookie.shape]), cookie.colour)
    return Cookie(cookie.shape, rng.choice([c for c in size.colours if c is not cookie.colour]))
