"""A person's record in one chat, and the achievements in it. Built from stored rounds alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.features.table.rules.highlights import COMEBACK_POINTS
from bot.features.table.rules.long import LONG
from bot.game.ids import ChatId, SeatIndex, UserId, by_seat
from bot.game.mode import mode_of
from bot.game.scoring import halves_right
from bot.game.state import (
    SEATS,
    STARTING_SCORE,
    Basis,
    Game,
    Level,
    Play,
    Presence,
    Result,
    RoundResult,
)
from bot.game.waits import LONG_AGO, Moment

LIGHTNING_MS = 2000
HAT_TRICK_WINS = 3
SHARP_EYE_FINDS = 4


class Achievement(StrEnum):
    FIRST_BITE = "first-bite"
    FIRST_WIN = "first-win"
    PERFECT_ROUND = "perfect-round"
    LIGHTNING = "lightning"
    SHARP_EYE = "sharp-eye"
    FLAWLESS = "flawless"
    COMEBACK = "comeback"
    PHOTO_FINISH = "photo-finish"
    HAT_TRICK = "hat-trick"
    FULL_TABLE = "full-table"
    SLOW_BAKE = "slow-bake"
    ROBOT_TAMER = "robot-tamer"


@dataclass(frozen=True, slots=True)
class Career:
    chat_id: ChatId
    user_id: UserId
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    pointed: int = 0
    pointed_right: int = 0
    halves: int = 0
    halves_right: int = 0
    fastest_ms: int | None = None
    achievements: str = ""
    last_played: Moment = LONG_AGO

    @property
    def earned(self) -> list[str]:
        return self.achievements.split()


def after_game(
    career: Career, game: Game, rounds: Sequence[RoundResult], seat: SeatIndex, own: Result | None
) -> Career:
    """Every round adds to accuracy; games, wins and achievements only with a result."""
    assert game.outcome is not None
    plays = [(result, play) for result in rounds for play in result.plays if play.seat == seat]
    finds = [play for result, play in plays if play.tile == result.tile]
    times = _times(game, seat, plays)
    if career.fastest_ms is not None:
        times.append(career.fastest_ms)
    career = replace(
        career,
        pointed=career.pointed + sum(play.tile is not None for _, play in plays),
        pointed_right=career.pointed_right + len(finds),
        halves=career.halves + sum(bool(play.shape) + bool(play.colour) for _, play in plays),
        halves_right=career.halves_right + sum(halves_right(p, r.hidden) for r, p in plays),
        fastest_ms=min(times, default=None),
        last_played=game.outcome.at,
    )
    if own is None or game.verdict is None:
        return career

    won = own.won
    # Being the last one left is not a win, but it does not break a streak.
    outlasted = game.verdict.basis is Basis.WALKOVER and game.players[seat].present
    streak = career.streak + won if won or outlasted else 0
    career = replace(
        career,
        games=career.games + 1,
        wins=career.wins + won,
        streak=streak,
        best_streak=max(streak, career.best_streak),
    )
    deserved = _deserved(career, game, rounds, seat, own)
    new = [name for name in Achievement if deserved[name] and name not in career.earned]
    return replace(career, achievements=" ".join(career.earned + new))


def _deserved(
    career: Career, game: Game, rounds: Sequence[RoundResult], seat: SeatIndex, own: Result
) -> dict[Achievement, bool]:
    assert game.outcome is not None and game.verdict is not None
    # The feats of a winner take a whole game, and not a lead when it was cut short.
    player, won = game.players[seat], own.won and game.verdict.basis is Basis.PLAYED_OUT
    plays = [(result, play) for result in rounds for play in result.plays if play.seat == seat]
    found = [play.tile == result.tile for result, play in plays]
    named = [halves_right(play, result.hidden) == 2 for result, play in plays]
    never_wrong = all(named) and all(play.tile in (None, result.tile) for result, play in plays)
    rivals = [game.players[other] for other in game.playing if other != seat]
    runner_up = max((rival.score for rival in rivals), default=None)
    beaten = [
        loser
        for other, loser in by_seat(game.players)
        if won
        and other not in game.outcome.winners
        and loser.rounds_before_going != 0
        and not loser.late
        and loser.presence is not Presence.REMOVED
    ]
    return {
        Achievement.FIRST_BITE: player.present or own.won,
        Achievement.FIRST_WIN: own.won,
        Achievement.PERFECT_ROUND: any(a and b for a, b in zip(found, named, strict=True)),
        Achievement.LIGHTNING: any(ms < LIGHTNING_MS for ms in _times(game, seat, plays)),
        Achievement.SHARP_EYE: sum(found) >= SHARP_EYE_FINDS,
        Achievement.FLAWLESS: won and never_wrong and not player.late,
        Achievement.COMEBACK: won and _furthest_behind(game, rounds, seat) >= COMEBACK_POINTS,
        Achievement.PHOTO_FINISH: won and runner_up == player.score - 1,
        Achievement.HAT_TRICK: career.streak >= HAT_TRICK_WINS,
        Achievement.FULL_TABLE: sum(loser.level is None for loser in beaten) >= SEATS - 1,
        Achievement.SLOW_BAKE: mode_of(game) is LONG and player.present and bool(rivals),
        Achievement.ROBOT_TAMER: any(loser.level is Level.HARD for loser in beaten),
    }


def _times(game: Game, seat: SeatIndex, plays: Sequence[tuple[RoundResult, Play]]) -> list[int]:
    """The times of the finds that can be compared with other people's."""
    if game.players[seat].listens:
        return []
    return [play.ms for result, play in plays if play.tile == result.tile and not play.estimated]


def _furthest_behind(game: Game, rounds: Sequence[RoundResult], seat: SeatIndex) -> int:
    scores, furthest = [STARTING_SCORE] * len(game.players), 0
    for result in rounds:
        for play in result.plays:
            scores[play.seat] = play.score
        furthest = max(furthest, max(scores) - scores[seat])
    return furthest
