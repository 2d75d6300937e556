"""The way in for moves: `play(game, who, move, now, rng)` is the next game, or `Refused`."""

from dataclasses import replace
from random import Random

from bot.game import live, lobby, long, rounds
from bot.game.ids import SeatIndex, UserId
from bot.game.moves import (
    AskToStop,
    Ended,
    Event,
    Join,
    Leave,
    LobbyMove,
    Move,
    Ready,
    Refusal,
    Refused,
    RoundScored,
    TurnsOpened,
)
from bot.game.state import Game, Mode, Phase, Player, Presence, Termination
from bot.game.waits import Moment

STOP_REQUEST_ROUNDS = 2
"""A request to stop lapses after this many further rounds."""


def play(game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
    if game.outcome is not None and not (game.phase is Phase.REVEAL and isinstance(move, Ready)):
        raise Refused(Refusal.GAME_OVER)
    if isinstance(move, Join):
        return lobby.join(game, Player(user_id, move.name))
    seat = game.seat_of(user_id)
    if seat is None or not game.players[seat].playing:
        raise Refused(Refusal.NOT_SEATED if game.phase is Phase.LOBBY else Refusal.NOT_PLAYING)
    if isinstance(move, Leave):
        return _leave(game, seat, now, rng)
    if isinstance(move, AskToStop):
        game = game.with_player(seat, replace(game.players[seat], asked_to_stop_in=game.round))
        return game if stop_requests_missing(game) else rounds.end(game, Termination.STOPPED, now)
    if isinstance(move, LobbyMove):
        return lobby.play(game, seat, move, now, rng)
    if game.phase is Phase.LOBBY:
        raise Refused(Refusal.TOO_LATE)
    mode = live if game.mode is Mode.LIVE else long
    played: Game = mode.play(game, seat, move, now, rng)
    return played


def stop_requests_missing(game: Game) -> int:
    """How many more people must ask before a majority wants to stop."""
    asked = [game.players[seat].asked_to_stop_in for seat in game.people]
    standing = sum(at is not None and game.round - at <= STOP_REQUEST_ROUNDS for at in asked)
    return max(0, len(asked) // 2 + 1 - standing)


def events_between(before: Game, after: Game) -> list[Event]:
    """What one step brought about. A step scores at most one round."""
    events: list[Event] = []
    if after.last is not None and after.rounds_scored > before.rounds_scored:
        events.append(RoundScored(after.last))
    if after.outcome is not None and before.outcome is None:
        events.append(Ended(after.outcome))
    if _open_wait(after) not in (None, _open_wait(before)):
        events.append(TurnsOpened())
    return events


def _open_wait(game: Game) -> tuple[int, Phase] | None:
    if game.mode is Mode.LIVE or game.phase not in (Phase.FLIP, Phase.VISITS):
        return None
    return None if game.clock.started is None else (game.round, game.phase)


def _leave(game: Game, seat: SeatIndex, now: Moment, rng: Random) -> Game:
    if game.phase is Phase.LOBBY:
        return lobby.leave(game, seat, now)
    game = rounds.unseat(game, seat, Presence.LEFT)
    if rounds.too_few(game):
        return rounds.end(game, Termination.TOO_FEW_PLAYERS, now)
    if game.mode is Mode.LIVE:
        return live.after_departure(game, now, rng)
    return long.after_departure(game, now, rng)
