"""Ratings by finishing place."""

from collections.abc import Sequence
from dataclasses import replace

from openskill.models import BradleyTerryFull

from bot.features.table.rules.live import LIVE
from bot.features.table.rules.long import LONG
from bot.service.records.standings import STARTING_MU, STARTING_SIGMA, Standing

CATEGORIES = (LIVE.category, LONG.category)
"""Each of these categories has its own leaderboards."""
# PlackettLuce, the library's default, can rate a tied second below fourth.
_MODEL = BradleyTerryFull(mu=STARTING_MU, sigma=STARTING_SIGMA)


def rate(standings: Sequence[Standing], places: Sequence[int]) -> list[Standing]:
    teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [
        replace(standing, mu=team[0].mu, sigma=team[0].sigma, rated_games=standing.rated_games + 1)
        for standing, team in zip(standings, rated, strict=True)
    ]
