"""A live game: everyone plays each step at the same time, in the group."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from bot.features.table.rules.live import phases
from bot.features.table.rules.mode import TableMode
from bot.features.table.rules.moves import RoundMove
from bot.features.table.rules.state import AWAY_CUE, is_told_of_the_flip, table_of
from bot.game.ids import SeatIndex, by_seat
from bot.game.mode import LIVE_POOL, Alarm
from bot.game.screens import SCREEN_OF, Cue, Screen
from bot.game.state import Game, Phase, Turn
from bot.game.waits import Moment, Outage


class LiveMode(TableMode):
    name = category = slot = "live"
    lengths = phases.LENGTHS
    pool = LIVE_POOL

    def begin(self, game: Game, now: Moment, rng: Random) -> Game:
        game = replace(game, turns=(Turn(),) * len(game.players))
        return phases.enter(game, Phase.STUDY, now)

    def play_in_round(
        self, game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random
    ) -> Game:
        return phases.play(game, seat, move, now, rng)

    def after_arrival(self, game: Game, now: Moment, rng: Random) -> Game:
        if game.phase is Phase.DESERTED and not game.deserted:
            return phases.study_again(game, now)
        return game

    def after_departure(self, game: Game, now: Moment, rng: Random) -> Game:
        return phases.after_departure(game, now, rng)

    def alarms_in_play(self, game: Game) -> Iterator[Alarm]:
        for seat, turn in by_seat(game.turns):
            if turn.intent is not None:
                yield Alarm(turn.intent.at, partial(phases.act_on_intent, game, seat))
        yield Alarm(game.clock.due, partial(phases.close_phase, game))

    def resume(self, game: Game, outage: Outage) -> Game:
        for seat, turn in by_seat(game.turns):
            if turn.intent is not None:
                intent = replace(turn.intent, at=turn.intent.at + (outage.end - outage.start))
                game = game.with_turn(seat, replace(turn, intent=intent))
        return game

    def public_cue_in_play(self, game: Game) -> Cue:
        """A round is one message. A break and the study after it are new ones, to be noticed."""
        number, slot, take = game.round, str(game.round), game.revision
        restarts = table_of(game).breaks.ended
        match game.phase:
            case Phase.STUDY:
                slot = f"{number}-study-{restarts}" if restarts else slot
                return Cue(Screen.STUDY, number, slot, take, board=number)
            case Phase.FLIP:
                return Cue(Screen.COVER, number, slot, pinned=True)
            case Phase.POINT | Phase.VOTE:
                return Cue(SCREEN_OF[game.phase], number, slot, board=number, pinned=True)
            case Phase.REVEAL:
                return Cue(Screen.REVEAL, number, slot, take, board=number)
        return Cue(SCREEN_OF[game.phase], number, f"{number}-break-{restarts}", take)

    def private_cue_in_play(self, game: Game, seat: SeatIndex) -> Cue | None:
        number, slot, player = game.round, str(game.round), game.players[seat]
        between_rounds = game.phase in (Phase.STUDY, Phase.PAUSED, Phase.DESERTED)
        in_round = not between_rounds and game.is_in_round(seat)
        if in_round and seat == game.flipper:
            if game.flipped is not None:
                told = is_told_of_the_flip(game)
                return Cue(Screen.FLIPPED, number, slot, edit_only=True) if told else None
            shown = game.clock.started is not None
            return Cue(Screen.FLIP, number, slot, board=number - 1) if shown else None
        if player.away:
            return AWAY_CUE if game.outcome is None else None
        if in_round and game.phase is Phase.VOTE:
            wanted = player.listens or not player.votes_in_group
            return Cue(Screen.BALLOT, number, slot) if wanted else None
        if not in_round or game.phase is not Phase.REVEAL:
            return None
        if player.idle_rounds and game.outcome is None:
            # A new message, so that a phone that was put down makes a sound.
            return Cue(Screen.RESULT, number, f"{number}-warning")
        # Somebody who voted in private is still looking at the ballot, so show the result there.
        if game.turns[seat].votes_in_private:
            return Cue(Screen.RESULT, number, slot, edit_only=True)
        return None

    def awaited(self, game: Game) -> list[SeatIndex]:
        return [game.flipper] if game.phase is Phase.FLIP and game.flipped is None else []

    def shown(self, game: Game, viewer: SeatIndex | None, now: Moment, rng: Random) -> Game:
        if viewer is None:
            return phases.after_shown(game, now, rng)
        return phases.prompt_shown(game, viewer, now)

    def delayed(self, game: Game, seat: SeatIndex, until: Moment) -> Game:
        return phases.prompt_delayed(game, until) if seat == game.flipper else game


LIVE = LiveMode()
