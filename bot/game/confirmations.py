"""Starting a clock when its screen is delivered. A viewer is a seat, or None for the chat."""

from dataclasses import replace
from random import Random

from bot.game.ids import SeatIndex
from bot.game.mode import mode_of
from bot.game.state import Game, Phase
from bot.game.waits import Moment, Wait


def sending(game: Game, viewer: SeatIndex | None, now: Moment) -> Game:
    """Note that a call to show the viewer's current screen is about to be made."""
    wait = _wait_of(game, viewer)
    if wait is None or wait.started is not None or wait.sent is not None:
        return game
    return _with_wait(game, viewer, replace(wait, sent=now))


def not_sent(game: Game, viewer: SeatIndex | None, call_began: Moment) -> Game:
    """Note that this call failed. An earlier call that may have arrived still counts."""
    wait = _wait_of(game, viewer)
    if wait is None or wait.started is not None or wait.sent != call_began:
        return game
    return _with_wait(game, viewer, replace(wait, sent=None))


def shown(game: Game, viewer: SeatIndex | None, now: Moment, rng: Random) -> Game:
    """Start the viewer's clock, because Telegram has confirmed their screen."""
    if (wait := _wait_of(game, viewer)) is not None:
        if wait.started is not None:
            return game
        game = _with_wait(game, viewer, wait.begun(now))
    if game.phase in (Phase.LOBBY, Phase.ENDED):
        return game
    return mode_of(game).shown(game, viewer, now, rng)


def tapped(game: Game, viewer: SeatIndex | None, stamp: Moment, rng: Random) -> Game:
    """A tap proves that the screen arrived. If it came first, time counts from our call."""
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
    return game.wait if viewer is None else mode_of(game).private_clock(game, viewer)


def _with_wait(game: Game, viewer: SeatIndex | None, wait: Wait) -> Game:
    if viewer is None:
        return replace(game, wait=wait)
    return mode_of(game).with_private_clock(game, viewer, wait)
