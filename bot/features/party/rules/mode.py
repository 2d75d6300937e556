"""A party: the bot flips, and the whole group plays at once with no lobby or private chat."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from bot.features.party.rules import phases, state, waiting
from bot.features.party.rules.state import PartyRefusal
from bot.game import majority, moves, rounds, verdicts
from bot.game.board import Board, deal
from bot.game.guests import CrowdMode, Guest, Progress
from bot.game.ids import NO_FLIPPER, SeatIndex, UserId, by_seat
from bot.game.mode import LIVE_POOL, Alarm
from bot.game.moves import Move, Refusal, Refused, Remove, why_shut_out
from bot.game.screens import SCREEN_OF, Cue, Screen
from bot.game.state import Game, Phase, Player, Presence, Rules, Termination, Turn
from bot.game.waits import Moment


class PartyMode(CrowdMode):
    name = category = "party"
    state_type = state.Party
    lengths = phases.LENGTHS
    slot = "live"
    pool = LIVE_POOL
    lowest_winning_score = state.LOWEST_WINNING_SCORE

    def opening(self, rules: Rules, host: Player | None, now: Moment, rng: Random) -> Game:
        """Of the group's rules, only the pace and the board's size apply."""
        party = state.Party(opener=None if host is None else host.user_id)
        rules = Rules(pace=rules.pace, every_finder=True, size=rules.size)
        game = Game(self.name, rules, (), Phase.STUDY, None, mode_state=party)
        return self.start(game, deal(rules.size, rng), now, rng)

    def start(self, game: Game, board: Board, now: Moment, rng: Random) -> Game:
        game = replace(game, board=board, flipper=NO_FLIPPER)
        return phases.enter(game, Phase.STUDY, now)

    def play(self, game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
        return waiting.after_move(game, _play(game, user_id, move, now), now)

    def tapped_by(self, game: Game, user_id: UserId, name: str, move: Move) -> Game:
        """Only pointing at a tile or voting enters a person. Looking and passing do not."""
        seat = game.seat_of(user_id)
        if seat is not None and not game.players[seat].playing:
            raise Refused(why_shut_out(game.players[seat]))
        plays = isinstance(move, moves.Point | moves.Vote) and move != moves.Point(None)
        return heard(admit(game, user_id, name) if plays and seat is None else game)

    def places(self, game: Game) -> dict[SeatIndex, int]:
        return {seat: own.place for seat, own in by_seat(state.of(game).progress) if own.place}

    def may_ask_to_stop(self, game: Game, user_id: UserId) -> bool:
        """Anybody may ask. The opener need not have played, and others are told who may stop it."""
        return True

    def also_names(self, game: Game) -> Iterable[UserId]:
        opener = state.of(game).opener
        return () if opener is None else (opener,)

    def forget(self, game: Game, user_id: UserId) -> Game:
        if state.of(game).opener != user_id:
            return game
        return replace(game, mode_state=replace(state.of(game), opener=None))

    def alarms(self, game: Game) -> Iterator[Alarm]:
        yield Alarm(game.clock.due, partial(phases.close_phase, game))

    def public_cue(self, game: Game) -> Cue:
        """Each round is one message, which is not redrawn when people join or leave."""
        screen, number = SCREEN_OF[game.phase], game.round
        board = None if screen is Screen.COVER else number
        pinned = screen not in (Screen.STUDY, Screen.REVEAL)
        return Cue(screen, number, str(number), board=board, pinned=pinned)

    def mode_view(self, game: Game, viewer: SeatIndex | None, cue: Cue) -> state.Shown | None:
        """Places are as of the last scored round, as "My score" gives them."""
        if cue.screen not in (Screen.REVEAL, Screen.END):
            return None
        return state.Shown(state.of(game).progress, state.recap_of(game), state.of(game).offers)

    def guests(self, game: Game) -> Sequence[Guest]:
        return list(map(Guest, game.players, state.of(game).progress, game.turns))

    def with_guests(self, game: Game, guests: Sequence[Guest]) -> Game:
        return replace(
            game,
            players=tuple(guest.player for guest in guests),
            turns=tuple(guest.turn for guest in guests),
            # Each player's part in the last round is stored in their own row.
            last=game.last and replace(game.last, plays=()),
            mode_state=replace(state.of(game), progress=tuple(g.progress for g in guests)),
        )


def _play(game: Game, user_id: UserId, move: Move, now: Moment) -> Game:
    match move:
        case moves.Join() | moves.Ready() | moves.Point(None) if game.seat_of(user_id) is None:
            return look_on(game, move)
        case moves.Join() | moves.Back():
            return heard(game)
        case moves.Ready():
            return phases.ready(game, seat_of(game, user_id))
        case moves.Point():
            return phases.point(game, seat_of(game, user_id), move, now)
        case moves.Vote():
            return phases.vote(game, seat_of(game, user_id), move)
        case moves.Leave():
            return unseat(game, seat_of(game, user_id), Presence.LEFT)
        case moves.Remove():
            return remove(game, user_id, move)
        case moves.AskToStop():
            return stop(game, user_id, now)
        case moves.Pause() | moves.Resume():
            raise Refused(PartyRefusal.PARTY_GOES_ON)
    raise Refused(Refusal.TOO_LATE)


def heard(game: Game) -> Game:
    return replace(game, mode_state=replace(state.of(game), heard_in=game.round))


def look_on(game: Game, move: Move) -> Game:
    """Answer a tap that does not enter the person, and changes nothing."""
    if isinstance(move, moves.Point) and game.phase is not Phase.POINT:
        raise Refused(Refusal.RACE_CLOSED)
    _check_there_is_room(game)
    return game


def _check_there_is_room(game: Game) -> None:
    if state.of(game).entered >= state.MOST_GUESTS:
        raise Refused(PartyRefusal.PARTY_FULL, no_room=True)


def admit(game: Game, user_id: UserId, name: str) -> Game:
    _check_there_is_room(game)
    party, player = state.of(game), Player(user_id, name, first_round=game.round)
    progress = (*party.progress, Progress(SeatIndex(party.entered)))
    return replace(
        game,
        players=(*game.players, player),
        turns=(*game.turns, Turn()),
        mode_state=replace(party, entered=party.entered + 1, progress=progress),
    )


def seat_of(game: Game, user_id: UserId) -> SeatIndex:
    seat = game.seat_of(user_id)
    if seat is None or not game.players[seat].playing:
        raise Refused(Refusal.NOT_PLAYING)
    return seat


def unseat(game: Game, seat: SeatIndex, presence: Presence) -> Game:
    """Lower places move up at once. A newcomer gets no place until the next reveal."""
    return state.ranked(rounds.unseat(game, seat, presence), with_newcomers=False)


def remove(game: Game, asker: UserId, move: Remove) -> Game:
    target = majority.target_of(game, asker, move)
    if move.by_admin:
        game = majority.note_remover(game, game.seat_of(asker), target)
    else:
        game = majority.ask_to_remove(game, seat_of(game, asker), target)
        if majority.removal_requests_missing(game, target):
            return game
    return unseat(verdicts.before_removal(game, target), target, Presence.REMOVED)


def stop(game: Game, user_id: UserId, now: Moment) -> Game:
    seat = game.seat_of(user_id)
    removed = seat is not None and game.players[seat].presence is Presence.REMOVED
    if user_id != state.of(game).opener or removed:
        raise Refused(PartyRefusal.NOT_THE_OPENER)
    return rounds.end(game, Termination.STOPPED, now, by=user_id)


PARTY = PartyMode()
