"""Practice: a live game against one computer, whose public screen is the player's private chat."""

from dataclasses import replace
from random import Random

from bot.game import seats
from bot.game.board import deal
from bot.game.ids import SeatIndex, UserId
from bot.game.modes.live import LiveMode
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Level, Mode, Phase, Player, Rules, Termination
from bot.game.waits import Moment

PRACTICE_TARGET = 10


class PracticeMode(LiveMode):
    name = "practice"

    def open(self, person: Player, level: Level, now: Moment, rng: Random) -> Game:
        """The computer flips first, so that a newcomer's first round has every step in it."""
        rival = Player(UserId(-1), seats.COMPUTER_NAME, level=level, youngest=True)
        game = seats.lobby(Mode.LIVE, Rules(target=PRACTICE_TARGET), (person, rival), 0, now)
        return self.start(replace(game, practice=True), deal(rng), now, rng)

    def rematch(self, finished: Game, rules: Rules, host: Player, now: Moment, rng: Random) -> Game:
        """Beat the computer and the next one is a level stronger."""
        levels, rival, outcome = list(Level), finished.computers[0], finished.outcome
        level = finished.players[rival].level
        assert level is not None and outcome is not None
        won = outcome.termination is Termination.WON and rival not in outcome.winners
        return self.open(host, levels[min(len(levels) - 1, levels.index(level) + won)], now, rng)

    def public_cue(self, game: Game) -> Cue:
        # Nobody chatters here, so one message serves throughout.
        if game.phase is Phase.FLIP and game.flipper in game.people and game.flipped is None:
            return Cue(Screen.FLIP, game.round, "practice", board=game.round - 1)
        return replace(super().public_cue(game), slot="practice")

    def private_cue(self, game: Game, seat: SeatIndex) -> Cue | None:
        return None
