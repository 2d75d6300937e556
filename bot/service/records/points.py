"""The month's points race. Last place earns nothing, so losing again never helps."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from bot.service.records.standings import Standing

COUNTED_GAMES = 8
FIRST_PLACE = 2
FIRST_PLACE_ALONE = 1
"""The bonus for first place when all of the opponents were computers."""


def earned(places: Sequence[int], *, with_bonus: bool = True) -> list[int]:
    """A point for each person beaten, plus the winner's bonus. The places count computers too."""
    bonus = with_bonus * (FIRST_PLACE if len(places) > 1 else FIRST_PLACE_ALONE)
    rising = sorted(places)
    return [len(rising) - bisect_right(rising, own) + bonus * (own == 1) for own in places]


def add(standing: Standing, points: int) -> Standing:
    """Add a game's points, which count only if the game is among the person's best."""
    games = [*map(int, (standing.best_games or "").split()), points]
    best = sorted(filter(None, games), reverse=True)[:COUNTED_GAMES]
    return replace(standing, points=sum(best), best_games=" ".join(map(str, best)) or None)
