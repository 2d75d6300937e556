"""The parts of a round that the modes share."""

from dataclasses import replace
from random import Random

from bot.game import computer, majority, waits
from bot.game.board import TILES
from bot.game.ids import SeatIndex, by_seat
from bot.game.moves import Refusal, Refused, Vote
from bot.game.scoring import score_round
from bot.game.state import (
    FEWEST_PLAYERS,
    Cause,
    Door,
    Flipping,
    Game,
    Outcome,
    Phase,
    Pointing,
    Presence,
    RoundResult,
    Termination,
    Turn,
)
from bot.game.waits import Moment, Wait

IDLE_ROUNDS_TO_AWAY = 2
IDLE_ROUNDS_TO_DROP = IDLE_ROUNDS_TO_AWAY  # Its released name.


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
        turns=tuple(Turn(no_tile=Pointing.AWAY if p.away else None) for p in game.players),
        covered=False,
    )
    return enter(game, Phase.FLIP, length, now)


def turn_over(game: Game, tile: int) -> Game:
    return replace(game, flipped=tile, board=game.tiles.flipped(tile))


def flip_for_them(game: Game, rng: Random) -> Game:
    """The flipper still sits the round out, so that stalling does not pay."""
    why = Flipping.TIMED_OUT if game.players[game.flipper].playing else Flipping.FLIPPER_GONE
    game = game.with_turn(game.flipper, replace(game.turns[game.flipper], flipping=why))
    return turn_over(game, rng.choice(TILES))


def flip(game: Game, seat: SeatIndex, tile: int) -> Game:
    if seat != game.flipper:
        raise Refused(Refusal.NOT_THE_FLIPPER)
    if game.flipped is not None:
        chosen = game.turns[seat].flipping is Flipping.CHOSEN
        raise Refused(Refusal.ALREADY_FLIPPED if chosen else Refusal.FLIPPED_FOR_YOU)
    if game.phase is not Phase.FLIP:
        raise Refused(Refusal.TOO_LATE)
    turn = replace(game.turns[seat], acted=True, flipping=Flipping.CHOSEN)
    return turn_over(game, tile).with_turn(seat, turn)


def claim(
    game: Game,
    seat: SeatIndex,
    tile: int | None,
    stopwatch: Wait,
    now: Moment,
    order: int | None = None,
    latest_ms: int = 0,
) -> Game:
    """`order` is needed only if some of the players have not been fetched.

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


def vote(game: Game, seat: SeatIndex, move: Vote) -> Game:
    turn = game.turns[seat]
    shape, colour = move.shape or turn.shape, move.colour or turn.colour
    turn = replace(turn, shape=shape, colour=colour, votes_in_private=move.in_private)
    return game.with_turn(seat, replace(turn, acted=True, intent=None))


def votes_are_in(game: Game) -> bool:
    return all(game.turns[seat].voted for seat in game.racers)


def close_early(game: Game, at: Moment) -> Game:
    """Stop waiting at `at`, unless the wait was to end sooner."""
    return replace(game, wait=replace(game.clock, early=min(at, game.clock.due)))


def finish_round(game: Game, now: Moment) -> Game:
    """Score the round and note who has gone quiet. If that ends the game, say how."""
    result = score_round(game)
    game = _count_idle_rounds(with_result(game, result), result)

    at_target = any(game.players[seat].score >= game.rules.target for seat in game.present)
    game = replace(game, target_reached=game.target_reached or at_target)
    if game.deserted:
        outcome = _win(game, now) if at_target else _too_few(now) if too_few(game) else None
    elif is_decided(game):
        outcome = _win(game, now)
    else:
        outcome = None
    if outcome is None and not majority.stop_requests_missing(game):
        outcome = Outcome(Termination.STOPPED, now)
    return replace(game, outcome=outcome)


def with_result(game: Game, result: RoundResult) -> Game:
    players = list(game.players)
    for play in result.plays:
        players[play.seat] = replace(players[play.seat], score=play.score)
    return replace(game, players=tuple(players), last=result)


def is_decided(game: Game) -> bool:
    """Between rounds. While only somebody away has reached the target, the others play on."""
    at_target = [seat for seat in game.playing if game.players[seat].score >= game.rules.target]
    if not game.target_reached or (at_target and not set(at_target) & set(game.present)):
        return False
    return not game.rules.equal_turns or _lap_is_complete(game)


def end_won(game: Game, now: Moment) -> Game:
    return end(replace(game, outcome=_win(game, now)), Termination.WON, now)


def _count_idle_rounds(game: Game, result: RoundResult) -> Game:
    idle = [
        seat
        for seat in game.attending
        if game.is_in_round(seat) and not (game.turns[seat].acted or game.turns[seat].seen)
    ]
    for seat in game.attending:
        rounds = game.players[seat].idle_rounds + 1 if seat in idle else 0
        away = rounds >= IDLE_ROUNDS_TO_AWAY
        game = game.with_player(seat, replace(game.players[seat], idle_rounds=rounds, away=away))
    went_away = tuple(seat for seat in idle if game.players[seat].away)
    warned = tuple(seat for seat in idle if seat not in went_away)
    return replace(game, last=replace(result, warned=warned, went_away=went_away))


def unseat(game: Game, seat: SeatIndex, presence: Presence) -> Game:
    gone = replace(game.players[seat], presence=presence, rounds_before_going=game.rounds_scored)
    game = game.with_player(
        seat, replace(gone, away=gone.away and presence is Presence.REMOVED)
    ).revised()
    if presence is Presence.REMOVED:
        # The target that a removed leader reached must not hand the game to the runner-up.
        reached = any(game.players[other].score >= game.rules.target for other in game.playing)
        game = replace(game, target_reached=game.target_reached and reached)
    return game


def too_few(game: Game) -> bool:
    return len(game.playing) < FEWEST_PLAYERS or not game.people


def end(game: Game, termination: Termination, now: Moment, cause: Cause | None = None) -> Game:
    """End at once. An unfinished round is not scored, and an outcome once reached stands."""
    outcome = game.outcome or Outcome(termination, now, cause=cause)
    return replace(game, phase=Phase.ENDED, wait=None, outcome=outcome, door=Door())


def end_deserted(game: Game, now: Moment) -> Game:
    """Nobody came back. Being left alone by removing the rest is no way to be placed first."""
    just_removed = any(
        player.presence is Presence.REMOVED
        and not player.away
        and (player.rounds_before_going or 0) >= game.rounds_scored - 1
        for player in game.players
    )
    if just_removed:
        return end(game, Termination.STOPPED, now, Cause.REMOVAL)
    return end(game, Termination.TOO_FEW_PLAYERS, now, Cause.TIME_RAN_OUT)


def show_last_reveal(game: Game, now: Moment) -> Game:
    return enter(game, Phase.REVEAL, waits.LAST_REVEAL * game.rules.pace, now)


def _win(game: Game, now: Moment) -> Outcome:
    best = max(game.players[seat].score for seat in game.present)
    winners = tuple(seat for seat in game.present if game.players[seat].score == best)
    return Outcome(Termination.WON, now, winners)


def _too_few(now: Moment) -> Outcome:
    return Outcome(Termination.TOO_FEW_PLAYERS, now)


def _lap_is_complete(game: Game) -> bool:
    def position(seat: SeatIndex) -> int:
        return (seat - game.first_flipper) % len(game.players)

    return position(game.next_flipper) <= position(game.flipper)
