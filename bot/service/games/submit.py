"""The one way to change a game: check, apply, save, announce.

Nothing else assigns `Match.game`. Rounds and results are saved here; the unit of work writes the
game itself as it commits, and then tells delivery and the sweeper what has changed.
"""

import logging
from contextlib import suppress
from dataclasses import replace
from typing import overload

from bot.game import confirmations, deadlines, rewinding, rounds
from bot.game.mode import mode_of
from bot.game.moves import (
    AnyTimeMove,
    Back,
    Ended,
    Join,
    Point,
    Refusal,
    Refused,
    RoundScored,
    TurnsOpened,
)
from bot.game.play import anonymise, events_between, play
from bot.game.receipts import Receipt, receipt_for
from bot.game.screens import Screen
from bot.game.state import Game, Phase
from bot.game.waits import Moment, Outage
from bot.service.games import actions, capacity, extensions, reminders
from bot.service.games.actions import Action, Feedback, PlayerMove, Tapped
from bot.service.hooks import HOOKS
from bot.service.matches import formats
from bot.service.matches.errors import attributed_to
from bot.service.matches.match import Match
from bot.service.records import members, schedules
from bot.service.unit_of_work import UnitOfWork
from db import games

log = logging.getLogger(__name__)


@overload
async def submit(work: UnitOfWork, match: Match, action: PlayerMove) -> Receipt: ...
@overload
async def submit(work: UnitOfWork, match: Match, action: Action) -> Receipt | None: ...
async def submit(work: UnitOfWork, match: Match, action: Action) -> Receipt | None:
    """Raises `Refused` for a move that is not allowed, and `BrokenGame` if the rules fail."""
    with attributed_to(match.id):
        return await _submit(work, match, action)


async def _submit(work: UnitOfWork, match: Match, action: Action) -> Receipt | None:
    await _catch_up(work, match, _moment_of(action) or work.clock.now())
    if isinstance(action, actions.CatchUp):
        return None
    tapper = action.user_id if isinstance(action, PlayerMove) and action.tapped else None
    await work.guests.load_into(match, tapper)
    game, now = match.game, work.clock.now()
    match action:
        case PlayerMove():
            return await _move(work, match, action)
        case actions.TimePassed(until):
            await _pass_time(work, match, until)
            return None
        case actions.End(termination, cause, by):
            game = rounds.end(game, termination, now, cause, by)
        case actions.ShutOut(cause, by):
            game = deadlines.shut_out(game, now, cause, by)
        case actions.OutageEnded(outage):
            game = deadlines.resume(game, outage)
        case actions.ChatMoved():
            # A short clock in the group starts again, as it does after an outage.
            game = replace(game, wait=game.wait and game.wait.after(Outage(now, now)))
        case actions.ClockSetBack(by):
            game = rewinding.set_back(game, by, now)
        case actions.QuietHoursChanged():
            game = await reminders.rescheduled(work, game)
        case actions.Anonymise(user_id, stand_in):
            game = anonymise(game, user_id, stand_in)
        case _:
            game = _after_feedback(work, match, action)
    await _apply(work, match, game)
    return None


async def _apply(work: UnitOfWork, match: Match, game: Game) -> None:
    """Make `game` the current state, and store the rounds, reminders and results that follow."""
    before, match.game = match.game, game
    if game.players is not before.players or game.turns is not before.turns:
        work.guests.keep(match)
    for event in events_between(before, game):
        match event:
            case RoundScored(result):
                stored = formats.dump(result)
                await games.add_round(work.connection, match.id, result.number, stored)
            case TurnsOpened(newly_awaited):
                match.game = await reminders.scheduled(work, match.game, newly_awaited)
            case Ended(outcome):
                match.zone = await schedules.zone_of(work, match.place.chat_id)
                for hooks in HOOKS:
                    match.game = await hooks.record_result(work.connection, match) or match.game
                for hooks in HOOKS:
                    match.game = await hooks.game_ended(work, match) or match.game
                log.info("game %s: ended, %s", match.id, outcome.termination)
    members.ask_about_possible_winners(work, match)


def _moment_of(action: Action) -> Moment | None:
    """When the action happened, if it may have been waiting since before an outage."""
    if isinstance(action, actions.CatchUp | actions.TimePassed):
        return action.until
    return action.at if isinstance(action, PlayerMove) and action.tapped else None


async def _catch_up(work: UnitOfWork, match: Match, until: Moment) -> None:
    for outage in work.outages_ahead_of(match):
        if outage.end <= until:
            match.outage_seen = outage.end
            await _apply(work, match, deadlines.resume(match.game, outage))


async def _move(work: UnitOfWork, match: Match, action: PlayerMove) -> Receipt:
    if action.tapped is not None:
        # Apply the deadlines up to the tap's own time, so that handling it late changes nothing.
        await _pass_time(work, match, action.at)
        await _confirm(work, match, action.tapped, action.at)
    game = match.game
    try:
        if action.tapped is not None and not isinstance(action.move, AnyTimeMove):
            _check_it_is_current(game, action.tapped)
        if action.tapped is not None and game.outcome is None:
            game = mode_of(game).tapped_by(game, action.user_id, action.name, action.move)
            if len(game.players) > len(match.game.players):
                game = await work.guests.with_newcomer(match.id, game)
        game = play(game, action.user_id, action.move, action.at, work.rng)
    except Refused as refused:
        if action.tapped is not None:
            await _note_refused_tap(work, match, action, refused)
        raise
    if match.game.board is None and game.board is not None:
        await capacity.check_start(work, match.place.chat_id, game, action.user_id)
    elif isinstance(action.move, Join) and len(game.players) > len(match.game.players):
        await capacity.check_joining(work, game, action.user_id)
    await _apply(work, match, game)
    return receipt_for(match.game, action.user_id, action.move, action.at)


async def _note_refused_tap(
    work: UnitOfWork, match: Match, action: PlayerMove, refused: Refused
) -> None:
    """Even a tap that counts for nothing shows that they are there, and perhaps too late."""
    with suppress(Refused):
        game = play(match.game, action.user_id, Back(), action.at, work.rng)
        if refused.reason is Refusal.RACE_CLOSED and action.move != Point(None):
            game = rounds.came_late(game, action.user_id)
        await _apply(work, match, game)


async def _pass_time(work: UnitOfWork, match: Match, until: Moment) -> None:
    """Act on every deadline up to a moment, except those that fell in an outage."""
    if ahead := work.outages_ahead_of(match):
        until = min(until, ahead[0].start)
    if match.game.wait is not None and match.game.wait.outage is not None:
        await _apply(work, match, await reminders.rescheduled(work, match.game))
    while (due := deadlines.due_at(match.game)) is not None and due <= until:
        await work.guests.load_into(match, None)
        extended = extensions.instead_of_timing_out(match, due, until)
        await _apply(work, match, extended or deadlines.time_out(match.game, until, work.rng))


async def _confirm(work: UnitOfWork, match: Match, tapped: Tapped, stamp: Moment) -> None:
    """A tap proves that its screen arrived."""
    cue, viewer = match.cue(tapped.audience), match.viewer(tapped.audience)
    if cue is not None and (cue.screen, cue.round) == (tapped.screen, tapped.round):
        await _apply(work, match, confirmations.tapped(match.game, viewer, stamp, work.rng))


def _check_it_is_current(game: Game, tapped: Tapped) -> None:
    if game.phase is Phase.ENDED:
        raise Refused(Refusal.GAME_OVER)
    if tapped.screen is Screen.LOBBY and game.phase is not Phase.LOBBY:
        raise Refused(Refusal.ALREADY_STARTED)
    if tapped.round != game.round:
        raise Refused(Refusal.TOO_LATE)


def _after_feedback(work: UnitOfWork, match: Match, feedback: Feedback) -> Game:
    game, viewer, at = match.game, match.viewer(feedback.audience), feedback.at
    match feedback:
        case actions.Sending():
            return confirmations.sending(game, viewer, at)
        case actions.NotSent():
            return confirmations.not_sent(game, viewer, at)
        case actions.Shown():
            return confirmations.shown(game, viewer, at, work.rng)
        case actions.Delayed() if viewer is not None:
            return mode_of(game).delayed(game, viewer, at)
        case actions.Interrupted() if viewer is not None:
            return mode_of(game).interrupted(game, viewer, at)
    return game
