"""Who wins among four computers of unequal strength: `python -m tests.scripts.family [games]`.

Each seat is a person's, whose moves a computer chooses. The first is the youngest, and the others
sit in a random order.
"""

import sys
from collections import Counter
from random import Random

from bot.features.table.rules import computer
from bot.game.moves import Point, Vote
from bot.game.state import Level, Phase
from tests.game.support import Bare

LINE_UPS = [
    (Level.EASY, Level.NORMAL, Level.NORMAL, Level.HARD),
    (Level.EASY, Level.EASY, Level.NORMAL, Level.HARD),
]


def shares_of_wins(levels, games, **rules):
    wins = Counter()
    for seed in range(games):
        rng = Random(seed)
        order = [0, *rng.sample(range(1, len(levels)), len(levels) - 1)]
        winners = _play(Bare(len(levels), seed=seed, **rules), [levels[n] for n in order], rng)
        wins.update({order[seat]: 1 / len(winners) for seat in winners})
    return [wins[n] / games for n in range(len(levels))]


def _play(table, levels, rng):
    memories = [()] * len(levels)
    while (game := table.game).outcome is None:
        memories = [
            computer.study(level, memory, game.tiles.up, game.flipped, rng)
            for level, memory in zip(levels, memories, strict=True)
        ]
        table.to_race(tile := rng.choice(game.size.tiles))
        faces, racers = table.game.tiles.up, table.game.racers
        points = {seat: computer.point(levels[seat], memories[seat], faces, rng) for seat in racers}
        began = table.now
        for seat, (pointed, ms) in sorted(points.items(), key=lambda item: item[1][1]):
            table.wait(began + ms * game.rules.pace - table.now)
            if table.game.phase is Phase.POINT:
                table.do(seat, Point(pointed))
        if table.game.phase is Phase.POINT:
            table.wait(table.game.clock.due - table.now)
        for seat in racers:
            cookie = computer.vote(memories[seat], faces, tile, rng)
            table.do(seat, Vote(cookie.shape, cookie.colour))
        table.wait(table.game.clock.due - table.now)
    return game.outcome.winners


if __name__ == "__main__":
    for line_up in LINE_UPS:
        for family in (False, True):
            shares = shares_of_wins(
                line_up, int(sys.argv[1]) if sys.argv[1:] else 1000, family=family
            )
            told = (f"{level} {share:.0%}" for level, share in zip(line_up, shares, strict=True))
            print("family:" if family else "rulebook:", ", ".join(told))
