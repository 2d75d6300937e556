from dataclasses import dataclass, replace
from functools import partial

from bot.game import moves, rounds
from bot.game.board import Size, deal
from bot.game.ids import UserId
from bot.game.mode import LIVE_POOL, Alarm, GameMode
from bot.game.moves import Refusal, Refused
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Phase, Rules, Termination
from bot.game.waits import SECOND


@dataclass(frozen=True)
class Snap:
    finders: tuple[UserId, ...] = ()


class SnapMode(GameMode):
    name = category = slot = "snap"
    state_type = Snap
    lengths = {Phase.STUDY: lambda _: 20 * SECOND, Phase.POINT: lambda _: 12 * SECOND}  # noqa: RUF012
    pool = LIVE_POOL

    def opening(self, rules, host, now, rng):
        rules, board = Rules(size=Size.SMALL), deal(Size.SMALL, rng)
        game = Game(self.name, rules, (), Phase.STUDY, None, board=board, mode_state=Snap())
        return self._enter(game, Phase.STUDY, now)

    def play(self, game, user_id, move, now, rng):
        finders = game.mode_state.finders
        if game.phase is not Phase.POINT or move != moves.Point(game.flipped) or user_id in finders:
            raise Refused(Refusal.RACE_CLOSED)
        return replace(game, mode_state=Snap((*finders, user_id))).revised()

    def alarms(self, game):
        yield Alarm(game.clock.due, partial(self._close, game))

    def public_cue(self, game):
        screen = Screen.STUDY if game.phase is Phase.STUDY else Screen.RACE
        return Cue(screen, game.round, "snap", game.revision, board=game.round)

    def mode_view(self, game, viewer, cue):
        return len(game.mode_state.finders)

    def also_names(self, game):
        return game.mode_state.finders

    def forget(self, game, user_id):
        others = tuple(finder for finder in game.mode_state.finders if finder != user_id)
        return replace(game, mode_state=Snap(others)).revised()

    def _close(self, game, now, rng):
        if game.phase is Phase.POINT:
            return rounds.end(game, Termination.WON, now)
        game = rounds.turn_over(replace(game, round=1), rng.choice(game.size.tiles))
        return self._enter(game, Phase.POINT, now)

    def _enter(self, game, phase, now):
        return rounds.enter(game, phase, self.lengths[phase](game.rules), now)


SNAP = SnapMode()
