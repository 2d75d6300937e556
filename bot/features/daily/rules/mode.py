"""The daily puzzle: the bot flips, and one person plays in their private chat."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from bot.features.daily.rules import phases, state
from bot.features.daily.rules.deal import Deal
from bot.game import moves, rounds
from bot.game.ids import NO_FLIPPER, SeatIndex, UserId
from bot.game.mode import Alarm, GameMode, Pool, Urgency
from bot.game.moves import Move, Refusal, Refused
from bot.game.screens import SCREEN_OF, Cue, Screen
from bot.game.state import Game, Phase, Player, Rules, Termination, Turn
from bot.game.waits import MINUTE, Moment, Outage


class DailyMode(GameMode):
    name = category = slot = "daily"
    state_type = state.Puzzle
    lengths = phases.LENGTHS
    pool = Pool("puzzle", in_all=2000, rests_after=10 * MINUTE)
    urgency = Urgency.CROWDED
    played_alone = True

    def open(self, person: Player, number: int, deal: Deal, closes_at: Moment, now: Moment) -> Game:
        puzzle = state.Puzzle(state.Sheet(number), deal.flips, closes_at)
        rules, players = Rules(target=state.BEST_SCORE), (replace(person, score=0),)
        game = Game(self.name, rules, players, Phase.STUDY, None, mode_state=puzzle)
        game = replace(game, board=deal.board, flipper=NO_FLIPPER, turns=(Turn(),))
        return phases.enter(game, Phase.STUDY, now)

    def play(self, game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
        if game.seat_of(user_id) is None:
            raise Refused(Refusal.NOT_PLAYING)
        match move:
            case moves.Ready():
                return phases.ready(game, now)
            case moves.Point():
                return phases.point(game, move, now)
            case moves.Vote():
                return phases.vote(game, move, now)
            case moves.Pause() if game.phase in phases.STUDYING:
                return phases.break_off(game, now)
            case moves.Pause():
                paused = game.phase is Phase.PAUSED
                raise Refused(
                    Refusal.ALREADY_PAUSED if paused else state.PuzzleRefusal.ROUND_GOES_ON
                )
            case moves.Resume():
                return phases.go_on(game, now)
            case moves.Leave() | moves.AskToStop():
                return rounds.end(game, Termination.STOPPED, now)
            case moves.Back():
                return game
        raise Refused(Refusal.TOO_LATE)

    def alarms(self, game: Game) -> Iterator[Alarm]:
        yield Alarm(game.clock.due, partial(phases.close_phase, game))

    def resume(self, game: Game, outage: Outage) -> Game:
        return phases.resume(game, outage)

    def public_cue(self, game: Game) -> Cue:
        screen, racing = SCREEN_OF[game.phase], game.phase is Phase.POINT
        board = None if screen in (Screen.COVER, Screen.PAUSED) else game.round
        take = state.of(game).returns
        return Cue(screen, game.round, "puzzle", take, board, pinned=racing, once=racing)

    def mode_view(self, game: Game, viewer: SeatIndex | None, cue: Cue) -> state.Sheet:
        return state.of(game).sheet

    def shown(self, game: Game, viewer: SeatIndex | None, now: Moment, rng: Random) -> Game:
        return phases.shown(game, now)

    def shut_out(self, game: Game, now: Moment) -> Game | None:
        return phases.break_off(game, now)


DAILY = DailyMode()
