"""Starting clocks from what delivery learns. A viewer is a seat, or None for the table."""

from dataclasses import replace
from random import Random

from bot.game import live, long
from bot.game.ids import SeatIndex
from bot.game.state import Game, Mode, Phase
from bot.game.waits import Moment, Wait


def sending(game: Game, viewer: SeatIndex | None, now: Moment) -> Game:
    """A call that would show the viewer's current screen is about to be made."""
    wait = _wait_of(game, viewer)
    if wait is None or wait.started is not None or wait.sent is not None:
        return game
    return _with_wait(game, viewer, replace(wait, sent=now))


def not_sent(game: Game, viewer: SeatIndex | None, call_began: Moment) -> Game:
    """That call certainly failed. An earlier one whose fate is unknown still counts."""
    wait = _wait_of(game, viewer)
    if wait is None or wait.started is not None or wait.sent != call_began:
        return game
    return _with_wait(game, viewer, replace(wait, sent=None))


def shown(game: Game, viewer: SeatIndex | None, now: Moment, rng: Random) -> Game:
    """The viewer's current screen is confirmed."""
    if viewer is not None and game.mode is Mode.LIVE:
        return live.prompt_shown(game, viewer, now)
    wait = _wait_of(game, viewer)
    if wait is None or wait.started is not None:
        return game
    game = _with_wait(game, viewer, wait.begun(now))
    if viewer is not None or game.phase is Phase.LOBBY:
        return game
    if game.mode is Mode.LIVE:
        return live.after_shown(game, now, rng)
    return long.close_when_done(game, now)


def tapped(game: Game, viewer: SeatIndex | None, stamp: Moment, rng: Random) -> Game:
    """A tap proves that the screen arrived. If it beat confirmation, time runs from the call."""
    wait = _wait_of(game, viewer)
    if wait is None:
        return game
    stamp = wait.moved_on(stamp)
    call_began = stamp if wait.sent is None else min(stamp, wait.sent)
    if wait.started is None:
        return shown(game, viewer, call_began, rng)
    if stamp < wait.started:
        return _with_wait(game, viewer, replace(wait, started=call_began))
    return game


def _wait_of(game: Game, viewer: SeatIndex | None) -> Wait | None:
    if viewer is None:
        return game.wait
    return game.turns[viewer].visit.wait if game.phase is Phase.VISITS else None


def _with_wait(game: Game, viewer: SeatIndex | None, wait: Wait) -> Game:
    if viewer is None:
        return replace(game, wait=wait)
    return game.with_visit(viewer, replace(game.turns[viewer].visit, wait=wait))
