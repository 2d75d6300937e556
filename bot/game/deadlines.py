"""What happens to a game by itself as time passes, and after an outage."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from random import Random

from bot.game import live, long, rounds, visits
from bot.game.ids import SeatIndex, by_seat
from bot.game.state import Game, Mode, Phase, Termination
from bot.game.waits import Moment, Outage


class _Alarm(IntEnum):
    INTENT = 0
    VISIT = 1
    PHASE = 2
    REMINDER = 3


def due_at(game: Game) -> Moment | None:
    """When `time_out` is next needed. Only a game that is over and tidied away has no such time."""
    return min(_alarms(game))[0] if game.wait is not None else None


def time_out(game: Game, now: Moment, rng: Random) -> Game:
    """Act on the earliest deadline, which the caller knows to have passed."""
    _, alarm, seat = min(_alarms(game))
    if alarm is _Alarm.INTENT:
        return live.act_on_intent(game, seat, rng)
    if alarm is _Alarm.VISIT:
        return visits.time_out(game, seat, now)
    if alarm is _Alarm.REMINDER:
        return visits.remind(game, seat)
    if game.phase is Phase.ENDED:
        return replace(game, wait=None)
    if game.clock.started is None:
        return rounds.end(game, Termination.CHAT_UNREACHABLE, now)
    if game.phase is Phase.LOBBY:
        return rounds.end(game, Termination.LOBBY_CLOSED, now)
    if game.mode is Mode.LIVE:
        return live.close_phase(game, now, rng)
    return long.close_phase(game, now, rng)


def resume(game: Game, outage: Outage) -> Game:
    """Give back the time that an outage took."""
    if game.wait is None:
        return game
    game = replace(game, wait=game.wait.after(outage))
    for seat, turn in by_seat(game.turns):
        if turn.intent is not None:
            intent = replace(turn.intent, at=turn.intent.at + (outage.end - outage.start))
            game = game.with_turn(seat, replace(turn, intent=intent))
        game = visits.resume(game, seat, outage)
    return game


def _alarms(game: Game) -> Iterator[tuple[Moment, _Alarm, SeatIndex]]:
    yield long.round_ends(game), _Alarm.PHASE, SeatIndex(0)
    if game.outcome is not None:
        return
    if game.mode is Mode.LIVE:
        for seat, turn in by_seat(game.turns):
            if turn.intent is not None:
                yield turn.intent.at, _Alarm.INTENT, seat
        return
    for seat in long.awaited(game):
        visit = game.turns[seat].visit
        if visit.wait is not None:
            yield visit.wait.deadline, _Alarm.VISIT, seat
        if visit.remind_at is not None:
            yield visit.remind_at, _Alarm.REMINDER, seat
