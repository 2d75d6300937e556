"""A long game's rounds: one wait for the flipper, one for everyone else's visit."""

from dataclasses import replace
from random import Random

from bot.features.table.rules import computer, laps, lengths
from bot.features.table.rules.long import visits
from bot.features.table.rules.moves import RoundMove
from bot.features.table.rules.state import (
    Stage,
    Visit,
    next_flipper,
    table_of,
    visit_of,
    with_visit,
)
from bot.game import rounds, waits
from bot.game.ids import SeatIndex
from bot.game.mode import Lengths
from bot.game.moves import Flip, Pause, Refusal, Refused, Resume
from bot.game.state import Game, Phase, Pointing, Termination, Turn
from bot.game.waits import Moment, Wait

LENGTHS: Lengths = {
    Phase.LOBBY: lambda _: lengths.LONG_LOBBY,
    Phase.FLIP: lambda rules: rules.wait_hours * waits.HOUR,
    Phase.VISITS: lambda rules: rules.wait_hours * waits.HOUR,
    Phase.REVEAL: lambda rules: waits.LAST_REVEAL * rules.pace,
    Phase.DESERTED: lambda rules: rules.wait_hours * waits.HOUR,
}


def begin_round(game: Game, now: Moment, rng: Random) -> Game:
    planned = visit_of(game, next_flipper(game)).next_flip if game.round else None
    game = laps.begin_round(game, LENGTHS[Phase.FLIP](game.rules), now, rng)
    if planned is not None:
        game = with_visit(game, game.flipper, Visit(Stage.PLAN))
        return _open_visits(laps.flip(game, game.flipper, planned), now, rng)
    if game.flipper in game.computers:
        return _open_visits(laps.flip(game, game.flipper, rng.choice(game.size.tiles)), now, rng)
    return game


def play(game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random) -> Game:
    if isinstance(move, Flip):
        return _open_visits(laps.flip(game, seat, move.tile), now, rng)
    if isinstance(move, Pause | Resume):
        raise Refused(Refusal.NO_PAUSING)
    if game.phase is not Phase.VISITS:
        raise Refused(Refusal.TOO_LATE)
    if seat == game.flipper:
        raise Refused(Refusal.FLIPPER_SITS_OUT)
    return close_when_done(visits.play(game, seat, move, now), now)


def close_when_done(game: Game, now: Moment) -> Game:
    if game.phase is Phase.VISITS and game.clock.started is not None and rounds.votes_are_in(game):
        return rounds.close_early(game, now + waits.VOTE_GRACE * game.rules.pace)
    return game


def round_ends(game: Game) -> Moment:
    """A visit begun just before the deadline is allowed to finish."""
    if game.phase is not Phase.VISITS or game.clock.started is None:
        return game.clock.due
    overtimes = [over for seat in awaited(game) if (over := visits.should_be_over(game, seat))]
    return max([game.clock.due, *overtimes])


def awaited(game: Game) -> list[SeatIndex]:
    if game.phase is Phase.FLIP:
        return [game.flipper]
    if game.phase is Phase.VISITS:
        return [seat for seat in game.racers if not game.turns[seat].voted]
    return []


def first_visit_ends(game: Game) -> Moment | None:
    """When the visit that covered the group's board should be over, while it is going on."""
    seat = table_of(game).first_visitor
    return visits.should_be_over(game, seat) if seat is not None and seat in awaited(game) else None


def still_to_come(game: Game) -> list[SeatIndex]:
    """Whom the group is told that it waits for.

    Its board is covered as the first visit begins. Leaving that visitor out saves an edit a minute
    later, when they have finished.
    """
    visiting = table_of(game).first_visitor if first_visit_ends(game) else None
    return [seat for seat in awaited(game) if seat != visiting] or awaited(game)


def close_phase(game: Game, now: Moment, rng: Random) -> Game:
    match game.phase:
        case Phase.FLIP:
            return _open_visits(laps.flip_for_them(game, rng), now, rng)
        case Phase.VISITS:
            for seat in awaited(game):
                game = game.with_turn(seat, replace(game.turns[seat], overdue=True))
            game = laps.finish_round(game, now)
            if game.outcome is None and not game.deserted:
                return begin_round(game, now, rng)
            phase = Phase.DESERTED if game.outcome is None else Phase.REVEAL
            return rounds.enter(game, phase, LENGTHS[phase](game.rules), now)
        case Phase.DESERTED:
            return laps.end_deserted(game, now)
        case _:
            # The players may not be watching, so keep the last reveal for one more turn's time.
            linger = Wait.pending(game.rules.wait_hours * waits.HOUR, now).begun(now)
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
            turn = turn if tile is not None else replace(turn, no_tile=Pointing.PASSED)
            game = game.with_turn(seat, replace(turn, shape=cookie.shape, colour=cookie.colour))
    return rounds.enter(game, Phase.VISITS, LENGTHS[Phase.VISITS](game.rules), now)
