"""What happened to each player in a race. Every caption, picture, toast and export reads this."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.game.ids import SeatIndex
from bot.game.state import Game, Play, Pointing

RIGHT_TILE, WRONG_TILE, FIRST_FINDER = 2, -1, 1


@dataclass(frozen=True, slots=True)
class Raced:
    seat: SeatIndex
    pointing: Pointing
    tile: int | None = None
    """Where they pointed, whether or not they took it."""
    ms: int = 0
    margin: int = 0
    """By how many milliseconds they were beaten."""
    first: bool = False
    nothing_to_lose: bool = False
    """Pointing cannot take a player below zero."""

    @property
    def took_a_tile(self) -> bool:
        return self.pointing in (Pointing.FOUND, Pointing.WRONG)

    @property
    def points(self) -> int:
        if self.pointing is Pointing.FOUND:
            return RIGHT_TILE + FIRST_FINDER * self.first
        return WRONG_TILE if self.pointing is Pointing.WRONG and not self.nothing_to_lose else 0


def entrants(game: Game) -> list[SeatIndex]:
    """Moves made before leaving still count: they may have kept a rival off a tile."""
    return [
        seat
        for seat in map(SeatIndex, range(len(game.players)))
        if seat != game.flipper
        and game.is_in_round(seat)
        and (game.players[seat].playing or game.turns[seat].acted)
    ]


def race_among(game: Game, seats: Iterable[SeatIndex]) -> list[Raced]:
    """Return these seats' results, quickest first. Other seats do not affect them."""
    turns, shared = game.turns, game.rules.every_finder
    first_on: dict[int, SeatIndex] = {}
    results = []
    for seat in sorted(seats, key=lambda s: (turns[s].ms, turns[s].stamp, turns[s].order)):
        turn = turns[seat]
        if turn.tile is not None:
            # If people race at different times, we learn only now who reached a tile first.
            rival = first_on.setdefault(turn.tile, seat)
            if shared or rival == seat:
                found = turn.tile == game.flipped
                first = shared and found and rival == seat and not game.rules.family
                pointing = Pointing.FOUND if found else Pointing.WRONG
                at_zero = not found and game.players[seat].score == 0
                results.append(Raced(seat, pointing, turn.tile, turn.ms, 0, first, at_zero))
            else:
                results.append(_beaten(game, seat, turn.tile, turn.ms - turns[rival].ms))
        elif turn.missed is not None:
            results.append(_beaten(game, seat, turn.missed, turn.margin))
        else:
            results.append(Raced(seat, turn.no_tile or Pointing.SILENT))
    return sorted(results, key=lambda raced: raced.tile is None)


def raced_in(play: Play, flipped: int) -> Raced:
    """Read a scored round. Format 1 stored only who took a tile and who was beaten to one."""
    pointing = play.pointing
    if pointing is Pointing.UNRECORDED and play.beaten:
        return Raced(play.seat, Pointing.BEATEN)
    if play.tile is not None:
        pointing = Pointing.FOUND if play.tile == flipped else Pointing.WRONG
        return Raced(play.seat, pointing, play.tile, play.ms, 0, play.first, play.nothing_to_lose)
    return Raced(play.seat, pointing, play.missed, play.ms, play.margin)


def _beaten(game: Game, seat: SeatIndex, tile: int, margin: int) -> Raced:
    pointing = Pointing.BEATEN if tile == game.flipped else Pointing.SPARED
    return Raced(seat, pointing, tile, game.turns[seat].ms, margin)
