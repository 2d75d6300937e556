"""What live games, long games and practice share: a lobby, seats, and a player who flips."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from bot.features.table.rules import family, laps, lobby, seats
from bot.features.table.rules.moves import LobbyMove, MoreSeats, RoundMove, Start
from bot.features.table.rules.state import Table, table_of, with_table
from bot.features.table.rules.view import TableView, table_view
from bot.game import majority, rounds, verdicts
from bot.game.board import Board, deal
from bot.game.ids import SeatIndex, UserId, by_seat, has_account
from bot.game.mode import Alarm, GameMode
from bot.game.moves import (
    AskToStop,
    Back,
    Join,
    Leave,
    Move,
    Pause,
    Ready,
    Refusal,
    Refused,
    Remove,
    Resume,
)
from bot.game.screens import Cue, Screen
from bot.game.state import FEWEST_PLAYERS, Cause, Game, Phase, Player, Presence, Rules, Termination
from bot.game.waits import Moment, Wait

_SHOWS_PRESENCE = Back | AskToStop | Remove | Pause | Resume
Step = Callable[[Game, Moment, Random], Game]


class TableMode(GameMode):
    state_type = Table
    needs_private_chat = exported_by_default = rated = True

    def opening(self, rules: Rules, host: Player | None, now: Moment, rng: Random) -> Game:
        return self._lobby(rules, () if host is None else (host,), now)

    def _lobby(self, rules: Rules, players: tuple[Player, ...], now: Moment) -> Game:
        wait = Wait.pending(self.lengths[Phase.LOBBY](rules), now)
        return Game(self.name, rules, players, Phase.LOBBY, wait, mode_state=Table())

    def start(self, game: Game, board: Board, now: Moment, rng: Random) -> Game:
        if len(game.players) < FEWEST_PLAYERS:
            raise Refused(Refusal.NEEDS_PLAYERS)
        youngest = [seat for seat, player in by_seat(game.players) if player.youngest]
        game = with_table(game, invited=(), first_flipper=rng.choice(youngest or game.playing))
        return self.begin(replace(game, board=board), now, rng)

    def play(self, game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
        seat = game.seat_of(user_id)
        if game.phase is Phase.LOBBY:
            if isinstance(move, Start) and seat is not None:
                game = family.set_up(game) if game.rules.family else game
                return self.start(game, deal(game.size, rng), now, rng)
            return lobby.play(game, user_id, move, now)
        if isinstance(move, Join) and seat not in game.playing:
            return self.after_arrival(seats.join_late(game, move.player(user_id)), now, rng)
        if isinstance(move, Remove) and move.by_admin:
            target = majority.target_of(game, user_id, move)
            game = majority.note_remover(game, seat, target)
            return self._unseat(game, target, Presence.REMOVED, now, rng)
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
        if isinstance(move, _SHOWS_PRESENCE) and not game.turns[seat].acted:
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
        assert isinstance(move, RoundMove)
        return self.play_in_round(game, seat, move, now, rng)

    def rematch(self, finished: Game, rules: Rules, host: Player, now: Moment, rng: Random) -> Game:
        """Open a lobby of the same kind, with the same computers, and invite the same people."""
        stayed = [finished.players[seat] for seat in finished.playing]
        room = finished.rules.seats if len(stayed) > rules.seats else rules.seats
        wait_hours, as_a_family = finished.rules.wait_hours, finished.rules.family
        rules = replace(rules, seats=room, wait_hours=wait_hours, family=as_a_family)
        computers = [Player(p.user_id, p.name, level=p.level) for p in stayed if p.level]
        invited = [
            (p.user_id, p.name)
            for p in stayed
            if has_account(p.user_id) and p.user_id != host.user_id
        ]
        game = self._lobby(rules, (host, *computers)[: rules.seats], now)
        return with_table(game, invited=tuple(invited))

    def also_names(self, game: Game) -> Iterable[UserId]:
        table = table_of(game)
        return (*table.barred, *(user_id for user_id, _ in table.invited))

    def forget(self, game: Game, user_id: UserId) -> Game:
        if user_id not in self.also_names(game):
            return game
        invited = tuple(guest for guest in table_of(game).invited if guest[0] != user_id)
        barred = tuple(barred for barred in table_of(game).barred if barred != user_id)
        return with_table(game, invited=invited, barred=barred).revised()

    def alarms(self, game: Game) -> Iterable[Alarm]:
        if game.phase is not Phase.LOBBY:
            return self.alarms_in_play(game)
        return [ends_on_timeout(game, Termination.LOBBY_CLOSED)]

    def public_cue(self, game: Game) -> Cue:
        if game.phase is Phase.LOBBY:
            return Cue(Screen.LOBBY, 0, "lobby", take=game.revision)
        return self.public_cue_in_play(game)

    def private_cue(self, game: Game, seat: SeatIndex) -> Cue | None:
        if game.phase is Phase.ENDED or not game.players[seat].playing:
            return Cue(Screen.FAREWELL, 0, "farewell") if self._owes_farewell(game, seat) else None
        return None if game.phase is Phase.LOBBY else self.private_cue_in_play(game, seat)

    def mode_view(self, game: Game, viewer: SeatIndex | None, cue: Cue) -> TableView:
        return table_view(game, viewer, self.awaited(game))

    def _owes_farewell(self, game: Game, seat: SeatIndex) -> bool:
        """A player who may miss the group's closing message is told the result in private."""
        player = game.players[seat]
        if player.presence is Presence.REMOVED:
            return True
        if game.outcome is None or not player.playing:
            return False
        unannounced = game.outcome.termination is Termination.CHAT_UNREACHABLE
        return player.away or unannounced or (game.board is not None and self.news_in_private)

    def _unseat(
        self, game: Game, seat: SeatIndex, presence: Presence, now: Moment, rng: Random
    ) -> Game:
        if presence is Presence.REMOVED:
            ends_it = laps.too_few(rounds.unseat(game, seat, presence))
            game = verdicts.before_removal(game, seat, ends_it=ends_it)
        game = rounds.unseat(game, seat, presence)
        if presence is Presence.REMOVED:
            # The target that a removed leader reached must not hand the game to the runner-up.
            reached = bool(laps.at_target(game))
            game = with_table(game, target_reached=table_of(game).target_reached and reached)
        if not laps.too_few(game):
            return self._count_requests(game, now, rng, self.after_departure)
        if presence is Presence.REMOVED:
            return rounds.end(game, Termination.STOPPED, now, Cause.REMOVAL)
        return rounds.end(game, Termination.TOO_FEW_PLAYERS, now)

    def _count_requests(
        self, game: Game, now: Moment, rng: Random, otherwise: Step | None = None
    ) -> Game:
        """Act on any majority. A departure can create one, just as a new request can."""
        if not majority.stop_requests_missing(game):
            return rounds.end(game, Termination.STOPPED, now)
        if (seat := majority.voted_out(game)) is not None:
            return self._unseat(game, seat, Presence.REMOVED, now, rng)
        return (otherwise or self.after_arrival)(game, now, rng)

    @abstractmethod
    def after_arrival(self, game: Game, now: Moment, rng: Random) -> Game:
        """Called when somebody may have joined or come back."""

    @abstractmethod
    def begin(self, game: Game, now: Moment, rng: Random) -> Game:
        """Begin play. The board is already dealt, and the first flipper is chosen."""

    @abstractmethod
    def play_in_round(
        self, game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random
    ) -> Game: ...

    @abstractmethod
    def after_departure(self, game: Game, now: Moment, rng: Random) -> Game: ...

    @abstractmethod
    def alarms_in_play(self, game: Game) -> Iterable[Alarm]: ...

    @abstractmethod
    def public_cue_in_play(self, game: Game) -> Cue: ...

    @abstractmethod
    def private_cue_in_play(self, game: Game, seat: SeatIndex) -> Cue | None: ...


def ends_on_timeout(game: Game, how: Termination) -> Alarm:
    return Alarm(game.clock.due, lambda now, _: rounds.end(game, how, now, Cause.TIME_RAN_OUT))
