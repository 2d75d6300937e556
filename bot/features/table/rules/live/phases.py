"""A live game's phases: everyone plays each step at the same time."""

from dataclasses import replace
from random import Random

from bot.features.table.rules import computer, laps, lengths
from bot.features.table.rules.moves import AskForBallot, RoundMove
from bot.features.table.rules.state import table_of, with_table
from bot.game import rounds, verdicts, waits
from bot.game.ids import SeatIndex, by_seat
from bot.game.mode import Lengths, mode_of
from bot.game.moves import Flip, Pause, Point, Ready, Refusal, Refused, Resume, Vote
from bot.game.state import Game, Intent, Phase, Termination
from bot.game.waits import Moment, Wait

LENGTHS: Lengths = {
    Phase.LOBBY: lambda _: lengths.LIVE_LOBBY,
    Phase.STUDY: lambda rules: lengths.STUDY * rules.pace,
    Phase.FLIP: lambda rules: lengths.FLIP * rules.pace,
    Phase.POINT: lambda rules: lengths.POINT * rules.pace,
    Phase.VOTE: lambda rules: waits.VOTE * rules.pace,
    Phase.REVEAL: lambda rules: lengths.REVEAL * rules.pace,
    Phase.PAUSED: lambda _: lengths.PAUSE,
    Phase.DESERTED: lambda _: waits.DESERTED,
}
STUDYING = (Phase.STUDY, Phase.REVEAL)


def play(game: Game, seat: SeatIndex, move: RoundMove, now: Moment, rng: Random) -> Game:
    match move:
        case Pause():
            game = ask_to_pause(game, seat)
            return enter(game, Phase.PAUSED, now) if game.phase in STUDYING else game
        case Resume() if table_of(game).breaks.asked_by not in (None, seat):
            # A rival could otherwise play on while the person who paused is gone.
            raise Refused(Refusal.NOT_YOUR_PAUSE)
        case Resume():
            return _resume(game, now, rng)
        case Ready() if game.phase in STUDYING:
            game = game.with_turn(seat, replace(game.turns[seat], ready=True))
        case Flip(tile):
            game = _after_flip(laps.flip(game, seat, tile), now)
        case Point() | Vote() | AskForBallot() if seat == game.flipper:
            raise Refused(Refusal.FLIPPER_SITS_OUT)
        case Point(tile) if rounds.repeats_own_claim(game, seat, tile):
            return game
        case Point(tile):
            game = _point(game, seat, tile, now)
        case Vote() if game.phase is Phase.VOTE:
            game = rounds.vote(game, seat, move)
        case AskForBallot() if game.phase is Phase.VOTE:
            game = game.with_turn(seat, replace(game.turns[seat], seen=True))
            return game.with_player(seat, replace(game.players[seat], votes_in_group=False))
        case Vote() | AskForBallot():
            raise Refused(Refusal.VOTE_CLOSED)
        case _:
            raise Refused(Refusal.TOO_LATE)
    return _advance_if_done(game, now, rng)


def after_departure(game: Game, now: Moment, rng: Random) -> Game:
    if table_of(game).breaks.asked_by not in (None, *game.playing):
        # Nobody else could end their pause.
        game = _resume(game, now, rng)
    if game.phase is Phase.VOTE and rounds.votes_are_in(game):
        return _reveal(game, now)
    return _advance_if_done(game, now, rng)


def after_shown(game: Game, now: Moment, rng: Random) -> Game:
    """The public clock has just started: computers see the same picture and start thinking."""
    faces, pace = game.tiles.up, game.rules.pace
    for seat in game.computers:
        player, turn = game.players[seat], game.turns[seat]
        assert player.level is not None
        if seat == game.flipper:
            if game.phase is not Phase.FLIP or game.flipped is not None:
                continue
            intent = Intent(now + computer.pause(rng), tile=rng.choice(game.size.tiles))
        elif game.phase is Phase.POINT and not turn.acted:
            tile, ms = computer.point(player.level, player.memory, faces, rng)
            intent = Intent(now + ms * pace, tile=tile)
        elif game.phase is Phase.VOTE and game.flipped is not None and not turn.voted:
            cookie = computer.vote(player.memory, faces, game.flipped, rng)
            intent = Intent(now + computer.pause(rng), cookie=cookie)
        else:
            continue
        game = game.with_turn(seat, replace(turn, intent=intent))
    return _advance_if_done(game, now, rng)


def prompt_shown(game: Game, seat: SeatIndex, now: Moment) -> Game:
    """Restart the flipper's time, once, because their board arrived after the group's cover."""
    if seat != game.flipper or not _awaits_prompt(game):
        return game
    return _allow_from(game, now).with_turn(seat, replace(game.turns[seat], prompted=True))


def prompt_delayed(game: Game, until: Moment) -> Game:
    """Give the flipper more time while their board is delayed, up to a limit, as others wait."""
    if not _awaits_prompt(game) or game.clock.started is None:
        return game
    return _allow_from(game, min(until, game.clock.started + lengths.PROMPT_DELIVERY))


def _awaits_prompt(game: Game) -> bool:
    flipping = game.phase is Phase.FLIP and game.flipped is None
    return flipping and not game.turns[game.flipper].prompted


def _allow_from(game: Game, at: Moment) -> Game:
    deadline = max(game.clock.deadline, at + game.clock.length)
    return replace(game, wait=replace(game.clock, deadline=deadline))


def act_on_intent(game: Game, seat: SeatIndex, _: Moment, rng: Random) -> Game:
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
        case Phase.DESERTED:
            return laps.end_deserted(game, now)
        case Phase.STUDY | Phase.REVEAL | Phase.PAUSED if game.deserted:
            return enter(_end_break(game), Phase.DESERTED, now)
        case Phase.PAUSED:
            return study_again(game, now)
        case Phase.STUDY | Phase.REVEAL if laps.is_decided(game):
            # The last player who was due a flip in this lap has left.
            return rounds.end(verdicts.conclude(game, laps.win(game, now)), Termination.WON, now)
        case Phase.STUDY | Phase.REVEAL:
            return laps.begin_round(game, _length(game, Phase.FLIP), now, rng)
        case Phase.FLIP if game.flipped is None:
            return _advance_if_done(_after_flip(laps.flip_for_them(game, rng), now), now, rng)
        case Phase.FLIP:
            return enter(game, Phase.POINT, now)
        case Phase.POINT:
            return enter(game, Phase.VOTE, now)
        case _:
            return _reveal(game, now)


def enter(game: Game, phase: Phase, now: Moment) -> Game:
    return rounds.enter(game, phase, _length(game, phase), now)


def _length(game: Game, phase: Phase) -> int:
    return mode_of(game).lengths[phase](game.rules)


def study_again(game: Game, now: Moment) -> Game:
    game = replace(game, turns=tuple(replace(turn, ready=False) for turn in game.turns))
    return enter(_end_break(game), Phase.STUDY, now)


def _after_flip(game: Game, now: Moment) -> Game:
    if mode_of(game).played_alone and game.flipper in game.people:
        # The flipper's board was the public screen itself, so the cover is still to come.
        return replace(game, wait=Wait.pending(waits.COVER, now))
    return game


def _point(game: Game, seat: SeatIndex, tile: int | None, now: Moment) -> Game:
    if game.phase is not Phase.POINT:
        raise Refused(Refusal.RACE_CLOSED)
    holder = None if tile is None or game.rules.every_finder else game.holder_of(tile)
    if holder is not None:
        return _beaten(game, seat, holder, now)
    latest_ms = max(turn.ms for turn in game.turns)
    game = rounds.claim(game, seat, tile, game.clock, now, latest_ms=latest_ms)
    if tile == game.flipped and not game.rules.every_finder:
        return rounds.close_early(game, now + lengths.AFTER_THE_FIND * game.rules.pace)
    return game


def _beaten(game: Game, seat: SeatIndex, holder: SeatIndex, now: Moment) -> Game:
    """Record that a rival took the tile first. The player may still point at another."""
    rival, ms = game.turns[holder], game.clock.elapsed(now)
    turn = replace(game.turns[seat], acted=True, intent=None, missed=rival.tile, ms=ms, stamp=now)
    return game.with_turn(seat, replace(turn, margin=max(0, ms - rival.ms)))


def _advance_if_done(game: Game, now: Moment, rng: Random) -> Game:
    started = game.clock.started
    match game.phase:
        case Phase.STUDY | Phase.REVEAL if _all_are_ready(game):
            return close_phase(game, now, rng)
        case Phase.FLIP if game.flipped is None and not game.players[game.flipper].playing:
            return close_phase(game, now, rng)
        case Phase.FLIP if game.flipped is not None and started is not None:
            if now >= started + waits.COVER:
                return close_phase(game, now, rng)
            return rounds.close_early(game, started + waits.COVER)
        case Phase.POINT if all(_has_raced(game, seat) for seat in game.racers):
            return close_phase(game, now, rng)
        case Phase.VOTE if started is not None and rounds.votes_are_in(game):
            return rounds.close_early(game, now + waits.VOTE_GRACE * game.rules.pace)
    return game


def _has_raced(game: Game, seat: SeatIndex) -> bool:
    """A person who was beaten to a tile may try another, as long as the right one is free."""
    turn = game.turns[seat]
    if turn.missed is None or turn.no_tile is not None or seat in game.computers:
        return turn.acted
    return game.flipped is not None and game.holder_of(game.flipped) is not None


def _reveal(game: Game, now: Moment) -> Game:
    game = laps.finish_round(_note_where_they_voted(game), now)
    if game.outcome is not None:
        return rounds.show_last_reveal(game, now)
    pausing = table_of(game).breaks.asked_by is not None
    return enter(game, Phase.PAUSED if pausing else Phase.REVEAL, now)


def _note_where_they_voted(game: Game) -> Game:
    """This waits for the end of the vote, so that no ballot is deleted while it can be used."""
    for seat, turn in by_seat(game.turns):
        if seat in game.people and (turn.shape or turn.colour):
            player = replace(game.players[seat], votes_in_group=not turn.votes_in_private)
            game = game.with_player(seat, player)
    return game


def _all_are_ready(game: Game) -> bool:
    return bool(game.attending) and all(game.turns[seat].ready for seat in game.attending)


def ask_to_pause(game: Game, seat: SeatIndex) -> Game:
    breaks = table_of(game).breaks
    if breaks.asked_by is not None or game.phase is Phase.DESERTED:
        standing = game.phase in (Phase.PAUSED, Phase.DESERTED)
        raise Refused(Refusal.ALREADY_PAUSED if standing else Refusal.ABOUT_TO_PAUSE)
    if not breaks.pauses_left:
        raise Refused(Refusal.NO_PAUSES_LEFT)
    return with_table(game, breaks=replace(breaks, pauses=breaks.pauses + 1, asked_by=seat))


def _resume(game: Game, now: Moment, rng: Random) -> Game:
    return close_phase(game, now, rng) if game.phase is Phase.PAUSED else call_off_pause(game)


def call_off_pause(game: Game) -> Game:
    """A pause that has not begun is not used up."""
    breaks = table_of(game).breaks
    if breaks.asked_by is None:
        raise Refused(Refusal.NOT_PAUSED)
    return with_table(game, breaks=replace(breaks, pauses=breaks.pauses - 1, asked_by=None))


def _end_break(game: Game) -> Game:
    breaks = table_of(game).breaks
    return with_table(game, breaks=replace(breaks, asked_by=None, ended=breaks.ended + 1))
