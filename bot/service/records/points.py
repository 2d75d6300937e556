"""The month's points race. Last place earns nothing, so losing again never helps."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from bot.service.records.standings import Standing

COUNTED_GAMES = 8
FIRST_PLACE = 2
FIRST_PLACE_ALONE = 1
"""With only computers to beat."""


def earned(places: Sequence[int], *, with_bonus: bool = True) -> list[int]:
    """Takes the people's places, in which computers are counted. Each person beaten is a point."""
    bonus = with_bonus * (FIRST_PLACE if len(places) > 1 else FIRST_PLACE_ALONE)
    rising = sorted(places)
    return [len(rising) - bisect_right(rising, own) + bonus * (own == 1) for own in places]


def add(standing: Standing, points: int) -> Standing:
    """One more game, which counts if it is among their best."""
    games = [*map(int, (standing.best_games or "").split()), points]
    best = sorted(filter(None, games), reverse=True)[:COUNTED_GAMES]
    return replace(standing, points=sum(best), best_games=" ".join(map(str, best)) or None)
