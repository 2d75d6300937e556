"""A long game's rounds: one wait for the flipper, one for everyone else's visit."""

from dataclasses import replace
from random import Random

from bot.game import computer, rounds, waits
from bot.game.board import TILES
from bot.game.ids import SeatIndex
from bot.game.modes.long import visits
from bot.game.modes.protocol import Lengths
from bot.game.moves import Flip, Refusal, Refused, RoundMove
from bot.game.state import Game, Phase, Termination, Turn
from bot.game.waits import Moment, Wait

LENGTHS: Lengths = {
    Phase.LOBBY: lambda _: waits.LONG_LOBBY,
    Phase.FLIP: lambda rules: rules.long_wait,
    Phase.VISITS: lambda rules: rules.long_wait,
    Phase.REVEAL: lambda rules: waits.LAST_REVEAL * rules.pace,
}


def begin_round(game: Game, now: Moment, rng: Random) -> Game:
    planned = game.turns[game.next_flipper].visit.next_flip if game.round else None
    game = rounds.begin_round(game, LENGTHS[Phase.FLIP](game.rules), now, rng)
    if planned is not None:
        return _open_visits(rounds.flip(game, game.flipper, planned), now, rng)
    if game.flipper in game.computers:
        return close_phase(game, now, rng)
    return game


def play(game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random) -> Game:
    if isinstance(move, Flip):
        return _open_visits(rounds.flip(game, seat, move.tile), now, rng)
    if game.phase is not Phase.VISITS:
        raise Refused(Refusal.TOO_LATE)
    if seat == game.flipper:
        raise Refused(Refusal.FLIPPER_SITS_OUT)
    return close_when_done(visits.play(game, seat, move, now), now)


def after_departure(game: Game, now: Moment, rng: Random) -> Game:
    flipper_went = game.phase is Phase.FLIP and not game.players[game.flipper].playing
    last_voter_went = game.phase is Phase.VISITS and rounds.votes_are_in(game)
    return close_phase(game, now, rng) if flipper_went or last_voter_went else game


def close_when_done(game: Game, now: Moment) -> Game:
    if game.phase is Phase.VISITS and game.clock.started is not None and rounds.votes_are_in(game):
        return rounds.close_early(game, now + waits.VOTE_GRACE * game.rules.pace)
    return game


def round_ends(game: Game) -> Moment:
    """A visit begun just before the deadline is allowed to finish."""
    if game.phase is not Phase.VISITS or game.clock.started is None:
        return game.clock.due
    overtime = waits.VISIT_OVERTIME * game.rules.pace
    unfinished = [game.turns[seat].visit for seat in game.racers if not game.turns[seat].voted]
    return max([game.clock.due, *(v.begun_at + overtime for v in unfinished if v.begun_at)])


def awaited(game: Game) -> list[SeatIndex]:
    """The people whom the round is waiting for."""
    if game.phase is Phase.FLIP:
        return [game.flipper]
    if game.phase is Phase.VISITS:
        return [seat for seat in game.racers if not game.turns[seat].voted]
    return []


def close_phase(game: Game, now: Moment, rng: Random) -> Game:
    match game.phase:
        case Phase.FLIP:
            return _open_visits(rounds.turn_over(game, rng.choice(TILES)), now, rng)
        case Phase.VISITS:
            game = rounds.finish_round(game, now)
            if game.outcome is None:
                return begin_round(game, now, rng)
            return rounds.enter(game, Phase.REVEAL, LENGTHS[Phase.REVEAL](game.rules), now)
        case _:
            # Nobody may be watching, so the last reveal stays beside the winner for one more wait.
            linger = Wait.pending(game.rules.long_wait, now).begun(now)
            return replace(rounds.end(game, Termination.WON, now), wait=linger)


def _open_visits(game: Game, now: Moment, rng: Random) -> Game:
    assert game.flipped is not None
    faces, flipped = game.tiles.up, game.flipped
    for seat in game.racers:
        player = game.players[seat]
        if player.level is not None:
            tile, ms = computer.point(player.level, player.memory, faces, rng)
            cookie = computer.vote(player.memory, faces, flipped, rng)
            turn = Turn(acted=True, tile=tile, ms=ms * game.rules.pace, stamp=now)
            game = game.with_turn(seat, replace(turn, shape=cookie.shape, colour=cookie.colour))
    return rounds.enter(game, Phase.VISITS, LENGTHS[Phase.VISITS](game.rules), now)
