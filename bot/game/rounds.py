"""The parts of a round that live and long games share."""

from dataclasses import replace
from random import Random

from bot.game import computer, waits
from bot.game.ids import SeatIndex, by_seat
from bot.game.moves import Refusal, Refused, Vote
from bot.game.scoring import score_round
from bot.game.state import (
    FEWEST_PLAYERS,
    Game,
    Outcome,
    Phase,
    Presence,
    Termination,
    Turn,
)
from bot.game.waits import Moment, Wait

IDLE_ROUNDS_TO_DROP = 2


def enter(game: Game, phase: Phase, length: int, now: Moment) -> Game:
    return replace(game, phase=phase, wait=Wait.pending(length, now))


def begin_round(game: Game, length: int, now: Moment, rng: Random) -> Game:
    for seat, player in by_seat(game.players):
        if player.level is not None:
            memory = computer.study(player.level, player.memory, game.tiles.up, game.flipped, rng)
            game = game.with_player(seat, replace(player, memory=memory))
    game = replace(
        game,
        round=game.round + 1,
        flipper=game.next_flipper,
        flipped=None,
        turns=(Turn(),) * len(game.players),
        covered=False,
    )
    return enter(game, Phase.FLIP, length, now)


def turn_over(game: Game, tile: int) -> Game:
    return replace(game, flipped=tile, board=game.tiles.flipped(tile))


def flip(game: Game, seat: SeatIndex, tile: int) -> Game:
    if seat != game.flipper:
        raise Refused(Refusal.NOT_THE_FLIPPER)
    if game.flipped is not None:
        raise Refused(Refusal.ALREADY_FLIPPED)
    if game.phase is not Phase.FLIP:
        raise Refused(Refusal.TOO_LATE)
    return turn_over(game, tile).with_turn(seat, replace(game.turns[seat], acted=True))


def claim(game: Game, seat: SeatIndex, tile: int | None, stopwatch: Wait, now: Moment) -> Game:
    turn = replace(game.turns[seat], acted=True, intent=None)
    if tile is not None:
        ms = stopwatch.elapsed(now)
        turn = replace(turn, tile=tile, ms=ms, stamp=now, estimated=stopwatch.is_estimate(now))
    return game.with_turn(seat, turn)


def vote(game: Game, seat: SeatIndex, move: Vote) -> Game:
    turn = game.turns[seat]
    shape, colour = move.shape or turn.shape, move.colour or turn.colour
    return game.with_turn(seat, replace(turn, acted=True, shape=shape, colour=colour, intent=None))


def votes_are_in(game: Game) -> bool:
    return all(game.turns[seat].voted for seat in game.racers)


def close_early(game: Game, at: Moment) -> Game:
    """Stop waiting at `at`, unless the wait was to end sooner."""
    return replace(game, wait=replace(game.clock, early=min(at, game.clock.due)))


def finish_round(game: Game, now: Moment) -> Game:
    """Score the round and drop whoever has gone quiet. If that ends the game, say how."""
    result = score_round(game)
    for play in result.plays:
        game = game.with_player(play.seat, replace(game.players[play.seat], score=play.score))
    game = replace(game, last=result)

    dropped = []
    for seat in game.people:
        idle_rounds = 0 if game.turns[seat].acted else game.players[seat].idle_rounds + 1
        game = game.with_player(seat, replace(game.players[seat], idle_rounds=idle_rounds))
        if idle_rounds >= IDLE_ROUNDS_TO_DROP:
            game = unseat(game, seat, Presence.DROPPED)
            dropped.append(seat)

    at_target = any(game.players[seat].score >= game.rules.target for seat in game.playing)
    game = replace(
        game,
        last=replace(result, dropped=tuple(dropped)),
        target_reached=game.target_reached or at_target,
    )
    if too_few(game):
        return replace(game, outcome=_win(game, now) if at_target else _too_few(now))
    if game.target_reached and (not game.rules.equal_turns or _lap_is_complete(game)):
        return replace(game, outcome=_win(game, now))
    return game


def unseat(game: Game, seat: SeatIndex, presence: Presence) -> Game:
    gone = replace(game.players[seat], presence=presence, rounds_before_going=game.rounds_scored)
    return game.with_player(seat, gone)


def too_few(game: Game) -> bool:
    return len(game.playing) < FEWEST_PLAYERS or not game.people


def end(game: Game, termination: Termination, now: Moment) -> Game:
    """End at once. An unfinished round is not scored, and an outcome once reached stands."""
    outcome = game.outcome or Outcome(termination, now)
    return replace(game, phase=Phase.ENDED, wait=None, outcome=outcome)


def show_last_reveal(game: Game, now: Moment) -> Game:
    return enter(game, Phase.REVEAL, waits.LAST_REVEAL * game.rules.pace, now)


def _win(game: Game, now: Moment) -> Outcome:
    best = max(game.players[seat].score for seat in game.playing)
    winners = tuple(seat for seat in game.playing if game.players[seat].score == best)
    return Outcome(Termination.WON, now, winners)


def _too_few(now: Moment) -> Outcome:
    return Outcome(Termination.TOO_FEW_PLAYERS, now)


def _lap_is_complete(game: Game) -> bool:
    def position(seat: SeatIndex) -> int:
        return (seat - game.first_flipper) % len(game.players)

    return position(game.next_flipper) <= position(game.flipper)
