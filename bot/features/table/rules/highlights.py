"""The most exciting thing about a round, for its reveal."""

from dataclasses import dataclass
from enum import StrEnum

from bot.game.ids import SeatIndex
from bot.game.scoring import halves_right
from bot.game.state import Flipping, Game, Play, Pointing, RoundResult

PHOTO_FINISH_MS = 300
COMEBACK_POINTS = 5


class Feat(StrEnum):
    COMEBACK = "comeback"
    PHOTO_FINISH = "photo_finish"
    NEW_LEADER = "new_leader"
    FOOLED_ALL = "fooled_all"
    ALL_FOUND = "all_found"
    PERFECT = "perfect"
    FOUND = "found"
    NOT_FOUND = "not_found"


@dataclass(frozen=True, slots=True)
class Highlight:
    feat: Feat
    seat: SeatIndex
    rival: SeatIndex | None = None
    figure: int = 0
    """The points made up in a comeback, or the milliseconds that decided a photo finish."""


def of_round(game: Game, result: RoundResult, deficits: dict[SeatIndex, int]) -> Highlight:
    """`game` has the new scores. `deficits` is how far each seat has trailed since it last led."""
    lead, race = _of_the_lead(game, result, deficits), _of_the_race(game, result)
    return min(filter(None, (lead, race)), key=lambda it: list(Feat).index(it.feat))


def deficits_after(game: Game, deficits: dict[SeatIndex, int]) -> dict[SeatIndex, int]:
    best = max((game.players[seat].score for seat in game.playing), default=0)
    behind = {seat: best - game.players[seat].score for seat in game.playing}
    return {seat: max(gap, deficits.get(seat, 0)) for seat, gap in behind.items() if gap}


def was_timed(game: Game, play: Play) -> bool:
    return not (play.estimated or game.players[play.seat].listens)


def _of_the_lead(
    game: Game, result: RoundResult, deficits: dict[SeatIndex, int]
) -> Highlight | None:
    gains = {play.seat: play.gain for play in result.plays}
    now = {seat: game.players[seat].score for seat in game.playing}
    before = {seat: score - gains.get(seat, 0) for seat, score in now.items()}
    leaders = [seat for seat, score in now.items() if score == max(now.values())]
    climbers = [seat for seat in leaders if before[seat] < max(before.values())]
    for seat in climbers:
        if deficits.get(seat, 0) >= COMEBACK_POINTS:
            return Highlight(Feat.COMEBACK, seat, figure=deficits[seat])
    return Highlight(Feat.NEW_LEADER, leaders[0]) if climbers and len(leaders) == 1 else None


def _of_the_race(game: Game, result: RoundResult) -> Highlight:
    finds = sorted((p for p in result.plays if p.tile == result.tile), key=lambda p: p.ms)
    if not finds:
        tried = [p for p in result.plays if p.pointing not in (Pointing.SILENT, Pointing.AWAY)]
        late = any(play.pointing is Pointing.LATE for play in tried)
        fooled = tried and not late and result.flipping is Flipping.CHOSEN
        return Highlight(Feat.FOOLED_ALL if fooled else Feat.NOT_FOUND, result.flipper)
    first = finds[0]
    chasers = [(play.ms - first.ms, play) for play in finds[1:]]
    chasers += [(play.margin, play) for play in result.plays if play.pointing is Pointing.BEATEN]
    # Speed scores nothing in a family game, so no child is told of being beaten.
    speed_counts = not game.rules.family and was_timed(game, first)
    for margin, play in sorted(chasers, key=lambda chaser: chaser[0]):
        if speed_counts and margin <= PHOTO_FINISH_MS and was_timed(game, play):
            return Highlight(Feat.PHOTO_FINISH, first.seat, play.seat, margin)
    if len(finds) == len(result.plays) > 1:
        return Highlight(Feat.ALL_FOUND, first.seat)
    for play in finds:
        if halves_right(play, result.hidden) == 2:
            return Highlight(Feat.PERFECT, play.seat)
    return Highlight(Feat.FOUND, first.seat)
