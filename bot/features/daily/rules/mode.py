"""The daily puzzle, as a way of playing alone."""

from bot.features.daily.rules.state import Puzzle, Sheet
from bot.game.solo.deal import Deal
from bot.game.solo.mode import SoloMode
from bot.game.state import Game, Player
from bot.game.waits import Moment


class DailyMode(SoloMode):
    name = category = slot = "daily"
    state_type = Puzzle
    message_slot = "puzzle"

    def open(self, person: Player, number: int, deal: Deal, closes_at: Moment, now: Moment) -> Game:
        """`closes_at` is when the puzzle's date has ended in every time zone."""
        puzzle = Puzzle(sheet=Sheet(number), flips=deal.flips, closes_at=closes_at)
        return self.begin(person, deal.board, puzzle, now)


DAILY = DailyMode()
