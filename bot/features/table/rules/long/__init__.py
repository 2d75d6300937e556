"""A long game: each player takes their turn in private, whenever it suits them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from bot.features.table.rules.long import cues, phases, visits
from bot.features.table.rules.mode import TableMode
from bot.features.table.rules.moves import RoundMove
from bot.features.table.rules.state import visit_of, with_visit
from bot.features.table.rules.view import TableView
from bot.game.ids import SeatIndex, by_seat
from bot.game.mode import Alarm, Pool, Urgency
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Phase
from bot.game.waits import Moment, Outage, Wait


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
        return phases.after_arrival(game, now, rng)

    def after_departure(self, game: Game, now: Moment, rng: Random) -> Game:
        return phases.after_departure(game, now, rng)

    def alarms_in_play(self, game: Game) -> Iterator[Alarm]:
        for seat in phases.awaited(game):
            if (wait := visit_of(game, seat).wait) is not None:
                yield Alarm(wait.deadline, partial(_visit_times_out, game, seat))
        yield Alarm(phases.round_ends(game), partial(phases.close_phase, game))
        for seat, at in self.reminders(game).items():
            if at is not None:
                yield Alarm(at, partial(_remind, game, seat))

    def resume(self, game: Game, outage: Outage) -> Game:
        for seat, _ in by_seat(game.turns):
            game = visits.resume(game, seat, outage)
        return game

    def reminders(self, game: Game) -> Mapping[SeatIndex, Moment | None]:
        return {seat: visit_of(game, seat).remind_at for seat in phases.awaited(game)}

    def with_reminder(self, game: Game, seat: SeatIndex, at: Moment) -> Game:
        return with_visit(game, seat, replace(visit_of(game, seat), remind_at=at))

    def public_cue_in_play(self, game: Game) -> Cue:
        return cues.public_cue(game)

    def private_cue_in_play(self, game: Game, seat: SeatIndex) -> Cue | None:
        return cues.private_cue(game, seat)

    def awaited(self, game: Game) -> list[SeatIndex]:
        return phases.awaited(game)

    def uncovered(self, game: Game, cue: Cue) -> Collection[int]:
        # The ballot may stay for days, which would be a second look at the rest.
        return (
            [game.flipped]
            if cue.screen is Screen.VOTE and game.flipped is not None
            else game.size.tiles
        )

    def mode_view(self, game: Game, viewer: SeatIndex | None, cue: Cue) -> TableView:
        view = super().mode_view(game, viewer, cue)
        if viewer is None or game.phase is not Phase.VISITS:
            return view
        return replace(view, look_left=visits.look_left(game, viewer))

    def private_clock(self, game: Game, seat: SeatIndex) -> Wait | None:
        return visit_of(game, seat).wait if game.phase is Phase.VISITS else None

    def with_private_clock(self, game: Game, seat: SeatIndex, wait: Wait) -> Game:
        return with_visit(game, seat, replace(visit_of(game, seat), wait=wait))

    def shown(self, game: Game, viewer: SeatIndex | None, now: Moment, rng: Random) -> Game:
        return phases.close_when_done(game, now) if viewer is None else game

    def interrupted(self, game: Game, seat: SeatIndex, now: Moment) -> Game:
        return visits.interrupt(game, seat, now)


def _visit_times_out(game: Game, seat: SeatIndex, now: Moment, _: Random) -> Game:
    return visits.time_out(game, seat, now)


def _remind(game: Game, seat: SeatIndex, *_: object) -> Game:
    return visits.remind(game, seat)


LONG = LongMode()
