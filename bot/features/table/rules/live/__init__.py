"""A live game: everyone plays each step at the same time, in the group."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from bot.features.table.rules.live import cues, phases
from bot.features.table.rules.mode import TableMode
from bot.features.table.rules.moves import RoundMove
from bot.game.ids import SeatIndex, by_seat
from bot.game.mode import LIVE_POOL, Alarm
from bot.game.screens import Cue
from bot.game.state import Game, Phase
from bot.game.waits import Moment, Outage


class LiveMode(TableMode):
    name = category = slot = "live"
    lengths = phases.LENGTHS
    pool = LIVE_POOL

    def begin(self, game: Game, now: Moment, rng: Random) -> Game:
        return phases.start(game, now)

    def play_in_round(
        self, game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random
    ) -> Game:
        return phases.play(game, seat, move, now, rng)

    def after_arrival(self, game: Game, now: Moment, rng: Random) -> Game:
        return phases.after_arrival(game, now)

    def after_departure(self, game: Game, now: Moment, rng: Random) -> Game:
        return phases.after_departure(game, now, rng)

    def alarms_in_play(self, game: Game) -> Iterator[Alarm]:
        for seat, turn in by_seat(game.turns):
            if turn.intent is not None:
                yield Alarm(turn.intent.at, partial(_computer_acts, game, seat))
        yield Alarm(game.clock.due, partial(phases.close_phase, game))

    def resume(self, game: Game, outage: Outage) -> Game:
        for seat, turn in by_seat(game.turns):
            if turn.intent is not None:
                intent = replace(turn.intent, at=turn.intent.at + (outage.end - outage.start))
                game = game.with_turn(seat, replace(turn, intent=intent))
        return game

    def public_cue_in_play(self, game: Game) -> Cue:
        return cues.public_cue(game)

    def private_cue_in_play(self, game: Game, seat: SeatIndex) -> Cue | None:
        return cues.private_cue(game, seat)

    def awaited(self, game: Game) -> list[SeatIndex]:
        return [game.flipper] if game.phase is Phase.FLIP and game.flipped is None else []

    def shown(self, game: Game, viewer: SeatIndex | None, now: Moment, rng: Random) -> Game:
        if viewer is None:
            return phases.after_shown(game, now, rng)
        return phases.prompt_shown(game, viewer, now)

    def delayed(self, game: Game, seat: SeatIndex, until: Moment) -> Game:
        return phases.prompt_delayed(game, until) if seat == game.flipper else game


def _computer_acts(game: Game, seat: SeatIndex, _: Moment, rng: Random) -> Game:
    return phases.act_on_intent(game, seat, rng)


LIVE = LiveMode()
