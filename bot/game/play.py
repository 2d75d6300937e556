"""The way in for moves: `play(game, who, move, now, rng)` is the next game, or `Refused`."""

from random import Random

from bot.game import lobby, majority
from bot.game.ids import UserId
from bot.game.majority import STOP_REQUEST_ROUNDS, stop_requests_missing
from bot.game.modes import mode_of
from bot.game.moves import (
    AskToStop,
    Ended,
    Event,
    Join,
    Leave,
    LobbyMove,
    MoreSeats,
    Move,
    Ready,
    Refusal,
    Refused,
    Remove,
    RoundScored,
    TurnsOpened,
)
from bot.game.state import Game, Phase, Player
from bot.game.waits import Moment

__all__ = ["STOP_REQUEST_ROUNDS", "events_between", "play", "stop_requests_missing"]


def play(game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
    if game.outcome is not None and not (game.phase is Phase.REVEAL and isinstance(move, Ready)):
        raise Refused(Refusal.GAME_OVER)
    if game.phase is not Phase.LOBBY:
        return mode_of(game).play(game, user_id, move, now, rng)
    if isinstance(move, Join):
        return lobby.join(game, Player(user_id, move.name), now)
    if isinstance(move, MoreSeats):
        return lobby.more_seats(game)
    if isinstance(move, Remove) and move.by_admin:
        return lobby.remove(game, majority.target_of(game, user_id, move), now)
    if (seat := game.seat_of(user_id)) is None:
        raise Refused(Refusal.NOT_SEATED)
    if isinstance(move, Leave):
        return lobby.leave(game, seat, now)
    if isinstance(move, AskToStop):
        return lobby.count_requests(majority.ask_to_stop(game, seat), now)
    if isinstance(move, Remove):
        game = majority.ask_to_remove(game, seat, majority.target_of(game, user_id, move))
        return lobby.count_requests(game, now)
    if isinstance(move, LobbyMove):
        return lobby.play(game, seat, move, now, rng)
    raise Refused(Refusal.NOT_STARTED)


def events_between(before: Game, after: Game) -> list[Event]:
    """What one step brought about. A step scores at most one round."""
    events: list[Event] = []
    if after.last is not None and after.rounds_scored > before.rounds_scored:
        events.append(RoundScored(after.last))
    if after.outcome is not None and before.outcome is None:
        events.append(Ended(after.outcome))
    if _open_wait(after) not in (None, _open_wait(before)):
        events.append(TurnsOpened())
    elif _open_wait(after) is not None:
        mode = mode_of(after)
        if returned := tuple(mode.reminders(after).keys() - mode.reminders(before).keys()):
            events.append(TurnsOpened(returned))
    return events


def _open_wait(game: Game) -> tuple[int, Phase] | None:
    if game.wait is None or game.wait.started is None or not mode_of(game).reminders(game):
        return None
    return game.round, game.phase
