"""Taking seats, and the start."""

from dataclasses import replace
from itertools import count
from random import Random

from bot.game import rounds, seats
from bot.game.board import deal
from bot.game.ids import SeatIndex, UserId, by_seat
from bot.game.modes import MODES, PRACTICE, mode_of
from bot.game.modes.practice import PRACTICE_TARGET
from bot.game.moves import (
    AddComputer,
    ChangeComputer,
    ChooseWait,
    LobbyMove,
    Refusal,
    Refused,
    RemoveComputer,
    Start,
    Youngest,
)
from bot.game.seats import COMPUTER_NAME
from bot.game.state import Game, Level, Mode, Phase, Player, Rules, Termination
from bot.game.waits import Moment

__all__ = [
    "COMPUTER_NAME",
    "NEXT_LEVEL",
    "PRACTICE_TARGET",
    "join",
    "leave",
    "open_lobby",
    "open_practice",
    "play",
]

NEXT_LEVEL = {Level.EASY: Level.NORMAL, Level.NORMAL: Level.HARD, Level.HARD: Level.EASY}


def open_lobby(mode: Mode, rules: Rules, host: Player | None, now: Moment) -> Game:
    length = MODES[mode].lengths[Phase.LOBBY](rules)
    return seats.lobby(mode, rules, () if host is None else (host,), length, now)


def open_practice(person: Player, level: Level, now: Moment, rng: Random) -> Game:
    return PRACTICE.open(person, level, now, rng)


def join(game: Game, player: Player) -> Game:
    if game.seat_of(player.user_id) is not None:
        raise Refused(Refusal.ALREADY_SEATED)
    if game.phase is not Phase.LOBBY:
        raise Refused(Refusal.ALREADY_STARTED)
    if len(game.players) >= game.rules.seats:
        raise Refused(Refusal.TABLE_FULL)
    return _seated(game, (*game.players, player))


def leave(game: Game, seat: SeatIndex, now: Moment) -> Game:
    game = _seated(game, (*game.players[:seat], *game.players[seat + 1 :]))
    return game if game.people else rounds.end(game, Termination.LOBBY_CLOSED, now)


def play(game: Game, seat: SeatIndex, move: LobbyMove, now: Moment, rng: Random) -> Game:
    if game.phase is not Phase.LOBBY:
        raise Refused(Refusal.ALREADY_STARTED)
    players = game.players
    match move:
        case Youngest():
            players = tuple(replace(p, youngest=s == seat) for s, p in by_seat(players))
            return _seated(game, players)
        case AddComputer():
            user_id = next(n for n in map(UserId, count(-1, -1)) if game.seat_of(n) is None)
            return join(game, Player(user_id, COMPUTER_NAME, level=Level.NORMAL))
        case ChangeComputer(user_id):
            players = tuple(
                replace(p, level=NEXT_LEVEL[p.level]) if p.level and p.user_id == user_id else p
                for p in players
            )
            return _seated(game, players)
        case RemoveComputer(user_id):
            return _seated(game, tuple(p for p in players if not p.level or p.user_id != user_id))
        case ChooseWait(hours):
            if hours == game.rules.wait_hours:
                return game
            rules = replace(game.rules, wait_hours=hours)
            return replace(game, rules=rules, lobby_revision=game.lobby_revision + 1)
        case Start():
            return mode_of(game).start(game, deal(rng), now, rng)


def _seated(game: Game, players: tuple[Player, ...]) -> Game:
    if players == game.players:
        return game
    return replace(game, players=players, lobby_revision=game.lobby_revision + 1)
