"""A live game's phases: everyone plays each step at the same time."""

from dataclasses import replace
from random import Random

from bot.game import computer, rounds, waits
from bot.game.board import TILES
from bot.game.ids import SeatIndex
from bot.game.modes.protocol import Lengths
from bot.game.moves import Flip, Point, Ready, Refusal, Refused, RoundMove, Vote
from bot.game.state import Game, Intent, Phase, Termination, Turn
from bot.game.waits import Moment, Wait

LENGTHS: Lengths = {
    Phase.LOBBY: lambda _: waits.LIVE_LOBBY,
    Phase.STUDY: lambda rules: waits.STUDY * rules.pace,
    Phase.FLIP: lambda rules: waits.FLIP * rules.pace,
    Phase.POINT: lambda rules: waits.POINT * rules.pace,
    Phase.VOTE: lambda rules: waits.VOTE * rules.pace,
    Phase.REVEAL: lambda rules: waits.REVEAL * rules.pace,
}


def start(game: Game, now: Moment) -> Game:
    game = replace(game, turns=(Turn(),) * len(game.players))
    return _enter(game, Phase.STUDY, now)


def play(game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random) -> Game:
    match move:
        case Ready() if game.phase in (Phase.STUDY, Phase.REVEAL):
            game = game.with_player(seat, replace(game.players[seat], idle_rounds=0))
            game = game.with_turn(seat, replace(game.turns[seat], ready=True))
        case Flip(tile):
            game = _after_flip(rounds.flip(game, seat, tile), now)
        case Point() | Vote() if seat == game.flipper:
            raise Refused(Refusal.FLIPPER_SITS_OUT)
        case Point(tile):
            game = _point(game, seat, tile, now)
        case Vote() if game.phase is Phase.VOTE:
            game = rounds.vote(game, seat, move)
        case Vote():
            raise Refused(Refusal.VOTE_CLOSED)
        case _:
            raise Refused(Refusal.TOO_LATE)
    return _move_on(game, now, rng)


def after_departure(game: Game, now: Moment, rng: Random) -> Game:
    if game.phase is Phase.VOTE and rounds.votes_are_in(game):
        return _reveal(game, now)
    return _move_on(game, now, rng)


def after_shown(game: Game, now: Moment, rng: Random) -> Game:
    """The public clock has just started: computers see the same picture and start thinking."""
    faces, pace = game.tiles.up, game.rules.pace
    for seat in game.computers:
        player, turn = game.players[seat], game.turns[seat]
        assert player.level is not None
        if seat == game.flipper:
            if game.phase is not Phase.FLIP or game.flipped is not None:
                continue
            intent = Intent(now + computer.pause(rng), tile=rng.choice(TILES))
        elif game.phase is Phase.POINT and not turn.acted:
            tile, ms = computer.point(player.level, player.memory, faces, rng)
            intent = Intent(now + ms * pace, tile=tile)
        elif game.phase is Phase.VOTE and game.flipped is not None and not turn.voted:
            cookie = computer.vote(player.memory, faces, game.flipped, rng)
            intent = Intent(now + computer.pause(rng), cookie=cookie)
        else:
            continue
        game = game.with_turn(seat, replace(turn, intent=intent))
    return _move_on(game, now, rng)


def prompt_shown(game: Game, seat: SeatIndex, now: Moment) -> Game:
    """The flipper's own board came later than the cover, so their time starts again, once."""
    if not _awaits_prompt(game):
        return game
    return _allow_from(game, now).with_turn(seat, replace(game.turns[seat], prompted=True))


def prompt_delayed(game: Game, until: Moment) -> Game:
    """The others are waiting with their eyes closed, so there is a limit to this."""
    if not _awaits_prompt(game) or game.clock.started is None:
        return game
    return _allow_from(game, min(until, game.clock.started + waits.PROMPT_DELIVERY))


def _awaits_prompt(game: Game) -> bool:
    flipping = game.phase is Phase.FLIP and game.flipped is None
    return flipping and not game.turns[game.flipper].prompted


def _allow_from(game: Game, at: Moment) -> Game:
    deadline = max(game.clock.deadline, at + game.clock.length)
    return replace(game, wait=replace(game.clock, deadline=deadline))


def act_on_intent(game: Game, seat: SeatIndex, rng: Random) -> Game:
    """A computer makes the same move as a person would, stamped with its own reaction time."""
    intent = game.turns[seat].intent
    assert intent is not None
    game = game.with_turn(seat, replace(game.turns[seat], intent=None))
    move: RoundMove
    if intent.cookie is not None:
        move = Vote(intent.cookie.shape, intent.cookie.colour)
    elif game.phase is Phase.FLIP and intent.tile is not None:
        move = Flip(intent.tile)
    else:
        move = Point(intent.tile)
    return play(game, seat, move, intent.at, rng)


def close_phase(game: Game, now: Moment, rng: Random) -> Game:
    """Go to the next phase, because time is up or nobody is left to wait for."""
    game = replace(game, turns=tuple(replace(turn, intent=None) for turn in game.turns))
    match game.phase:
        case Phase.REVEAL if game.outcome is not None:
            return rounds.end(game, Termination.WON, now)
        case Phase.STUDY | Phase.REVEAL:
            return rounds.begin_round(game, LENGTHS[Phase.FLIP](game.rules), now, rng)
        case Phase.FLIP if game.flipped is None:
            return _move_on(_after_flip(rounds.turn_over(game, rng.choice(TILES)), now), now, rng)
        case Phase.FLIP:
            return _enter(game, Phase.POINT, now)
        case Phase.POINT:
            return _enter(game, Phase.VOTE, now)
        case _:
            return _reveal(game, now)


def _enter(game: Game, phase: Phase, now: Moment) -> Game:
    return rounds.enter(game, phase, LENGTHS[phase](game.rules), now)


def _after_flip(game: Game, now: Moment) -> Game:
    if game.practice and game.flipper in game.people:
        # The flipper's board was the public screen itself, so the cover is still to come.
        return replace(game, wait=Wait.pending(waits.COVER, now))
    return game


def _point(game: Game, seat: SeatIndex, tile: int | None, now: Moment) -> Game:
    if game.phase is not Phase.POINT:
        raise Refused(Refusal.RACE_CLOSED)
    if game.turns[seat].tile is not None:
        raise Refused(Refusal.ALREADY_POINTED)
    taken = tile is not None and game.holder_of(tile) is not None
    return rounds.claim(game, seat, None if taken else tile, game.clock, now)


def _move_on(game: Game, now: Moment, rng: Random) -> Game:
    turns, started = game.turns, game.clock.started
    match game.phase:
        case Phase.STUDY | Phase.REVEAL if all(turns[seat].ready for seat in game.people):
            return close_phase(game, now, rng)
        case Phase.FLIP if game.flipped is None and not game.players[game.flipper].playing:
            return close_phase(game, now, rng)
        case Phase.FLIP if game.flipped is not None and started is not None:
            if now >= started + waits.COVER:
                return close_phase(game, now, rng)
            return rounds.close_early(game, started + waits.COVER)
        case Phase.POINT if all(turns[seat].acted for seat in game.racers):
            return close_phase(game, now, rng)
        case Phase.VOTE if started is not None and rounds.votes_are_in(game):
            return rounds.close_early(game, now + waits.VOTE_GRACE * game.rules.pace)
    return game


def _reveal(game: Game, now: Moment) -> Game:
    game = rounds.finish_round(game, now)
    if game.outcome is not None:
        return rounds.show_last_reveal(game, now)
    return _enter(game, Phase.REVEAL, now)
