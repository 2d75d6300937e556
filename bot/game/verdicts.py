"""What a game counts for. It is decided here, once, and stored with the game.

Neither losing nor leading may make it pay to end a game. So a game that is cut short counts as it
stood, unless its leader had a hand in that. Scoreboards, screens and the export only read this.
"""

from collections.abc import Collection
from dataclasses import replace

from bot.game import majority
from bot.game.ids import SeatIndex, by_seat
from bot.game.mode import mode_of
from bot.game.state import Basis, Game, Outcome, Presence, Result, Termination, Verdict

FEWEST_ROUNDS = 2
"""A game that is cut short before this many rounds are scored does not count."""
Seats = Collection[SeatIndex]


def conclude(game: Game, outcome: Outcome, by: Seats = ()) -> Game:
    """Give the game its outcome and its verdict. `by` are the players who ended it, if any did."""
    game = replace(game, outcome=outcome)
    has_no_rival = mode_of(game).played_alone and not game.computers
    if game.verdict is not None or has_no_rival:
        return game
    return _settle(game, _nothing_to_count(game) or _basis(game, outcome.termination, by))


def before_removal(game: Game, target: SeatIndex, *, ends_it: bool = False) -> Game:
    """Settle the result now, if removing this player would bend it. The rest may play on."""
    if game.verdict is not None:
        return game
    by = majority.removers(game, target)
    void = _nothing_to_count(game) or _why_void(game, by)
    if ends_it or (target in leaders(game) and void in (None, Basis.AGREED)):
        return _settle(game, void or Basis.REMOVAL)
    if void is None and mode_of(game).rated and _is_ahead(game, target, of=by):
        # They would otherwise be spared a defeat, and the rating that it costs.
        return _settle(game, Basis.REMOVAL)
    return game


def results(game: Game) -> dict[SeatIndex, Result]:
    """The result of each seat that the game counts for. It is empty if the game does not count."""
    if game.verdict is None or not game.verdict.counts:
        return {}
    stored = {seat: player.result for seat, player in by_seat(game.players) if player.result}
    # Games that ended in format 2 or earlier have a verdict, but no stored results.
    return stored or _results_now(game, game.verdict.basis)


def leaders(game: Game) -> list[SeatIndex]:
    places = mode_of(game).places(game)
    return [seat for seat in game.playing if places.get(seat) == 1]


def _basis(game: Game, termination: Termination, by: Seats) -> Basis:
    match termination:
        case Termination.WON:
            return Basis.PLAYED_OUT
        case Termination.NO_WINNER:
            return Basis.NO_POINTS
        case Termination.TOO_FEW_PLAYERS:
            return Basis.WALKOVER if _somebody_stayed(game) else Basis.CALLED_OFF
    return _why_void(game, by) or Basis.CUT_SHORT


def _nothing_to_count(game: Game) -> Basis | None:
    if not game.rounds_scored:
        return Basis.TOO_EARLY
    return Basis.UNPLAYED if game.unplayed_rounds == game.rounds_scored else None


def _why_void(game: Game, by: Seats) -> Basis | None:
    """Why the game would not count if it were cut short now. None if it would count."""
    mode, ahead = mode_of(game), leaders(game)
    if mode.played_alone:
        return Basis.CALLED_OFF
    if game.rounds_scored < FEWEST_ROUNDS:
        return Basis.TOO_EARLY
    if len(ahead) in (0, len(mode.places(game))):
        return Basis.LEVEL
    if game.players[ahead[0]].score < mode.lowest_winning_score:
        return Basis.NO_POINTS
    agreed = any(seat in by or majority.wants_to_stop(game, seat) for seat in ahead)
    return Basis.AGREED if agreed else None


def _somebody_stayed(game: Game) -> bool:
    """A player who is only away has stayed longer than one who left."""
    players = [game.players[seat] for seat in mode_of(game).places(game)]
    somebody_left = any(player.presence is Presence.LEFT for player in players)
    return any(player.playing if somebody_left else player.present for player in players)


def _is_ahead(game: Game, seat: SeatIndex, of: Seats) -> bool:
    places = mode_of(game).places(game)
    return seat in places and any(places.get(other, 0) > places[seat] for other in of)


def _settle(game: Game, basis: Basis) -> Game:
    verdict = Verdict(basis, game.rounds_scored)
    settled = _results_now(game, basis) if verdict.counts else {}
    players = tuple(replace(p, result=settled.get(seat)) for seat, p in by_seat(game.players))
    return replace(game, verdict=verdict, players=players).revised()


def _results_now(game: Game, basis: Basis) -> dict[SeatIndex, Result]:
    if basis in (Basis.CUT_SHORT, Basis.REMOVAL):
        winners: Seats = [seat for seat in leaders(game) if game.players[seat].present]
    else:
        winners = game.outcome.winners if game.outcome else ()
    return {
        seat: Result(place, game.players[seat].score, seat in winners)
        for seat, place in mode_of(game).places(game).items()
    }
