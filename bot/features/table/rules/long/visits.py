"""One player's private visit in a long game: old board, cover, changed board, ballot."""

from dataclasses import replace
from random import Random

from bot.features.table.rules import lengths
from bot.features.table.rules.moves import BeginPlan, BeginVisit, PlanFlip, RoundMove
from bot.features.table.rules.state import (
    Stage,
    Visit,
    next_flipper,
    table_of,
    visit_of,
    with_table,
    with_visit,
)
from bot.game import rounds, waits
from bot.game.ids import SeatIndex
from bot.game.moves import Point, Ready, Refusal, Refused, Vote
from bot.game.state import Game
from bot.game.waits import Moment, Outage, Wait

LONGEST_PAUSE = 30 * waits.SECOND
"""After an outage longer than this, a visitor has probably put their phone away."""


def play(game: Game, seat: SeatIndex, move: RoundMove, now: Moment) -> Game:
    turn = game.turns[seat]
    visit = visit_of(game, seat)
    match move:
        case BeginVisit() if not may_begin_again(visit):
            raise Refused(Refusal.NO_SECOND_LOOK)
        case BeginVisit() if visit.stage is Stage.LOOK:
            return game
        case BeginVisit() if now < game.clock.deadline:
            visit = replace(visit, begun_at=now, attempt=visit.attempt + 1)
            if left := look_left(game, seat):
                visit = _enter(visit, Stage.LOOK, left, now)
            else:
                visit = _enter(visit, Stage.EYES_CLOSED, waits.COVER, now)
            if not table_of(game).covered:
                game = with_table(game, covered=True, first_visitor=seat)
            return with_visit(game, seat, visit).with_turn(seat, replace(turn, acted=True))
        case Ready() if visit.stage is Stage.LOOK:
            return with_visit(game, seat, _close_eyes(visit, now))
        case Point(tile) if rounds.repeats_own_claim(game, seat, tile):
            return game
        case Point(tile) if visit.stage is Stage.RACE and visit.wait is not None:
            # A listener has had longer to look, so anybody else who finds the tile comes first.
            at_least = lengths.VISIT_RACE * game.rules.pace if game.players[seat].listens else 0
            game = rounds.claim(game, seat, tile, visit.wait, now, latest_ms=at_least)
            return _to_ballot(game, seat)
        case Point():
            raise Refused(Refusal.RACE_CLOSED)
        case Vote() if visit.stage is Stage.BALLOT:
            return rounds.vote(game, seat, move)
        case Vote() if visit.stage is Stage.PLAN:
            raise Refused(Refusal.VOTE_CLOSED)
        case BeginPlan() if may_plan(game, seat):
            return with_visit(game, seat, replace(visit, stage=Stage.PLAN))
        case PlanFlip(tile) if may_plan(game, seat):
            return with_visit(game, seat, replace(visit, stage=Stage.PLAN, next_flip=tile))
        case PlanFlip() if visit.next_flip is not None:
            raise Refused(Refusal.ALREADY_FLIPPED)
    raise Refused(Refusal.TOO_LATE)


def pace_of(game: Game, seat: SeatIndex) -> int:
    return waits.LISTENING_PACE if game.players[seat].listens else game.rules.pace


def should_be_over(game: Game, seat: SeatIndex) -> Moment | None:
    """When their visit has had all the time that it needs. None if they have not begun one."""
    begun_at = visit_of(game, seat).begun_at
    return None if begun_at is None else begun_at + lengths.VISIT_OVERTIME * pace_of(game, seat)


def may_begin_again(visit: Visit) -> bool:
    """True until the changed board may have appeared."""
    if visit.stage is Stage.RACE:
        return visit.wait is not None and visit.wait.sent is None and visit.wait.started is None
    return visit.stage not in (Stage.BALLOT, Stage.PLAN)


def may_plan(game: Game, seat: SeatIndex) -> bool:
    turn = game.turns[seat]
    return seat == next_flipper(game) and turn.voted and visit_of(game, seat).next_flip is None


def look_left(game: Game, seat: SeatIndex) -> int:
    """Return the study time left. Starting a visit again does not reset it."""
    left = lengths.VISIT_LOOK * pace_of(game, seat) - visit_of(game, seat).looked
    return left if left >= waits.SECOND else 0


def interrupt(game: Game, seat: SeatIndex, by_player_at: Moment | None = None) -> Game:
    """Put a visit back to its invitation, if that gives nobody a second look.

    If it was our trouble and not the player's doing, they get their whole look again.
    """
    visit = visit_of(game, seat)
    if not may_begin_again(visit):
        return game
    visit = replace(visit, looked=0) if by_player_at is None else _after_look(visit, by_player_at)
    return with_visit(game, seat, replace(visit, stage=Stage.INVITED, wait=None, begun_at=None))


def time_out(game: Game, seat: SeatIndex, now: Moment, _: Random) -> Game:
    visit = visit_of(game, seat)
    assert visit.wait is not None
    if visit.wait.started is None:
        if may_begin_again(visit):
            return interrupt(game, seat)
        # They may have seen the changed board, so keep trying to deliver it.
        wait = replace(visit.wait, deadline=now + lengths.VISIT_DELIVERY)
        return with_visit(game, seat, replace(visit, wait=wait))
    if visit.stage is Stage.LOOK:
        return with_visit(game, seat, _close_eyes(visit, now))
    if visit.stage is Stage.EYES_CLOSED:
        race = _enter(visit, Stage.RACE, lengths.VISIT_RACE * pace_of(game, seat), now)
        return with_visit(game, seat, race)
    return _to_ballot(game, seat)


def remind(game: Game, seat: SeatIndex, *_: object) -> Game:
    """Whoever is in the middle of their visit needs no reminder."""
    visit = visit_of(game, seat)
    return with_visit(game, seat, replace(visit, remind_at=None, reminded=visit.wait is None))


def resume(game: Game, seat: SeatIndex, outage: Outage) -> Game:
    visit = visit_of(game, seat)
    if visit.begun_at is None:
        return game
    if may_begin_again(visit) and outage.since(visit.begun_at) > LONGEST_PAUSE:
        return interrupt(game, seat)
    wait = None if visit.wait is None else visit.wait.after(outage)
    begun_at = visit.begun_at + outage.since(visit.begun_at)
    return with_visit(game, seat, replace(visit, wait=wait, begun_at=begun_at))


def _enter(visit: Visit, stage: Stage, length: int, now: Moment) -> Visit:
    return replace(visit, stage=stage, wait=Wait.pending(length, now, lengths.VISIT_DELIVERY))


def _close_eyes(visit: Visit, now: Moment) -> Visit:
    return _enter(_after_look(visit, now), Stage.EYES_CLOSED, waits.COVER, now)


def _after_look(visit: Visit, now: Moment) -> Visit:
    if visit.stage is not Stage.LOOK or visit.wait is None:
        return visit
    return replace(visit, looked=visit.looked + visit.wait.elapsed(now))


def _to_ballot(game: Game, seat: SeatIndex) -> Game:
    return with_visit(game, seat, replace(visit_of(game, seat), stage=Stage.BALLOT, wait=None))
