"""A long game: each player takes their turn in private, whenever it suits them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from bot.features.table.rules.long import phases, visits
from bot.features.table.rules.mode import TableMode
from bot.features.table.rules.moves import RoundMove
from bot.features.table.rules.state import (
    AWAY_CUE,
    Stage,
    is_told_of_the_flip,
    table_of,
    visit_of,
    with_table,
    with_visit,
)
from bot.features.table.rules.view import TableView
from bot.game import rounds
from bot.game.ids import SeatIndex, by_seat
from bot.game.mode import Alarm, Pool, Urgency
from bot.game.screens import ANY_SLOT, Cue, Screen
from bot.game.state import BIG_TABLE_SEATS, Game, Phase, Turn
from bot.game.waits import Moment, Outage, Wait


def _result_cue(game: Game, seat: SeatIndex) -> Cue | None:
    """The group's reveal and their next turn both give the result, so few need it on its own."""
    last, player = game.last, game.players[seat]
    if last is None or player.first_round > last.number:
        return None
    cue = Cue(Screen.RESULT, last.number, ANY_SLOT, _take(game, seat))
    if seat in last.warned:
        # A new message, so that it makes a sound.
        return replace(cue, slot=f"{last.number}-warning")
    overdue = any(play.seat == seat and play.overdue for play in last.plays)
    if overdue or player.listens or game.phase is Phase.DESERTED:
        return cue
    # It answers somebody who has just come back.
    return replace(cue, slot=AWAY_CUE.slot, edit_only=True)


def _is_closing(game: Game) -> bool:
    """Every vote is in, and the reveal is seconds away."""
    return game.phase is Phase.VISITS and game.clock.early is not None


def _take(game: Game, seat: SeatIndex, otherwise: int = 0) -> int:
    """A screen that warns an idle player is drawn again when they come back."""
    return -1 if game.players[seat].idle_rounds else otherwise


def _offers_planning(game: Game, seat: SeatIndex) -> bool:
    return visits.may_plan(game, seat) and bool(phases.awaited(game))


def _visit_cue(game: Game, seat: SeatIndex, turn: Turn, slot: str) -> Cue:
    number, attempt = game.round, visit_of(game, seat).attempt
    votes = list(product((None, *game.size.shapes), (None, *game.size.colours)))
    # The other half of a vote usually follows at once, so a toast is enough for the first.
    shown = turn.voted or visit_of(game, seat).reminded
    vote = votes.index((turn.shape, turn.colour)) if shown else 0
    match visit_of(game, seat).stage:
        case Stage.INVITED:
            return Cue(Screen.INVITE, number, slot, _take(game, seat, attempt))
        case Stage.LOOK:
            return Cue(Screen.LOOK, number, slot, attempt, board=number - 1)
        case Stage.EYES_CLOSED:
            return Cue(Screen.COVER, number, slot, attempt)
        case Stage.RACE:
            return Cue(Screen.RACE, number, slot, attempt, board=number, pinned=True)
        case Stage.PLAN if _offers_planning(game, seat):
            return Cue(Screen.PLAN, number, slot, vote, board=number)
        case Stage.PLAN:
            return Cue(Screen.VOTE, number, slot, -1, board=number)
        case Stage.BALLOT if _offers_planning(game, seat):
            return Cue(Screen.VOTE, number, slot, len(votes) + vote, board=number)
        case Stage.BALLOT:
            return Cue(Screen.VOTE, number, slot, vote, board=number)


class LongMode(TableMode):
    name = category = slot = "long"
    lengths = phases.LENGTHS
    pool = Pool("long", per_person=50, per_chat=100)
    urgency = Urgency.TURNS
    news_in_private = True
    claims_are_public = False

    def begin(self, game: Game, now: Moment, rng: Random) -> Game:
        return phases.begin_round(game, now, rng)

    def play_in_round(
        self, game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random
    ) -> Game:
        return phases.play(game, seat, move, now, rng)

    def after_arrival(self, game: Game, now: Moment, rng: Random) -> Game:
        if game.phase is Phase.DESERTED and not game.deserted:
            return phases.begin_round(game, now, rng)
        if game.phase is Phase.VISITS and not rounds.votes_are_in(game):
            # Somebody came back between the last vote and the reveal, so the round waits for them.
            return replace(game, wait=replace(game.clock, early=None))
        return game

    def after_departure(self, game: Game, now: Moment, rng: Random) -> Game:
        flipper_went = game.phase is Phase.FLIP and not game.players[game.flipper].playing
        last_voter_went = game.phase is Phase.VISITS and rounds.votes_are_in(game)
        return phases.close_phase(game, now, rng) if flipper_went or last_voter_went else game

    def alarms_in_play(self, game: Game) -> Iterator[Alarm]:
        for seat in phases.awaited(game):
            if (wait := visit_of(game, seat).wait) is not None:
                yield Alarm(wait.deadline, partial(visits.time_out, game, seat))
        if (over := phases.first_visit_ends(game)) is not None:
            yield Alarm(over, lambda *_: with_table(game, first_visitor=None))
        yield Alarm(phases.round_ends(game), partial(phases.close_phase, game))
        for seat, at in self.reminders(game).items():
            if at is not None:
                yield Alarm(at, partial(visits.remind, game, seat))

    def resume(self, game: Game, outage: Outage) -> Game:
        for seat, _ in by_seat(game.turns):
            game = visits.resume(game, seat, outage)
        return game

    def reminders(self, game: Game) -> Mapping[SeatIndex, Moment | None]:
        return {seat: visit_of(game, seat).remind_at for seat in phases.awaited(game)}

    def with_reminder(self, game: Game, seat: SeatIndex, at: Moment) -> Game:
        return with_visit(game, seat, replace(visit_of(game, seat), remind_at=at))

    def public_cue_in_play(self, game: Game) -> Cue:
        number = game.round
        if game.phase is Phase.REVEAL:
            return Cue(Screen.REVEAL, number, "last", board=number)
        if game.phase is Phase.DESERTED:
            return Cue(Screen.DESERTED, number, f"{number}-break", game.revision)
        # The flipper is named only before the flip, so the names also tell the phases apart.
        named = sum(1 << seat for seat in phases.still_to_come(game))
        take = (game.revision << BIG_TABLE_SEATS) + named
        if table_of(game).covered:
            return Cue(Screen.STATUS, number, str(number), take, fleeting=_is_closing(game))
        return Cue(Screen.WAITING, number, str(number), take, board=number - 1)

    def private_cue_in_play(self, game: Game, seat: SeatIndex) -> Cue | None:
        if game.phase is Phase.REVEAL:
            return None
        if game.players[seat].away:
            return AWAY_CUE
        if not game.is_in_round(seat):
            return None
        number, turn = game.round, game.turns[seat]
        slot = f"{number}-reminder" if visit_of(game, seat).reminded else str(number)
        if game.phase is Phase.DESERTED:
            return _result_cue(game, seat)
        if seat == game.flipper and game.flipped is not None:
            # Whoever chose their tile in advance has yet to hear how the last round went.
            told = is_told_of_the_flip(game) or visit_of(game, seat).stage is Stage.PLAN
            return Cue(Screen.FLIPPED, number, ANY_SLOT) if told else None
        if game.phase is Phase.FLIP and seat != game.flipper:
            return _result_cue(game, seat)
        if game.clock.started is None:
            return None
        if game.phase is Phase.FLIP:
            return Cue(Screen.FLIP, number, slot, _take(game, seat), board=number - 1)
        return replace(_visit_cue(game, seat, turn, slot), fleeting=_is_closing(game))

    def awaited(self, game: Game) -> list[SeatIndex]:
        return phases.awaited(game)

    def uncovered(self, game: Game, cue: Cue) -> Collection[int]:
        # The ballot may stay for days, so hide the other tiles to prevent a second look.
        if cue.screen is Screen.VOTE and game.flipped is not None:
            return [game.flipped]
        return game.size.tiles

    def mode_view(self, game: Game, viewer: SeatIndex | None, cue: Cue) -> TableView:
        view = super().mode_view(game, viewer, cue)
        if game.phase is not Phase.VISITS:
            return view
        if viewer is None:
            return replace(view, awaited=tuple(phases.still_to_come(game)))
        return replace(
            view,
            look_left=visits.look_left(game, viewer),
            may_plan=_offers_planning(game, viewer),
            vote_is_final=visit_of(game, viewer).stage is Stage.PLAN,
        )

    def private_clock(self, game: Game, seat: SeatIndex) -> Wait | None:
        return visit_of(game, seat).wait if game.phase is Phase.VISITS else None

    def with_private_clock(self, game: Game, seat: SeatIndex, wait: Wait) -> Game:
        return with_visit(game, seat, replace(visit_of(game, seat), wait=wait))

    def shown(self, game: Game, viewer: SeatIndex | None, now: Moment, rng: Random) -> Game:
        return phases.close_when_done(game, now) if viewer is None else game

    def interrupted(self, game: Game, seat: SeatIndex, now: Moment) -> Game:
        return visits.interrupt(game, seat, now)


LONG = LongMode()
