"""The ladder: one round on each board, until the lives run out."""

from dataclasses import replace
from random import Random

from bot.features.ladder.rules import levels
from bot.features.ladder.rules.state import Climb, ClimbSheet, climb_of, progress
from bot.game.board import Size
from bot.game.ids import FIRST_SEAT, UserId
from bot.game.moves import Move, Resume
from bot.game.screens import Cue
from bot.game.solo.deal import Deal
from bot.game.solo.mode import SoloMode
from bot.game.state import Game, Outcome, Phase, Player, Termination
from bot.game.waits import DAY, Moment

PATIENCE = DAY
"""How long a climb waits after its player's last move."""


class LadderMode(SoloMode):
    name = category = slot = "ladder"
    state_type = Climb

    def open(self, person: Player, now: Moment, rng: Random) -> Game:
        dealt = levels.deal_for(1, rng)
        climb = Climb(sheet=ClimbSheet(), flips=dealt.flips, closes_at=now + PATIENCE)
        return self.begin(person, dealt.board, climb, now)

    def play(self, game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
        climb = replace(climb_of(game), closes_at=now + PATIENCE)
        if isinstance(move, Resume) and game.phase is Phase.PAUSED:
            # Somebody who blocks the bot keeps its board on show, so a pause throws the board away.
            climb = replace(climb, flips=climb.flips[: game.rounds_scored])
        return super().play(replace(game, mode_state=climb), user_id, move, now, rng)

    def public_cue(self, game: Game) -> Cue:
        # The board that follows a pause is a later one, so the one before it is hidden first.
        cue = super().public_cue(game)
        return cue if cue.board is None else replace(cue, board=cue.board + climb_of(game).returns)

    def look(self, game: Game) -> int:
        return levels.look(_level(game))

    def race(self, game: Game) -> int:
        return levels.race(_level(game))

    def next_deal(self, game: Game, rng: Random) -> Deal:
        return levels.deal_for(_level(game), rng)

    def outcome(self, game: Game, now: Moment) -> Outcome | None:
        reached = progress(climb_of(game).sheet.marks)
        if reached.level == levels.TOP:
            return Outcome(Termination.WON, now, (FIRST_SEAT,))
        return None if reached.lives else Outcome(Termination.NO_WINNER, now)

    def size_in(self, game: Game, round_number: int) -> Size:
        return levels.size_of(progress(climb_of(game).sheet.marks[: round_number - 1]).level)


def _level(game: Game) -> int:
    return progress(climb_of(game).sheet.marks).level


LADDER = LadderMode()
