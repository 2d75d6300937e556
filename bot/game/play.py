"""Applying a move to a game, and finding the events that it caused."""

from dataclasses import replace
from random import Random

from bot.game.ids import UserId
from bot.game.mode import mode_of
from bot.game.moves import (
    Ended,
    Event,
    Move,
    Ready,
    Refusal,
    Refused,
    RoundScored,
    TurnsOpened,
)
from bot.game.state import Game, Phase
from bot.game.waits import Moment


def play(game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
    if game.outcome is not None and not (game.phase is Phase.REVEAL and isinstance(move, Ready)):
        raise Refused(Refusal.GAME_OVER)
    return mode_of(game).play(game, user_id, move, now, rng)


def events_between(before: Game, after: Game) -> list[Event]:
    """Return the events that one step caused. A step scores at most one round."""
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


def anonymise(game: Game, user_id: UserId, stand_in: UserId) -> Game:
    game = mode_of(game).forget(game, user_id)
    if (seat := game.seat_of(user_id)) is None:
        return game
    return game.with_player(seat, replace(game.players[seat], user_id=stand_in, name=""))
