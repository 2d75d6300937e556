"""Who is crowned by rating and who by points, over many simulated months.

    python -m tests.scripts.seasons [--months 2000] [--seed 1]

A group has four regulars and six occasional players. Skill and a game's luck are both normal, with
the same spread. Ratings and points are the bot's own.
"""

import argparse
from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from bot.features.table.usecases import ratings
from bot.service.records import points
from bot.service.records.standings import Standing

REGULARS, PLAYERS = 4, 10
RULES = {
    "rating": lambda s: (s.mu, s.wins, s.games),
    "points": lambda s: (s.points, s.wins, -s.games),
}
OUTCOMES = ("best regular", "under five games", "third-best regular")


@dataclass(frozen=True)
class Group:
    games: int
    regulars_come: float = 0.7
    others_come: float = 0.12
    grinder: bool = False
    """The third-best regular plays every game."""


GROUPS = {
    "8 games a month": Group(8),
    "20 games a month": Group(20),
    "60 games a month": Group(60),
    "40, the third-best in all": Group(40, 0.3, 0.2, grinder=True),
}


def play_month(group, rng):
    """Everyone's standing. The regulars are players 0 to 3, the best first."""
    skills = [rng.gauss(0, 1) for _ in range(PLAYERS)]
    skills[:REGULARS] = sorted(skills[:REGULARS], reverse=True)
    comes = [group.regulars_come] * REGULARS + [group.others_come] * (PLAYERS - REGULARS)
    comes[2] = 1 if group.grinder else comes[2]
    standings = [Standing(0, "live", "", player) for player in range(PLAYERS)]
    for _ in range(group.games):
        table = []
        while not 2 <= len(table) <= 8:
            table = [player for player in range(PLAYERS) if rng.random() < comes[player]]
        table.sort(key=lambda player: rng.gauss(skills[player], 1), reverse=True)
        places = range(1, len(table) + 1)
        rated = ratings.rate([standings[player] for player in table], places)
        for standing, place, earned in zip(rated, places, points.earned(places), strict=True):
            played = replace(standing, games=standing.games + 1, wins=standing.wins + (place == 1))
            standings[standing.user_id] = points.add(played, earned)
    return [standing for standing in standings if standing.games]


def shares(group, months, seed):
    """How often each rule gives each outcome. A shared crown counts in parts."""
    rng, tally = Random(seed), Counter()
    for _ in range(months):
        standings = play_month(group, rng)
        for rule, merit in RULES.items():
            best = max(map(merit, standings))
            crowned = [standing for standing in standings if merit(standing) == best]
            for champion in crowned:
                facts = (champion.user_id == 0, champion.games < 5, champion.user_id == 2)
                for outcome, fact in zip(OUTCOMES, facts, strict=True):
                    tally[rule, outcome] += fact / len(crowned) / months
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--months", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(f"| Champion, by rating → by points | {' | '.join(OUTCOMES)} |\n|---|---|---|---|")
    for name, group in GROUPS.items():
        tally = shares(group, options.months, options.seed)
        cells = (" → ".join(f"{tally[rule, o]:.0%}" for rule in RULES) for o in OUTCOMES)
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
