"""Practice: a live game against one computer, whose public screen is the player's private chat."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from bot.game import rounds, seats
from bot.game.board import deal
from bot.game.ids import SeatIndex, UserId
from bot.game.modes.live import LiveMode, phases
from bot.game.modes.protocol import Alarm, Capacity, Pool
from bot.game.moves import Pause, Refusal, Refused, Resume, RoundMove
from bot.game.screens import Cue, Screen
from bot.game.state import Cause, Game, Level, Mode, Phase, Player, Rules, Termination
from bot.game.waits import MINUTE, PRACTICE_STEP, Moment

PRACTICE_TARGET = 10


class PracticeMode(LiveMode):
    name = "practice"
    lengths = phases.PRACTICE_LENGTHS
    capacity = Capacity(Mode.LIVE, Pool.SOLO, rests_after=MINUTE)

    def open(self, person: Player, level: Level, now: Moment, rng: Random) -> Game:
        """The computer flips first, so that a newcomer's first round has every step in it."""
        rival = Player(UserId(-1), seats.COMPUTER_NAME, level=level, youngest=True)
        game = seats.lobby(Mode.LIVE, Rules(target=PRACTICE_TARGET), (person, rival), 0, now)
        return self.start(replace(game, practice=True), deal(rng), now, rng)

    def rematch(self, finished: Game, host: Player, now: Moment, rng: Random) -> Game:
        """Beat the computer and the next one is a level stronger."""
        levels, rival, outcome = list(Level), finished.computers[0], finished.outcome
        level = finished.players[rival].level
        assert level is not None and outcome is not None
        won = outcome.termination is Termination.WON and rival not in outcome.winners
        return self.open(host, levels[min(len(levels) - 1, levels.index(level) + won)], now, rng)

    def play_in_round(
        self, game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random
    ) -> Game:
        if isinstance(move, Pause | Resume):
            raise Refused(Refusal.NO_PAUSING)
        return super().play_in_round(game, seat, move, now, rng)

    def alarms(self, game: Game) -> Iterator[Alarm]:
        if game.clock.length == PRACTICE_STEP and game.clock.early is None:
            # Playing on unseen would lose them the game.
            yield Alarm(game.clock.due, partial(_give_up_waiting, game))
        yield from super().alarms(game)

    def public_cue(self, game: Game) -> Cue:
        # Nobody chatters here, so one message serves throughout.
        if game.phase is Phase.FLIP and game.flipper in game.people and game.flipped is None:
            return Cue(Screen.FLIP, game.round, "practice", board=game.round - 1)
        cue = super().public_cue(game)
        return replace(cue, slot="practice", pinned=cue.pinned and cue.screen is not Screen.VOTE)

    def private_cue(self, game: Game, seat: SeatIndex) -> Cue | None:
        return None


def _give_up_waiting(game: Game, now: Moment, _: Random) -> Game:
    return rounds.end(game, Termination.STOPPED, now, Cause.TIME_RAN_OUT)
