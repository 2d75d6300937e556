"""The parts of a round that the modes share."""

from dataclasses import replace

from bot.game import verdicts, waits
from bot.game.ids import SeatIndex, UserId
from bot.game.mode import mode_of
from bot.game.moves import Refusal, Refused, Vote
from bot.game.state import (
    Cause,
    Game,
    Outcome,
    Phase,
    Pointing,
    Presence,
    RoundResult,
    Termination,
)
from bot.game.waits import Moment, Wait


def enter(game: Game, phase: Phase, length: int, now: Moment) -> Game:
    return replace(game, phase=phase, wait=Wait.pending(length, now))


def turn_over(game: Game, tile: int) -> Game:
    return replace(game, flipped=tile, board=game.tiles.flipped(tile))


def claim(
    game: Game,
    seat: SeatIndex,
    tile: int | None,
    stopwatch: Wait,
    now: Moment,
    order: int | None = None,
    latest_ms: int = 0,
) -> Game:
    """`order` is needed only if some of the players have not been loaded.

    `latest_ms` is the last claim's time on the same stopwatch. An outage is counted from the last
    heartbeat, so it can wind that back, and a later claim must not come out quicker.
    """
    turn = replace(game.turns[seat], acted=True, intent=None)
    if tile is None:
        return game.with_turn(seat, replace(turn, no_tile=Pointing.PASSED))
    ms, estimated = max(latest_ms, stopwatch.elapsed(now)), stopwatch.is_estimate(now)
    if order is None:
        order = sum(other.tile is not None for other in game.turns)
    turn = replace(turn, tile=tile, ms=ms, stamp=now, estimated=estimated, order=order)
    return game.with_turn(seat, replace(turn, no_tile=None, missed=None, margin=0))


def repeats_own_claim(game: Game, seat: SeatIndex, tile: int | None) -> bool:
    """A double tap changes nothing and gets the same answer, even if the first ended the race."""
    turn = game.turns[seat]
    if turn.tile is not None and tile != turn.tile:
        raise Refused(Refusal.ALREADY_POINTED)
    return tile is not None and tile in (turn.tile, turn.missed)


def came_late(game: Game, user_id: UserId) -> Game:
    """Note that they pointed after the race had closed, unless they had done something in it."""
    seat = game.seat_of(user_id)
    if seat is None or seat not in game.racers or game.phase not in (Phase.VOTE, Phase.VISITS):
        return game
    turn = game.turns[seat]
    if (turn.tile, turn.missed) != (None, None) or turn.no_tile not in (None, Pointing.AWAY):
        return game
    return game.with_turn(seat, replace(turn, no_tile=Pointing.LATE))


def vote(game: Game, seat: SeatIndex, move: Vote) -> Game:
    turn = game.turns[seat]
    shape, colour = move.shape or turn.shape, move.colour or turn.colour
    in_private = move.in_private or turn.votes_in_private
    turn = replace(turn, shape=shape, colour=colour, votes_in_private=in_private)
    return game.with_turn(seat, replace(turn, acted=True, intent=None))


def votes_are_in(game: Game) -> bool:
    return all(game.turns[seat].voted for seat in game.racers)


def close_early(game: Game, at: Moment) -> Game:
    """Stop waiting at `at`, unless the wait was to end sooner."""
    return replace(game, wait=replace(game.clock, early=min(at, game.clock.due)))


def with_result(game: Game, result: RoundResult) -> Game:
    players = list(game.players)
    for play in result.plays:
        players[play.seat] = replace(players[play.seat], score=play.score)
    played = any(p.level is None and t.acted for p, t in zip(players, game.turns, strict=True))
    unplayed = game.unplayed_rounds + (not played)
    return replace(game, players=tuple(players), last=result, unplayed_rounds=unplayed)


def unseat(game: Game, seat: SeatIndex, presence: Presence) -> Game:
    gone = replace(game.players[seat], presence=presence, rounds_before_going=game.rounds_scored)
    gone = replace(gone, away=gone.away and presence is Presence.REMOVED)
    return game.with_player(seat, gone).revised()


def end(
    game: Game,
    termination: Termination,
    now: Moment,
    cause: Cause | None = None,
    by: UserId | None = None,
) -> Game:
    """End the game now. An unfinished round is not scored, and an existing outcome is kept.

    `by` is the person who ended it, if that is known.
    """
    if game.outcome is None:
        seats = [seat for seat in game.playing if game.players[seat].user_id == by]
        game = verdicts.conclude(game, Outcome(termination, now, cause=cause), seats)
    mode = mode_of(game)
    # A game that is over forgets people who had no seat, but one played alone may name a rival.
    for user_id in () if mode.played_alone else mode.also_names(game):
        game = mode.forget(game, user_id)
    return replace(game, phase=Phase.ENDED, wait=None)


def show_last_reveal(game: Game, now: Moment) -> Game:
    return enter(game, Phase.REVEAL, waits.LAST_REVEAL * game.rules.pace, now)
