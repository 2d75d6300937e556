"""Ratings by finishing place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from openskill.models import BradleyTerryFull

from bot.game.ids import ChatId, UserId
from bot.game.waits import Moment

# PlackettLuce, the library's default, can rate a tied second below fourth.
_MODEL = BradleyTerryFull()

ALL_TIME = "all"
STARTING_RATING = 1000
POINTS_PER_MU = 20
PROVISIONAL_GAMES = 5


@dataclass(frozen=True, slots=True)
class Standing:
    """One person on one leaderboard. Each month's board starts everyone afresh."""

    chat_id: ChatId
    mode: str
    period: str
    user_id: UserId
    games: int = 0
    wins: int = 0
    rated_games: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    points: int = 0
    """On a month's board, and on every board of a game with guests."""
    best_games: str | None = None
    """The points of each game that counts, with spaces between."""

    @property
    def rating(self) -> int:
        return round(STARTING_RATING + POINTS_PER_MU * (self.mu - _MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.rated_games < PROVISIONAL_GAMES


def month_of(at: Moment) -> str:
    return datetime.fromtimestamp(at / 1000, UTC).strftime("%Y-%m")


def rate(standings: Sequence[Standing], places: Sequence[int]) -> list[Standing]:
    teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [
        replace(standing, mu=team[0].mu, sigma=team[0].sigma, rated_games=standing.rated_games + 1)
        for standing, team in zip(standings, rated, strict=True)
    ]
