"""What the modes with a lobby, seats and a flipper among the players have in common."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from random import Random

from bot.game import majority, rounds, seats
from bot.game.board import Board
from bot.game.ids import SeatIndex, UserId, by_seat
from bot.game.modes.protocol import GameMode
from bot.game.moves import (
    AskToStop,
    Back,
    Join,
    Leave,
    LobbyMove,
    MoreSeats,
    Move,
    Pause,
    Ready,
    Refusal,
    Refused,
    Remove,
    Resume,
    RoundMove,
)
from bot.game.state import (
    FEWEST_PLAYERS,
    Cause,
    Door,
    Game,
    Phase,
    Player,
    Presence,
    Termination,
)
from bot.game.waits import Moment

_SIGNS_OF_LIFE = Back | AskToStop | Remove | Pause | Resume
Step = Callable[[Game, Moment, Random], Game]


class SeatedMode(GameMode):
    def start(self, game: Game, board: Board, now: Moment, rng: Random) -> Game:
        if len(game.players) < FEWEST_PLAYERS:
            raise Refused(Refusal.NEEDS_PLAYERS)
        youngest = [seat for seat, player in by_seat(game.players) if player.youngest]
        game = replace(game, board=board, first_flipper=rng.choice(youngest or game.playing))
        return self.begin(replace(game, door=replace(game.door, invited=())), now, rng)

    def play(self, game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
        seat = game.seat_of(user_id)
        if isinstance(move, Join) and seat not in game.playing:
            return self.after_arrival(seats.join_late(game, Player(user_id, move.name)), now, rng)
        if isinstance(move, Remove) and move.by_admin:
            return self._unseat(
                game, majority.target_of(game, user_id, move), Presence.REMOVED, now, rng
            )
        if seat is None or not game.players[seat].playing:
            may_join = seats.why_not_seated(game, user_id) is None
            raise Refused(Refusal.JOIN_FIRST if may_join else Refusal.NOT_PLAYING)
        if isinstance(move, Leave):
            return self._unseat(game, seat, Presence.LEFT, now, rng)

        game = seats.come_back(game, seat)
        if isinstance(move, Join):
            raise Refused(Refusal.ALREADY_SEATED)
        if isinstance(move, LobbyMove | MoreSeats):
            raise Refused(Refusal.ALREADY_STARTED)
        if isinstance(move, _SIGNS_OF_LIFE) and not game.turns[seat].acted:
            game = game.with_turn(seat, replace(game.turns[seat], seen=True))
        if isinstance(move, Back):
            return self.after_arrival(game, now, rng)
        if isinstance(move, AskToStop):
            return self._count_requests(majority.ask_to_stop(game, seat), now, rng)
        if isinstance(move, Remove):
            game = majority.ask_to_remove(game, seat, majority.target_of(game, user_id, move))
            return self._count_requests(game, now, rng)
        if not game.is_in_round(seat) and not isinstance(move, Ready | Pause | Resume):
            raise Refused(Refusal.FROM_NEXT_ROUND)
        return self.play_in_round(game, seat, move, now, rng)

    def rematch(self, finished: Game, host: Player, now: Moment, rng: Random) -> Game:
        """The same rules and computers, and a call to the same people."""
        rules, stayed = finished.rules, [finished.players[seat] for seat in finished.playing]
        computers = [Player(p.user_id, p.name, level=p.level) for p in stayed if p.level]
        invited = [(p.user_id, p.name) for p in stayed if 0 < p.user_id != host.user_id]
        length = self.lengths[Phase.LOBBY](rules)
        game = seats.lobby(finished.mode, rules, (host, *computers)[: rules.seats], length, now)
        return replace(game, door=Door(invited=tuple(invited)))

    def _unseat(
        self, game: Game, seat: SeatIndex, presence: Presence, now: Moment, rng: Random
    ) -> Game:
        game = rounds.unseat(game, seat, presence)
        if not rounds.too_few(game):
            return self._count_requests(game, now, rng, self.after_departure)
        if presence is Presence.REMOVED:
            return rounds.end(game, Termination.STOPPED, now, Cause.REMOVAL)
        return rounds.end(game, Termination.TOO_FEW_PLAYERS, now)

    def _count_requests(
        self, game: Game, now: Moment, rng: Random, otherwise: Step | None = None
    ) -> Game:
        """After each request, and after each departure, which may make the askers a majority."""
        if not majority.stop_requests_missing(game):
            return rounds.end(game, Termination.STOPPED, now)
        if (seat := majority.voted_out(game)) is not None:
            return self._unseat(game, seat, Presence.REMOVED, now, rng)
        return (otherwise or self.after_arrival)(game, now, rng)

    @abstractmethod
    def after_arrival(self, game: Game, now: Moment, rng: Random) -> Game:
        """Somebody may have joined or come back."""

    @abstractmethod
    def begin(self, game: Game, now: Moment, rng: Random) -> Game:
        """The board is dealt, and the first flipper chosen."""

    @abstractmethod
    def play_in_round(
        self, game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random
    ) -> Game: ...

    @abstractmethod
    def after_departure(self, game: Game, now: Moment, rng: Random) -> Game: ...
