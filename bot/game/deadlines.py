"""What happens to a game by itself as time passes, and after an outage."""

from dataclasses import replace
from random import Random

from bot.game import rounds
from bot.game.ids import UserId
from bot.game.mode import Alarm, mode_of
from bot.game.state import Cause, Game, Phase, Termination
from bot.game.waits import Moment, Outage


def due_at(game: Game) -> Moment | None:
    """When `time_out` is next needed. None once the game is over and tidied away."""
    return None if game.wait is None else _next_alarm(game).at


def time_out(game: Game, now: Moment, rng: Random) -> Game:
    """Act on the earliest deadline, which the caller knows to have passed."""
    return _next_alarm(game).ring(now, rng)


def resume(game: Game, outage: Outage) -> Game:
    """Give back the time that an outage took."""
    if game.wait is None:
        return game
    return mode_of(game).resume(replace(game, wait=game.wait.after(outage)), outage)


def shut_out(game: Game, now: Moment, cause: Cause | None = None, by: UserId | None = None) -> Game:
    """End the game because its chat refuses our messages, unless its mode can wait."""
    in_play = game.phase not in (Phase.LOBBY, Phase.ENDED)
    waiting = mode_of(game).shut_out(game, now) if in_play else None
    return waiting or rounds.end(game, Termination.CHAT_UNREACHABLE, now, cause, by)


def _next_alarm(game: Game) -> Alarm:
    due = game.clock.due
    if game.phase is Phase.ENDED:
        return Alarm(due, lambda *_: replace(game, wait=None))
    if game.clock.started is None:
        return Alarm(due, lambda now, _: shut_out(game, now))
    return min(mode_of(game).alarms(game), key=lambda alarm: alarm.at)
