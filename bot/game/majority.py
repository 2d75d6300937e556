"""What the players may decide together: to stop, or to remove somebody."""

from dataclasses import replace

from bot.game.ids import SeatIndex, UserId
from bot.game.moves import Refusal, Refused, Remove
from bot.game.state import Game

STOP_REQUEST_ROUNDS = 2
"""A request to stop, or to remove somebody, expires after this many further rounds."""
FEWEST_TO_REMOVE = 2


def ask_to_stop(game: Game, seat: SeatIndex) -> Game:
    _check_has_a_say(game, seat)
    return game.with_player(seat, replace(game.players[seat], asked_to_stop_in=game.round))


def wants_to_stop(game: Game, seat: SeatIndex) -> bool:
    asked_in = game.players[seat].asked_to_stop_in
    return asked_in is not None and game.round - asked_in <= STOP_REQUEST_ROUNDS


def stop_requests_missing(game: Game) -> int:
    """How many more must ask before a majority of the people present wants to stop."""
    # Whoever is left alone must not be able to call off a game that they were losing.
    deserted = game.deserted
    voters = [s for s in _voters(game) if deserted or game.players[s].present] or game.people
    standing = sum(wants_to_stop(game, seat) for seat in voters)
    return max(0, len(voters) // 2 + 1 - standing)


def target_of(game: Game, asker: UserId, move: Remove) -> SeatIndex:
    target = game.seat_of(move.user_id)
    if move.user_id == asker:
        raise Refused(Refusal.NOT_YOURSELF)
    if target is None or target not in game.people:
        raise Refused(Refusal.ALREADY_GONE)
    return target


def ask_to_remove(game: Game, seat: SeatIndex, target: SeatIndex) -> Game:
    _check_has_a_say(game, seat)
    if len(_others(game, target)) < FEWEST_TO_REMOVE:
        raise Refused(Refusal.NEEDS_AN_ADMIN)
    return note_remover(game, seat, target)


def note_remover(game: Game, seat: SeatIndex | None, target: SeatIndex) -> Game:
    """`seat` is None for an admin who is not in the game."""
    if seat is None:
        return game
    asked = dict(game.players[target].removal_asked) | {seat: game.round}
    return game.with_player(target, replace(game.players[target], removal_asked=(*asked.items(),)))


def removers(game: Game, target: SeatIndex) -> list[SeatIndex]:
    asked = game.players[target].removal_asked
    return [seat for seat, at in asked if game.round - at <= STOP_REQUEST_ROUNDS]


def removal_requests_missing(game: Game, target: SeatIndex) -> int:
    others = _others(game, target)
    standing = sum(seat in others for seat in removers(game, target))
    return max(0, max(FEWEST_TO_REMOVE, len(others) // 2 + 1) - standing)


def voted_out(game: Game) -> SeatIndex | None:
    asked_about = (seat for seat in game.people if game.players[seat].removal_asked)
    return next((seat for seat in asked_about if not removal_requests_missing(game, seat)), None)


def _others(game: Game, target: SeatIndex) -> list[SeatIndex]:
    return [seat for seat in _voters(game) if seat != target]


def _voters(game: Game) -> list[SeatIndex]:
    """Late joiners cannot vote, so that nobody can bring in friends to gain a majority."""
    return [seat for seat in game.people if not game.players[seat].late] or game.people


def _check_has_a_say(game: Game, seat: SeatIndex) -> None:
    if seat not in _voters(game):
        raise Refused(Refusal.JOINED_TOO_LATE)
