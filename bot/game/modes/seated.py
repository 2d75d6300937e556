"""What the modes with a lobby, seats and a flipper among the players have in common."""

from abc import abstractmethod
from dataclasses import replace
from random import Random

from bot.game import rounds, seats
from bot.game.board import Board
from bot.game.ids import SeatIndex, UserId, by_seat
from bot.game.modes.protocol import GameMode
from bot.game.moves import AskToStop, Join, Leave, LobbyMove, Move, Refusal, Refused, RoundMove
from bot.game.state import FEWEST_PLAYERS, Game, Phase, Player, Presence, Rules, Termination
from bot.game.waits import Moment


class SeatedMode(GameMode):
    def start(self, game: Game, board: Board, now: Moment, rng: Random) -> Game:
        if len(game.players) < FEWEST_PLAYERS:
            raise Refused(Refusal.NEEDS_PLAYERS)
        youngest = [seat for seat, player in by_seat(game.players) if player.youngest]
        game = replace(game, board=board, first_flipper=rng.choice(youngest or game.playing))
        return self.begin(game, now, rng)

    def play(self, game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
        seat = game.seat_of(user_id)
        if isinstance(move, Join):
            raise Refused(Refusal.ALREADY_STARTED if seat is None else Refusal.ALREADY_SEATED)
        if seat is None or not game.players[seat].playing:
            raise Refused(Refusal.NOT_PLAYING)
        if isinstance(move, LobbyMove):
            raise Refused(Refusal.ALREADY_STARTED)
        if isinstance(move, AskToStop):
            return seats.ask_to_stop(game, seat, now)
        if isinstance(move, Leave):
            game = rounds.unseat(game, seat, Presence.LEFT)
            if rounds.too_few(game):
                return rounds.end(game, Termination.TOO_FEW_PLAYERS, now)
            return self.after_departure(game, now, rng)
        return self.play_in_round(game, seat, move, now, rng)

    def rematch(self, finished: Game, rules: Rules, host: Player, now: Moment, rng: Random) -> Game:
        return seats.lobby(finished.mode, rules, (host,), self.lengths[Phase.LOBBY](rules), now)

    @abstractmethod
    def begin(self, game: Game, now: Moment, rng: Random) -> Game:
        """The board is dealt, and the first flipper chosen."""

    @abstractmethod
    def play_in_round(
        self, game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random
    ) -> Game: ...

    @abstractmethod
    def after_departure(self, game: Game, now: Moment, rng: Random) -> Game: ...
