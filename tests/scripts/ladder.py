"""How high players of each strength climb: `python -m tests.scripts.ladder 1000`.

They are the table's computers, whose chance of learning a tile is taken to be for a 30 s look at
16 tiles. A longer look, or fewer things to learn, raises it. They know nothing of odd ones out, so
the first levels are if anything harder for them than for a child.
"""

import sys
from dataclasses import replace
from random import Random
from statistics import median
from unittest.mock import patch

from bot.features.ladder.rules import levels
from bot.features.ladder.rules.state import Progress
from bot.features.table.rules import computer
from bot.features.table.rules.computer import MINDS, Mind
from bot.game.solo.state import Mark
from bot.game.state import Level

USUAL_LOOK, USUAL_TILES = 30_000, 16
CLIMBERS = {
    "guesser": Mind(learns=0, keeps=0, muddles=0, guesses=1, typical_ms=1000),
    **{str(level): mind for level, mind in MINDS.items()},
    "prodigy": replace(MINDS[Level.HARD], learns=0.99, muddles=0),
}


def play_level(mind, level, rng):
    dealt = levels.deal_for(level, rng)
    before, (flipped,) = dealt.board.up, dealt.flips
    # In a pattern, all the tiles that show one cookie are learnt together.
    things = before if level <= len(levels.PATTERNS) else range(len(before))
    effort = levels.look(level) / USUAL_LOOK * USUAL_TILES / len(set(things))
    # A pass costs a life too, so everybody guesses.
    mind = replace(mind, learns=1 - (1 - mind.learns) ** effort, guesses=1)
    with patch.dict(MINDS, {Level.EASY: mind}):
        learnt = computer.study(Level.EASY, (), before, None, rng)
        memory = tuple(learnt[things.index(thing)] for thing in things)
        after = dealt.board.flipped(flipped).up
        tile, ms = computer.point(Level.EASY, memory, after, rng)
    cookie, hidden = computer.vote(memory, after, flipped, rng), before[flipped]
    found = tile == flipped and ms < levels.race(level)
    return Mark(found, cookie.shape is hidden.shape, cookie.colour is hidden.colour)


def climb(mind, rng):
    so_far = Progress()
    while so_far.lives and so_far.level < levels.TOP:
        so_far = so_far.after(play_level(mind, so_far.level, rng))
    return so_far.level


def climbs(name, count, seed=1):
    """The levels reached, lowest first."""
    rng = Random(seed)
    return sorted(climb(CLIMBERS[name], rng) for _ in range(count))


def main(count):
    print("climber   passes 1  passes 3  median  best in 10  best")
    for name in CLIMBERS:
        reached = climbs(name, count)
        first, third = (sum(it > level for it in reached) / count for level in (1, 3))
        print(
            f"{name:9} {first:8.1%} {third:9.1%} {median(reached):7.0f}"
            f" {reached[count * 9 // 10]:11} {reached[-1]:5}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
