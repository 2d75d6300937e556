"""A party's seven rounds."""

from dataclasses import replace
from random import Random

from bot.features.party.rules import state, waiting
from bot.game import rounds, verdicts, waits
from bot.game.board import Cookie
from bot.game.guests import Progress
from bot.game.ids import SeatIndex
from bot.game.mode import Lengths
from bot.game.moves import Point, Refusal, Refused, Vote
from bot.game.scoring import halves_right, score_round
from bot.game.state import Cause, Game, Outcome, Phase, Play, Pointing, Termination, Turn
from bot.game.waits import SECOND, Moment

LENGTHS: Lengths = {
    Phase.STUDY: lambda rules: 20 * SECOND * rules.pace,
    Phase.FLIP: lambda _: waits.COVER,
    Phase.POINT: lambda rules: 12 * SECOND * rules.pace,
    Phase.VOTE: lambda rules: 12 * SECOND * rules.pace,
    Phase.REVEAL: lambda rules: 15 * SECOND * rules.pace,
}


def enter(game: Game, phase: Phase, now: Moment) -> Game:
    return waiting.begin(rounds.enter(game, phase, LENGTHS[phase](game.rules), now))


def point(game: Game, seat: SeatIndex, move: Point, now: Moment) -> Game:
    if rounds.repeats_own_claim(game, seat, move.tile):
        return game
    if game.phase is not Phase.POINT:
        raise Refused(Refusal.RACE_CLOSED)
    party = state.of(game)
    game = rounds.claim(game, seat, move.tile, game.clock, now, party.claims, party.latest_ms)
    latest_ms = max(party.latest_ms, game.turns[seat].ms)
    return replace(game, mode_state=replace(party, claims=party.claims + 1, latest_ms=latest_ms))


def vote(game: Game, seat: SeatIndex, move: Vote) -> Game:
    if game.phase is not Phase.VOTE:
        raise Refused(Refusal.VOTE_CLOSED)
    return rounds.vote(game, seat, move)


def ready(game: Game, seat: SeatIndex) -> Game:
    if game.phase is not Phase.REVEAL:
        raise Refused(Refusal.TOO_LATE)
    return game.with_turn(seat, replace(game.turns[seat], ready=True))


def close_phase(game: Game, now: Moment, rng: Random) -> Game:
    match game.phase:
        case Phase.REVEAL if game.outcome is not None:
            return rounds.end(game, game.outcome.termination, now)
        case Phase.STUDY | Phase.REVEAL:
            party = replace(state.of(game), claims=0, latest_ms=0)
            game = replace(game, round=game.round + 1, mode_state=party)
            return enter(rounds.turn_over(game, rng.choice(game.size.tiles)), Phase.FLIP, now)
        case Phase.FLIP:
            return enter(game, Phase.POINT, now)
        case Phase.POINT:
            return enter(game, Phase.VOTE, now)
        case _:
            return _reveal(_scored(game), now)


def _scored(game: Game) -> Game:
    result, party = score_round(game), state.of(game)
    plays = {play.seat: play for play in result.plays}
    progress = tuple(_after(own, plays.get(own.seat), result.hidden) for own in party.progress)
    times = (own.quickest_ms for own in progress if own.quickest_ms is not None)
    party = replace(party, progress=progress, quickest_ms=min(times, default=None))
    game = replace(rounds.with_result(game, result), mode_state=party)
    game = state.ranked(game, with_newcomers=True)
    progress = tuple(
        replace(new, climbed=old.place - new.place if old.place and new.place else 0)
        for old, new in zip(progress, state.of(game).progress, strict=True)
    )
    turns = (Turn(),) * len(game.players)
    # One round of hints is enough.
    players = tuple(replace(p, newcomer=False) if p.newcomer else p for p in game.players)
    party = replace(state.of(game), progress=progress)
    return replace(game, players=players, turns=turns, mode_state=party)


def _after(own: Progress, play: Play | None, hidden: Cookie) -> Progress:
    if play is None:
        return replace(own, last=None)
    named, played = halves_right(play, hidden) == 2, state.took_part(play)
    own = replace(own, last=play, named=own.named + named, rounds=own.rounds + played)
    if play.pointing is not Pointing.FOUND:
        return own
    if not play.estimated and (own.quickest_ms is None or play.ms < own.quickest_ms):
        own = replace(own, quickest_ms=play.ms)
    return replace(own, finds=own.finds + 1, find_ms=own.find_ms + play.ms)


def _reveal(game: Game, now: Moment) -> Game:
    party = state.of(game)
    silent = game.round - party.heard_in >= state.SILENT_ROUNDS_TO_END
    if game.round < state.ROUNDS and not silent:
        return enter(game, Phase.REVEAL, now)
    if not game.playing:
        cause = Cause.EVERYONE_LEFT if party.entered else Cause.TIME_RAN_OUT
        return rounds.end(game, Termination.TOO_FEW_PLAYERS, now, cause)
    winners = tuple(
        seat
        for seat in verdicts.leaders(game)
        if game.players[seat].score >= state.LOWEST_WINNING_SCORE
    )
    termination = Termination.WON if winners else Termination.NO_WINNER
    early = Cause.TIME_RAN_OUT if game.round < state.ROUNDS else None
    game = verdicts.conclude(game, Outcome(termination, now, winners, early))
    return waiting.begin(rounds.show_last_reveal(game, now))
