"""The mode that every way of playing alone is built on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from bot.game import moves, rounds
from bot.game.board import Board, Size
from bot.game.ids import NO_FLIPPER, SeatIndex, UserId
from bot.game.mode import ALONE_POOL, Alarm, GameMode, Urgency
from bot.game.moves import Move, Refusal, Refused
from bot.game.screens import SCREEN_OF, Cue, Screen
from bot.game.solo import phases, state
from bot.game.solo.course import Course
from bot.game.state import Game, Phase, Player, Rules, Termination, Turn
from bot.game.waits import Moment, Outage


class SoloMode(GameMode, Course):
    """Its `state_type` is a subclass of `Run`. `Course` has the rules that it may change."""

    lengths = phases.LENGTHS
    pool = ALONE_POOL
    urgency = Urgency.CROWDED
    played_alone = True
    message_slot = "board"
    """The slot of its screens. It is stored with their messages, so it must never change."""

    def begin(self, person: Player, board: Board, run: state.Run, now: Moment) -> Game:
        run = replace(run, sheet=replace(run.sheet, listens=person.listens))
        rules = Rules(target=state.BEST_SCORE, size=Size.of(board.up))
        players = (replace(person, score=0),)
        game = Game(self.name, rules, players, Phase.STUDY, None, mode_state=run)
        game = replace(game, board=board, flipper=NO_FLIPPER, turns=(Turn(),))
        return phases.enter(game, Phase.STUDY, now)

    def play(self, game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
        if game.seat_of(user_id) is None:
            raise Refused(Refusal.NOT_PLAYING)
        match move:
            case moves.Ready():
                return phases.ready(game, now, rng)
            case moves.Point():
                return phases.point(game, move, now)
            case moves.Vote():
                return phases.vote(game, move, now)
            case moves.Pause() if game.phase in phases.STUDYING:
                return phases.break_off(game, now)
            case moves.Pause():
                paused = game.phase is Phase.PAUSED
                raise Refused(Refusal.ALREADY_PAUSED if paused else state.SoloRefusal.ROUND_GOES_ON)
            case moves.Resume():
                return phases.go_on(game, now, rng)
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
        run = state.of(game)
        # A new board counts as a change too, so that the one before it is hidden first.
        board = None if screen in (Screen.COVER, Screen.PAUSED) else game.round + run.dealt_after
        slot = self.message_slot
        return Cue(screen, game.round, slot, run.returns, board, pinned=racing, once=racing)

    def mode_view(self, game: Game, viewer: SeatIndex | None, cue: Cue) -> state.Sheet:
        return state.of(game).sheet

    def shown(self, game: Game, viewer: SeatIndex | None, now: Moment, rng: Random) -> Game:
        return phases.shown(game, now)

    def shut_out(self, game: Game, now: Moment) -> Game | None:
        return phases.break_off(game, now)
