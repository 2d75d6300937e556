"""Something true and kind to say of each player who did not win."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from bot.features.table.rules.highlights import was_timed
from bot.game.ids import SeatIndex
from bot.game.scoring import halves_right
from bot.game.state import Flipping, Game, Pointing, RoundResult


class Award(StrEnum):
    """From the grandest down. The first three need a better record than anybody else's."""

    QUICKEST = "quickest"
    TRICKIEST = "trickiest"
    MEMORY = "memory"
    PERFECT = "perfect"
    FINDER = "finder"
    SO_CLOSE = "so_close"
    COLOURS = "colours"
    SHAPES = "shapes"
    BOLD = "bold"
    COMPANY = "company"


def hand_out(game: Game, rounds: Sequence[RoundResult]) -> dict[SeatIndex, Award]:
    """Two players get the same award only if one of them deserves no other."""
    if game.outcome is None or not game.outcome.winners:
        return {}
    seats = [seat for seat in game.playing if seat not in game.outcome.winners]
    merits = _merits(game, rounds)
    given: dict[SeatIndex, Award] = {}
    for award, deserving in merits.items():
        if waiting := [seat for seat in seats if deserving[seat] and seat not in given]:
            given[max(waiting, key=deserving.__getitem__)] = award
    return {
        seat: given.get(seat) or next((a for a in merits if merits[a][seat]), Award.COMPANY)
        for seat in seats
    }


def _merits(game: Game, rounds: Sequence[RoundResult]) -> dict[Award, Counter[SeatIndex]]:
    plays = [(result, play) for result in rounds for play in result.plays]
    finds = [(result, play) for result, play in plays if play.tile == result.tile]
    times = [(play.ms, play.seat) for _, play in finds if was_timed(game, play)]
    colours = Counter(play.seat for result, play in plays if play.colour is result.hidden.colour)
    shapes = Counter(play.seat for result, play in plays if play.shape is result.hidden.shape)
    unfound = Counter(
        result.flipper
        for result in rounds
        if result.flipping is Flipping.CHOSEN and all(p.tile != result.tile for p in result.plays)
    )
    return {
        Award.QUICKEST: _sole_best(Counter({s: 1 for ms, s in times if ms == min(times)[0]})),
        Award.TRICKIEST: _sole_best(unfound),
        Award.MEMORY: _sole_best(colours + shapes),
        Award.PERFECT: Counter(p.seat for r, p in finds if halves_right(p, r.hidden) == 2),
        Award.FINDER: Counter(play.seat for _, play in finds),
        Award.SO_CLOSE: Counter(p.seat for _, p in plays if p.pointing is Pointing.BEATEN),
        Award.COLOURS: colours,
        Award.SHAPES: shapes,
        Award.BOLD: Counter(play.seat for _, play in plays if play.tile is not None),
    }


def _sole_best(counts: Counter[SeatIndex]) -> Counter[SeatIndex]:
    best = [seat for seat, count in counts.items() if count == max(counts.values())]
    return Counter(best if len(best) == 1 else ())
