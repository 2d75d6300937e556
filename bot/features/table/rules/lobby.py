"""Taking seats before a game starts."""

from dataclasses import replace
from itertools import count
from typing import Any

from bot.features.table.rules import seats
from bot.features.table.rules.moves import (
    AddComputer,
    ChangeComputer,
    ChooseEqualTurns,
    ChooseFamily,
    ChooseWait,
    MoreSeats,
    RemoveComputer,
    Youngest,
)
from bot.features.table.rules.seats import COMPUTER_NAME
from bot.features.table.rules.state import table_of, with_table
from bot.game import majority, rounds
from bot.game.ids import SeatIndex, UserId, by_seat
from bot.game.moves import AskToStop, Join, Leave, Move, Refusal, Refused, Remove
from bot.game.state import BIG_TABLE_SEATS, Cause, Game, Level, Player, Termination
from bot.game.waits import Moment

MOST_BARRED = 50
NEXT_LEVEL = {Level.EASY: Level.NORMAL, Level.NORMAL: Level.HARD, Level.HARD: Level.EASY}


def join(game: Game, player: Player, now: Moment | None = None) -> Game:
    """If `now` is given, restart the lobby's timer, so that it does not close on a newcomer."""
    if (refusal := seats.why_not_seated(game, player.user_id)) is not None:
        raise Refused(refusal)
    if now is not None and game.clock.started is not None:
        deadline = max(game.clock.deadline, now + game.clock.length)
        game = replace(game, wait=replace(game.clock, deadline=deadline))
    return _seated(game, (*game.players, player))


def leave(game: Game, seat: SeatIndex, now: Moment) -> Game:
    game = _without(game, {game.players[seat].user_id})
    if not game.people:
        return rounds.end(game, Termination.LOBBY_CLOSED, now, Cause.EVERYONE_LEFT)
    return count_requests(game, now)


def remove(game: Game, seat: SeatIndex, now: Moment) -> Game:
    barred = (*table_of(game).barred, game.players[seat].user_id)[-MOST_BARRED:]
    return leave(with_table(game, barred=barred), seat, now)


def count_requests(game: Game, now: Moment) -> Game:
    if not majority.stop_requests_missing(game):
        return rounds.end(game, Termination.STOPPED, now)
    return game if (seat := majority.voted_out(game)) is None else remove(game, seat, now)


def play(game: Game, user_id: UserId, move: Move, now: Moment) -> Game:
    if isinstance(move, Join):
        return join(game, move.player(user_id), now)
    if isinstance(move, MoreSeats):
        return _with_rules(game, seats=BIG_TABLE_SEATS)
    if isinstance(move, Remove) and move.by_admin:
        return remove(game, majority.target_of(game, user_id, move), now)
    if (seat := game.seat_of(user_id)) is None:
        raise Refused(Refusal.NOT_SEATED)
    players = game.players
    match move:
        case Leave():
            return leave(game, seat, now)
        case AskToStop():
            return count_requests(majority.ask_to_stop(game, seat), now)
        case Remove():
            game = majority.ask_to_remove(game, seat, majority.target_of(game, user_id, move))
            return count_requests(game, now)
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
            return _with_rules(game, wait_hours=hours)
        case ChooseFamily(on):
            return _with_rules(game, family=on)
        case ChooseEqualTurns(on):
            return _with_rules(game, equal_turns=on)
    raise Refused(Refusal.NOT_STARTED)


def _without(game: Game, user_ids: set[UserId]) -> Game:
    """Remove these players. Later seats are renumbered, also in requests to remove somebody."""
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


def _with_rules(game: Game, **changes: Any) -> Game:
    rules = replace(game.rules, **changes)
    return game if rules == game.rules else replace(game, rules=rules).revised()
