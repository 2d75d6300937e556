"""Taking seats, and the start."""

from dataclasses import replace
from itertools import count
from random import Random

from bot.game import majority, rounds, seats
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
from bot.game.state import (
    BIG_TABLE_SEATS,
    Cause,
    Game,
    Level,
    Mode,
    Phase,
    Player,
    Rules,
    Termination,
)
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

MOST_BARRED = 50
NEXT_LEVEL = {Level.EASY: Level.NORMAL, Level.NORMAL: Level.HARD, Level.HARD: Level.EASY}


def open_lobby(mode: Mode, rules: Rules, host: Player | None, now: Moment) -> Game:
    length = MODES[mode].lengths[Phase.LOBBY](rules)
    return seats.lobby(mode, rules, () if host is None else (host,), length, now)


def open_practice(person: Player, level: Level, now: Moment, rng: Random) -> Game:
    return PRACTICE.open(person, level, now, rng)


def join(game: Game, player: Player, now: Moment | None = None) -> Game:
    """Given `now`, the lobby's time starts again, so that a newcomer is not shut out at once."""
    if (refusal := seats.why_not_seated(game, player.user_id)) is not None:
        raise Refused(refusal)
    if game.phase is not Phase.LOBBY:
        raise Refused(Refusal.ALREADY_STARTED)
    if now is not None and game.clock.started is not None:
        deadline = max(game.clock.deadline, now + game.clock.length)
        game = replace(game, wait=replace(game.clock, deadline=deadline))
    return _seated(game, (*game.players, player))


def more_seats(game: Game) -> Game:
    if game.rules.seats >= BIG_TABLE_SEATS:
        return game
    return replace(game, rules=replace(game.rules, seats=BIG_TABLE_SEATS)).revised()


def leave(game: Game, seat: SeatIndex, now: Moment) -> Game:
    game = _without(game, {game.players[seat].user_id})
    if not game.people:
        return rounds.end(game, Termination.LOBBY_CLOSED, now, Cause.EVERYONE_LEFT)
    return count_requests(game, now)


def remove(game: Game, seat: SeatIndex, now: Moment) -> Game:
    door = replace(game.door, barred=(*game.door.barred, game.players[seat].user_id)[-MOST_BARRED:])
    return leave(replace(game, door=door), seat, now)


def count_requests(game: Game, now: Moment) -> Game:
    if not majority.stop_requests_missing(game):
        return rounds.end(game, Termination.STOPPED, now)
    return game if (seat := majority.voted_out(game)) is None else remove(game, seat, now)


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
            return _without(game, {p.user_id for p in players if p.level} & {user_id})
        case ChooseWait(hours):
            if hours == game.rules.wait_hours:
                return game
            rules = replace(game.rules, wait_hours=hours)
            return replace(game, rules=rules).revised()
        case Start():
            return mode_of(game).start(game, deal(rng), now, rng)


def _without(game: Game, user_ids: set[UserId]) -> Game:
    """Those behind move up, and requests to remove somebody name seats, so these move too."""
    staying = [seat for seat, player in by_seat(game.players) if player.user_id not in user_ids]
    moved_to = {old: new for new, old in by_seat(staying)}

    def moved(player: Player) -> Player:
        asked = tuple((moved_to[s], at) for s, at in player.removal_asked if s in moved_to)
        return replace(player, removal_asked=asked)

    return _seated(game, tuple(moved(game.players[seat]) for seat in staying))


def _seated(game: Game, players: tuple[Player, ...]) -> Game:
    if players == game.players:
        return game
    return replace(game, players=players).revised()
