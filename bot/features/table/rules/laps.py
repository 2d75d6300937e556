"""From one round to the next at a table: who flips, who has gone quiet, and who has won."""

from dataclasses import replace
from random import Random

from bot.features.table.rules import computer, family, highlights
from bot.features.table.rules.state import next_flipper, table_of, with_table
from bot.game import majority, rounds, verdicts
from bot.game.ids import SeatIndex, by_seat
from bot.game.moves import Refusal, Refused
from bot.game.scoring import score_round
from bot.game.state import (
    FEWEST_PLAYERS,
    Cause,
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
from bot.game.waits import Moment

IDLE_ROUNDS_TO_AWAY = 2


def begin_round(game: Game, length: int, now: Moment, rng: Random) -> Game:
    for seat, player in by_seat(game.players):
        if player.level is not None:
            memory = computer.study(player.level, player.memory, game.tiles.up, game.flipped, rng)
            game = game.with_player(seat, replace(player, memory=memory))
        elif player.newcomer and game.last and any(p.seat == seat for p in game.last.plays):
            game = game.with_player(seat, replace(player, newcomer=False))
    game = replace(
        game,
        round=game.round + 1,
        flipper=next_flipper(game),
        flipped=None,
        turns=tuple(
            Turn(no_tile=Pointing.AWAY if p.away else None, doubled=family.gains_double(game, p))
            for p in game.players
        ),
    )
    game = with_table(game, visits={}, covered=False, first_visitor=None)
    return rounds.enter(game, Phase.FLIP, length, now)


def flip_for_them(game: Game, rng: Random) -> Game:
    """The flipper still sits the round out, so that stalling does not pay."""
    why = Flipping.TIMED_OUT if game.players[game.flipper].playing else Flipping.FLIPPER_GONE
    game = game.with_turn(game.flipper, replace(game.turns[game.flipper], flipping=why))
    return rounds.turn_over(game, rng.choice(game.size.tiles))


def flip(game: Game, seat: SeatIndex, tile: int) -> Game:
    if seat != game.flipper:
        raise Refused(Refusal.NOT_THE_FLIPPER)
    if game.flipped is not None:
        chosen = game.turns[seat].flipping is Flipping.CHOSEN
        raise Refused(Refusal.ALREADY_FLIPPED if chosen else Refusal.FLIPPED_FOR_YOU)
    if game.phase is not Phase.FLIP:
        raise Refused(Refusal.TOO_LATE)
    turn = replace(game.turns[seat], acted=True, flipping=Flipping.CHOSEN)
    return rounds.turn_over(game, tile).with_turn(seat, turn)


def finish_round(game: Game, now: Moment) -> Game:
    """Score the round and note who has gone quiet. If that ends the game, say how."""
    result = score_round(game)
    game = _count_idle_rounds(rounds.with_result(game, result), result)

    table, reached = table_of(game), any(seat in game.present for seat in at_target(game))
    game = with_table(
        game,
        target_reached=table.target_reached or reached,
        highlight=highlights.of_round(game, result, table.deficits),
        deficits=highlights.deficits_after(game, table.deficits),
    )
    won = reached if game.deserted else is_decided(game)
    outcome = None
    if won:
        outcome = win(game, now)
    elif game.deserted and too_few(game):
        outcome = Outcome(Termination.TOO_FEW_PLAYERS, now)
    elif not majority.stop_requests_missing(game):
        outcome = Outcome(Termination.STOPPED, now)
    return game if outcome is None else verdicts.conclude(game, outcome)


def is_decided(game: Game) -> bool:
    """Call it between rounds. If only absent players have reached the target, the rest play on."""
    there = set(at_target(game))
    if not table_of(game).target_reached or (there and not there & set(game.present)):
        return False
    return not game.rules.equal_turns or _lap_is_complete(game)


def at_target(game: Game) -> list[SeatIndex]:
    """A family game's target is a number of rounds, which all reach together."""
    if game.rules.family:
        return game.playing if game.rounds_scored >= family.ROUNDS else []
    return [seat for seat in game.playing if game.players[seat].score >= game.rules.target]


def _count_idle_rounds(game: Game, result: RoundResult) -> Game:
    idle = [
        seat
        for seat in game.attending
        if game.is_in_round(seat) and not (game.turns[seat].acted or game.turns[seat].seen)
    ]
    for seat in game.attending:
        idle_rounds = game.players[seat].idle_rounds + 1 if seat in idle else 0
        away = idle_rounds >= IDLE_ROUNDS_TO_AWAY
        game = game.with_player(
            seat, replace(game.players[seat], idle_rounds=idle_rounds, away=away)
        )
    went_away = tuple(seat for seat in idle if game.players[seat].away)
    warned = tuple(seat for seat in idle if seat not in went_away)
    return replace(game, last=replace(result, warned=warned, went_away=went_away))


def too_few(game: Game) -> bool:
    return len(game.playing) < FEWEST_PLAYERS or not game.people


def end_deserted(game: Game, now: Moment) -> Game:
    """If a removal left the game deserted, it is no walkover: whoever did that has stopped it."""
    just_removed = [
        player
        for player in game.players
        if player.presence is Presence.REMOVED
        and not player.away
        and (player.rounds_before_going or 0) >= game.rounds_scored - 1
    ]
    if just_removed:
        by = [seat for player in just_removed for seat, _ in player.removal_asked]
        game = verdicts.conclude(game, Outcome(Termination.STOPPED, now, cause=Cause.REMOVAL), by)
    return rounds.end(game, Termination.TOO_FEW_PLAYERS, now, Cause.TIME_RAN_OUT)


def win(game: Game, now: Moment) -> Outcome:
    best = max(game.players[seat].score for seat in game.present)
    winners = tuple(seat for seat in game.present if game.players[seat].score == best)
    return Outcome(Termination.WON, now, winners)


def _lap_is_complete(game: Game) -> bool:
    def position(seat: SeatIndex) -> int:
        return (seat - table_of(game).first_flipper) % len(game.players)

    return position(next_flipper(game)) <= position(game.flipper)
