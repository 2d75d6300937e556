"""Practice: a live game against one computer, whose public screen is the player's private chat."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from bot.features.table.rules import seats
from bot.features.table.rules.lengths import PRACTICE_STEP
from bot.features.table.rules.live import LiveMode, phases
from bot.features.table.rules.mode import ends_on_timeout
from bot.features.table.rules.moves import RoundMove
from bot.features.table.rules.state import Table
from bot.game.board import Size, deal
from bot.game.ids import SeatIndex, UserId
from bot.game.mode import ALONE_POOL, Alarm, Lengths
from bot.game.moves import Pause, Refusal, Refused, Resume
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Level, Phase, Player, Rules, Termination
from bot.game.waits import LISTENING_PACE, Moment

PRACTICE_TARGET = 10
LENGTHS: Lengths = {
    **dict.fromkeys((Phase.STUDY, Phase.FLIP, Phase.VOTE, Phase.REVEAL), lambda _: PRACTICE_STEP),
    Phase.POINT: phases.LENGTHS[Phase.POINT],
}
"""A game for one waits for its player. Only the race has a clock."""


class PracticeMode(LiveMode):
    name = "practice"
    lengths = LENGTHS
    pool = ALONE_POOL
    played_alone = True

    def open(self, person: Player, level: Level, size: Size, now: Moment, rng: Random) -> Game:
        """The computer flips first, so that a newcomer's first round has every step in it."""
        rival = Player(UserId(-1), seats.COMPUTER_NAME, level=level, youngest=True)
        # The pace slows the computer down too, so a listener can still win a race.
        pace = LISTENING_PACE if person.listens else 1
        rules = Rules(target=PRACTICE_TARGET, pace=pace, size=size)
        game = Game(self.name, rules, (person, rival), Phase.STUDY, None, mode_state=Table())
        return self.start(game, deal(rules.size, rng), now, rng)

    def rematch(self, finished: Game, rules: Rules, host: Player, now: Moment, rng: Random) -> Game:
        """Beat the computer and the next one is a level stronger."""
        levels, rival, outcome = list(Level), finished.computers[0], finished.outcome
        level = finished.players[rival].level
        assert level is not None and outcome is not None
        won = outcome.termination is Termination.WON and rival not in outcome.winners
        level = levels[min(len(levels) - 1, levels.index(level) + won)]
        return self.open(host, level, finished.size, now, rng)

    def play_in_round(
        self, game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random
    ) -> Game:
        if isinstance(move, Pause | Resume):
            raise Refused(Refusal.NO_PAUSING)
        return super().play_in_round(game, seat, move, now, rng)

    def alarms_in_play(self, game: Game) -> Iterator[Alarm]:
        if game.clock.length == PRACTICE_STEP and game.clock.early is None:
            # End the game, because playing on without them would make them lose.
            yield ends_on_timeout(game, Termination.STOPPED)
        yield from super().alarms_in_play(game)

    def public_cue_in_play(self, game: Game) -> Cue:
        # No other messages push the board up, so one message is used for the whole game.
        if game.phase is Phase.FLIP and game.flipper in game.people and game.flipped is None:
            return Cue(Screen.FLIP, game.round, "practice", board=game.round - 1)
        cue = super().public_cue_in_play(game)
        return replace(cue, slot="practice", pinned=cue.pinned and cue.screen is not Screen.VOTE)

    def private_cue(self, game: Game, seat: SeatIndex) -> Cue | None:
        return None


PRACTICE = PracticeMode()
