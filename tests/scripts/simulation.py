"""How well each level of computer plays: `python -m tests.scripts.simulation [games]`.

Each game is a live one between the three levels and a person who only ever passes.
"""

import sys
from collections import Counter
from contextlib import suppress
from statistics import median

from bot.game.moves import Point, Refused, RoundScored
from bot.game.state import Level, Phase, Pointing
from tests.game.support import Bare


def simulate(games):
    """Each level's share of wins, of rounds by how it pointed, and of vote halves right."""
    tallies = {level: Counter() for level in Level}
    times = {level: [] for level in Level}
    for seed in range(games):
        levels = [list(Level)[(seed + turn) % len(Level)] for turn in range(len(Level))]
        game, results = _play(Bare(1, seed=seed, computers=levels))
        for seat in game.outcome.winners:
            tallies[game.players[seat].level]["wins"] += 1 / len(game.outcome.winners)
        for result in results:
            for play in result.plays:
                if level := game.players[play.seat].level:
                    tally = tallies[level]
                    tally["rounds"] += 1
                    tally["answered"] += play.pointing is not Pointing.SILENT
                    tally["halves"] += (play.shape is result.hidden.shape) + (
                        play.colour is result.hidden.colour
                    )
                    if play.tile is not None:
                        tally["found" if play.tile == result.tile else "wrong"] += 1
                        times[level].append(play.ms)
    return {
        level: {
            "wins": tally["wins"] / games,
            "found": tally["found"] / tally["rounds"],
            "wrong": tally["wrong"] / tally["rounds"],
            "answered": tally["answered"] / tally["rounds"],
            "halves": tally["halves"] / tally["rounds"] / 2,
            "median_ms": median(times[level]),
            "quickest_ms": min(times[level]),
        }
        for level, tally in tallies.items()
    }


def _play(table):
    while table.game.outcome is None:
        if table.game.phase is Phase.POINT:
            with suppress(Refused):
                table.do(0, Point(None))
        table.wait(1000)
    return table.game, [event.result for event in table.events if isinstance(event, RoundScored)]


if __name__ == "__main__":
    for level, figures in simulate(int(sys.argv[1]) if sys.argv[1:] else 3000).items():
        print(level, {name: round(value, 3) for name, value in figures.items()})
