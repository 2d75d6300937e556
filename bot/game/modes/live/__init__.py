"""A live game: everyone plays each step at the same time, in the group."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from bot.game.ids import SeatIndex, by_seat
from bot.game.modes.live import phases
from bot.game.modes.protocol import Alarm, Capacity
from bot.game.modes.seated import SeatedMode
from bot.game.moves import RoundMove
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Mode, Phase
from bot.game.waits import Moment, Outage

_BOARDS = {
    Phase.STUDY: Screen.STUDY,
    Phase.POINT: Screen.RACE,
    Phase.VOTE: Screen.VOTE,
    Phase.REVEAL: Screen.REVEAL,
}


class LiveMode(SeatedMode):
    name = "live"
    lengths = phases.LENGTHS
    capacity = Capacity(Mode.LIVE, limited=True)
    leaderboard = Mode.LIVE
    real_time = True

    def begin(self, game: Game, now: Moment, rng: Random) -> Game:
        return phases.start(game, now)

    def play_in_round(
        self, game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random
    ) -> Game:
        return phases.play(game, seat, move, now, rng)

    def after_departure(self, game: Game, now: Moment, rng: Random) -> Game:
        return phases.after_departure(game, now, rng)

    def alarms(self, game: Game) -> Iterator[Alarm]:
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

    def public_cue(self, game: Game) -> Cue:
        number = game.round
        if game.phase is Phase.FLIP:
            return Cue(Screen.COVER, number, str(number))
        return Cue(_BOARDS[game.phase], number, str(number), board=number)

    def private_cue(self, game: Game, seat: SeatIndex) -> Cue | None:
        number, slot = game.round, str(game.round)
        if game.phase is Phase.STUDY:
            return None
        if seat != game.flipper:
            if game.phase in (Phase.VOTE, Phase.REVEAL):
                return Cue(Screen.BALLOT, number, slot, edit_only=game.phase is Phase.REVEAL)
            return None
        if game.flipped is not None:
            return Cue(Screen.FLIPPED, number, slot, edit_only=True)
        if game.clock.started is None:
            return None
        return Cue(Screen.FLIP, number, slot, board=number - 1)

    def awaited(self, game: Game) -> list[SeatIndex]:
        return [game.flipper] if game.phase is Phase.FLIP and game.flipped is None else []

    def sees_claim(self, viewer: SeatIndex | None, claimant: SeatIndex) -> bool:
        return True

    def shown(self, game: Game, viewer: SeatIndex | None, now: Moment, rng: Random) -> Game:
        if viewer is None:
            return phases.after_shown(game, now, rng)
        return phases.prompt_shown(game, viewer, now)

    def delayed(self, game: Game, seat: SeatIndex, until: Moment) -> Game:
        return phases.prompt_delayed(game, until)


def _computer_acts(game: Game, seat: SeatIndex, _: Moment, rng: Random) -> Game:
    return phases.act_on_intent(game, seat, rng)
