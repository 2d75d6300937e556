"""What differs between one way of playing alone and another."""

from random import Random

from bot.game.ids import FIRST_SEAT
from bot.game.solo.deal import ROUNDS, Deal
from bot.game.solo.state import LOOK, RACE
from bot.game.state import Game, Outcome, Termination
from bot.game.waits import Moment


class Course:
    """Five rounds on one board. A mode overrides whichever of these it needs."""

    def look(self, game: Game) -> int:
        """The time to study for round `game.round + 1`. A listener is given more."""
        return LOOK

    def race(self, game: Game) -> int:
        """The time to point in round `game.round`. A listener is given more."""
        return RACE

    def outcome(self, game: Game, now: Moment) -> Outcome | None:
        """How the run ends, if it ends with the round that has just been scored."""
        return Outcome(Termination.WON, now, (FIRST_SEAT,)) if game.round == ROUNDS else None

    def next_deal(self, game: Game, rng: Random) -> Deal:
        """A new board, of any size. It is asked for if the run outlasts the flips dealt so far."""
        raise NotImplementedError
