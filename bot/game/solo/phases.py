"""A run's rounds, and the pause that hides the board between them."""

from dataclasses import replace
from random import Random

from bot.game import rounds, waits
from bot.game.ids import FIRST_SEAT
from bot.game.mode import Lengths, mode_of
from bot.game.moves import Point, Refusal, Refused, Vote
from bot.game.scoring import score_round
from bot.game.solo import state
from bot.game.solo.course import Course
from bot.game.state import Cause, Game, Phase, Termination, Turn
from bot.game.waits import SECOND, Moment, Outage, Wait

LENGTHS: Lengths = {
    Phase.STUDY: lambda _: state.LOOK,
    Phase.FLIP: lambda _: waits.COVER,
    Phase.POINT: lambda _: state.RACE,
    Phase.VOTE: lambda _: waits.VOTE,
    Phase.REVEAL: lambda _: state.LOOK,
    Phase.PAUSED: lambda _: waits.DESERTED,
}
STUDYING = (Phase.STUDY, Phase.REVEAL)
LONGEST_DELAY = 30 * SECOND
"""After a longer delay than this, the player has probably put their phone away."""


def enter(game: Game, phase: Phase, now: Moment, length: int | None = None) -> Game:
    game = replace(game, mode_state=replace(state.of(game), entered_at=now, unwatched=False))
    return rounds.enter(game, phase, length or _length(game, phase), now)


def ready(game: Game, now: Moment, rng: Random) -> Game:
    if game.phase not in STUDYING:
        raise Refused(Refusal.TOO_LATE)
    if game.outcome is not None:
        return rounds.end(game, game.outcome.termination, now)
    return _deal(game, now, rng) if _needs_a_board(game) else _flip(_after_look(game, now), now)


def point(game: Game, move: Point, now: Moment) -> Game:
    if rounds.repeats_own_claim(game, FIRST_SEAT, move.tile):
        return game
    if game.phase is not Phase.POINT:
        raise Refused(Refusal.RACE_CLOSED)
    game = rounds.claim(game, FIRST_SEAT, move.tile, game.clock, now)
    (turn,) = game.turns
    game = game.with_turn(FIRST_SEAT, replace(turn, ms=min(turn.ms, _length(game, Phase.POINT))))
    return enter(game, Phase.VOTE, now)


def vote(game: Game, move: Vote, now: Moment) -> Game:
    if game.phase is not Phase.VOTE:
        raise Refused(Refusal.VOTE_CLOSED)
    game = rounds.vote(game, FIRST_SEAT, move)
    return rounds.close_early(game, now + waits.VOTE_GRACE) if rounds.votes_are_in(game) else game


def close_phase(game: Game, now: Moment, rng: Random) -> Game:
    match game.phase:
        case Phase.REVEAL if _needs_a_board(game):
            return rounds.end(game, Termination.STOPPED, now, Cause.TIME_RAN_OUT)
        case Phase.STUDY | Phase.REVEAL if state.of(game).unwatched and game.outcome is None:
            return _wait(game, now)
        case Phase.STUDY | Phase.REVEAL:
            return ready(game, now, rng)
        case Phase.FLIP:
            return enter(game, Phase.POINT, now)
        case Phase.POINT:
            return enter(game, Phase.VOTE, now)
        case Phase.VOTE:
            (turn,), game = game.turns, _scored(game, now)
            if game.outcome is not None:
                return rounds.enter(game, Phase.REVEAL, waits.LAST_REVEAL * _pace(game), now)
            if _needs_a_board(game):
                # This board has no more secrets, so it can stay on show while the run waits.
                return enter(game, Phase.REVEAL, now, _time_to_wait(game, now))
            return enter(game, Phase.REVEAL, now) if turn.shape or turn.colour else _wait(game, now)
        case _:
            return rounds.end(game, Termination.STOPPED, now, Cause.TIME_RAN_OUT)


def break_off(game: Game, now: Moment) -> Game:
    """Pause the run. A race that was never shown is played later, and any other is scored."""
    if game.phase is Phase.PAUSED:
        return game
    if game.phase in STUDYING:
        game = _after_look(game, now)
    else:
        game = _scored(game, now) if _race_was_shown(game) else _flipped_back(game)
    if game.outcome is None:
        return _wait(game, now)
    return rounds.end(game, game.outcome.termination, now)


def go_on(game: Game, now: Moment, rng: Random) -> Game:
    """Continue after a pause, with only the study time that was left."""
    if game.phase is not Phase.PAUSED:
        raise Refused(Refusal.NOT_PAUSED)
    run = state.of(game)
    game = replace(game, mode_state=replace(run, returns=run.returns + 1))
    if _needs_a_board(game):
        return _deal(game, now, rng)
    if (left := _length(game, Phase.STUDY) - run.looked) < SECOND:
        return _flip(game, now)
    return enter(game, Phase.STUDY if game.flipped is None else Phase.REVEAL, now, left)


def shown(game: Game, now: Moment) -> Game:
    """If the screen came late, the player may not be looking, so do not let its time run out."""
    run = state.of(game)
    if now - run.entered_at <= LONGEST_DELAY or _needs_a_board(game):
        return game
    if game.phase in STUDYING:
        return replace(game, mode_state=replace(run, unwatched=True))
    return _hold_after_delay(game, now)


def resume(game: Game, outage: Outage) -> Game:
    """`game.wait` has already been extended by the outage."""
    wait = game.wait
    if wait is None or game.outcome or game.phase is Phase.PAUSED or _needs_a_board(game):
        return game
    if outage.since(state.of(game).entered_at) > LONGEST_DELAY:
        return _hold_after_delay(game, outage.end)
    if game.phase in STUDYING and wait.started is not None:
        # The board was on show all along, so the look does not begin again.
        deadline = max(wait.started + wait.length, outage.end + waits.COVER)
        return replace(game, wait=replace(wait, deadline=deadline))
    return game


def _course(game: Game) -> Course:
    mode = mode_of(game)
    assert isinstance(mode, Course)
    return mode


def _pace(game: Game) -> int:
    return waits.LISTENING_PACE if game.players[FIRST_SEAT].listens else 1


def _length(game: Game, phase: Phase) -> int:
    if phase in STUDYING:
        length = _course(game).look(game)
    else:
        length = _course(game).race(game) if phase is Phase.POINT else LENGTHS[phase](game.rules)
    if phase is Phase.FLIP or not game.players[FIRST_SEAT].listens:
        return length
    return max(length * _pace(game), len(game.size.tiles) * state.TO_HEAR_A_TILE)


def _needs_a_board(game: Game) -> bool:
    """Whether every round that was dealt has been scored, and the run goes on."""
    return game.outcome is None and game.rounds_scored == len(state.of(game).flips)


def _deal(game: Game, now: Moment, rng: Random) -> Game:
    run, dealt = state.of(game), _course(game).next_deal(game, rng)
    run = replace(run, flips=run.flips + dealt.flips, looked=0, dealt_after=game.round)
    game = replace(game, rules=replace(game.rules, size=dealt.size), mode_state=run)
    return enter(replace(game, board=dealt.board, flipped=None, turns=(Turn(),)), Phase.STUDY, now)


def _time_to_wait(game: Game, now: Moment) -> int:
    return max(state.of(game).closes_at - now, LENGTHS[Phase.PAUSED](game.rules))


def _hold_after_delay(game: Game, now: Moment) -> Game:
    """After a delay on our side, keep a shown race or vote open, and pause in any other phase."""
    if not _race_was_shown(game):
        return break_off(game, now)
    wait = game.clock
    if wait.started is None and wait.sent is not None:
        wait = wait.begun(wait.sent)
    return replace(game, wait=replace(wait, deadline=max(wait.deadline, state.of(game).closes_at)))


def _race_was_shown(game: Game) -> bool:
    may_have_arrived = game.clock.sent is not None or game.clock.started is not None
    return game.phase is Phase.VOTE or (game.phase is Phase.POINT and may_have_arrived)


def _wait(game: Game, now: Moment) -> Game:
    """Pause. The timer starts without a delivered screen, as they may have blocked the bot."""
    length = _time_to_wait(game, now)
    return replace(game, phase=Phase.PAUSED, wait=Wait.pending(length, now).begun(now))


def _after_look(game: Game, now: Moment) -> Game:
    run = state.of(game)
    looked = run.looked + game.clock.elapsed(now)
    return replace(game, mode_state=replace(run, looked=looked))


def _flip(game: Game, now: Moment) -> Game:
    game = rounds.turn_over(game, state.of(game).flips[game.round])
    return enter(replace(game, round=game.round + 1, turns=(Turn(),)), Phase.FLIP, now)


def _flipped_back(game: Game) -> Game:
    assert game.flipped is not None
    board, before = game.tiles.flipped(game.flipped), game.last
    is_new = game.round - 1 == state.of(game).dealt_after
    flipped = None if before is None or is_new else before.tile
    return replace(game, board=board, flipped=flipped, round=game.round - 1)


def _scored(game: Game, now: Moment) -> Game:
    result, run = score_round(game), state.of(game)
    (play,), hidden, sheet = result.plays, result.hidden, run.sheet
    found = None if play.tile is None else play.tile == result.tile
    mark = state.Mark(found, play.shape is hidden.shape, play.colour is hidden.colour)
    ms = sheet.ms + (play.ms if found else _length(game, Phase.POINT))
    run = replace(run, sheet=replace(sheet, marks=(*sheet.marks, mark), ms=ms), looked=0)
    game = replace(rounds.with_result(game, result), mode_state=run)
    return replace(game, outcome=_course(game).outcome(game, now))
