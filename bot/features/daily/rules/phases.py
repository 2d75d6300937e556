"""A puzzle's five rounds, and the pause that hides the board between them."""

from dataclasses import replace
from random import Random

from bot.features.daily.rules import state
from bot.features.daily.rules.deal import ROUNDS
from bot.game import rounds, waits
from bot.game.ids import FIRST_SEAT
from bot.game.mode import Lengths
from bot.game.moves import Point, Refusal, Refused, Vote
from bot.game.scoring import score_round
from bot.game.state import Cause, Game, Outcome, Phase, Termination, Turn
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
    return rounds.enter(game, phase, length or LENGTHS[phase](game.rules), now)


def ready(game: Game, now: Moment) -> Game:
    if game.phase not in STUDYING:
        raise Refused(Refusal.TOO_LATE)
    if game.outcome is not None:
        return rounds.end(game, game.outcome.termination, now)
    return _flip(_after_look(game, now), now)


def point(game: Game, move: Point, now: Moment) -> Game:
    if rounds.repeats_own_claim(game, FIRST_SEAT, move.tile):
        return game
    if game.phase is not Phase.POINT:
        raise Refused(Refusal.RACE_CLOSED)
    game = rounds.claim(game, FIRST_SEAT, move.tile, game.clock, now)
    (turn,) = game.turns
    game = game.with_turn(FIRST_SEAT, replace(turn, ms=min(turn.ms, state.RACE)))
    return enter(game, Phase.VOTE, now)


def vote(game: Game, move: Vote, now: Moment) -> Game:
    if game.phase is not Phase.VOTE:
        raise Refused(Refusal.VOTE_CLOSED)
    game = rounds.vote(game, FIRST_SEAT, move)
    return rounds.close_early(game, now + waits.VOTE_GRACE) if rounds.votes_are_in(game) else game


def close_phase(game: Game, now: Moment, _: Random) -> Game:
    match game.phase:
        case Phase.STUDY | Phase.REVEAL if state.of(game).unwatched and game.outcome is None:
            return _wait(game, now)
        case Phase.STUDY | Phase.REVEAL:
            return ready(game, now)
        case Phase.FLIP:
            return enter(game, Phase.POINT, now)
        case Phase.POINT:
            return enter(game, Phase.VOTE, now)
        case Phase.VOTE:
            (turn,), game = game.turns, _scored(game, now)
            if game.outcome is not None:
                return rounds.show_last_reveal(game, now)
            return enter(game, Phase.REVEAL, now) if turn.shape or turn.colour else _wait(game, now)
        case _:
            return rounds.end(game, Termination.STOPPED, now, Cause.TIME_RAN_OUT)


def break_off(game: Game, now: Moment) -> Game:
    """Pause the puzzle. A race that was never shown is played later, and any other is scored."""
    if game.phase is Phase.PAUSED:
        return game
    if game.phase in STUDYING:
        game = _after_look(game, now)
    else:
        game = _scored(game, now) if _race_was_shown(game) else _flipped_back(game)
    return _wait(game, now) if game.outcome is None else rounds.end(game, Termination.WON, now)


def go_on(game: Game, now: Moment) -> Game:
    """Continue after a pause, with only the study time that was left."""
    if game.phase is not Phase.PAUSED:
        raise Refused(Refusal.NOT_PAUSED)
    puzzle = state.of(game)
    game = replace(game, mode_state=replace(puzzle, returns=puzzle.returns + 1))
    if (left := state.LOOK - puzzle.looked) < SECOND:
        return _flip(game, now)
    return enter(game, Phase.STUDY if game.last is None else Phase.REVEAL, now, left)


def shown(game: Game, now: Moment) -> Game:
    """If the screen came late, the player may not be looking, so do not let its time run out."""
    puzzle = state.of(game)
    if now - puzzle.entered_at <= LONGEST_DELAY:
        return game
    if game.phase in STUDYING:
        return replace(game, mode_state=replace(puzzle, unwatched=True))
    return _hold_after_delay(game, now)


def resume(game: Game, outage: Outage) -> Game:
    """`game.wait` has already been extended by the outage."""
    wait = game.wait
    if wait is None or game.outcome is not None or game.phase is Phase.PAUSED:
        return game
    if outage.since(state.of(game).entered_at) > LONGEST_DELAY:
        return _hold_after_delay(game, outage.end)
    if game.phase in STUDYING and wait.started is not None:
        # The board was on show all along, so the look does not begin again.
        deadline = max(wait.started + wait.length, outage.end + waits.COVER)
        return replace(game, wait=replace(wait, deadline=deadline))
    return game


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
    length = max(state.of(game).closes_at - now, LENGTHS[Phase.PAUSED](game.rules))
    return replace(game, phase=Phase.PAUSED, wait=Wait.pending(length, now).begun(now))


def _after_look(game: Game, now: Moment) -> Game:
    puzzle = state.of(game)
    looked = puzzle.looked + game.clock.elapsed(now)
    return replace(game, mode_state=replace(puzzle, looked=looked))


def _flip(game: Game, now: Moment) -> Game:
    game = rounds.turn_over(game, state.of(game).flips[game.round])
    return enter(replace(game, round=game.round + 1, turns=(Turn(),)), Phase.FLIP, now)


def _flipped_back(game: Game) -> Game:
    assert game.flipped is not None
    board, before = game.tiles.flipped(game.flipped), game.last
    flipped = None if before is None else before.tile
    return replace(game, board=board, flipped=flipped, round=game.round - 1)


def _scored(game: Game, now: Moment) -> Game:
    result, puzzle = score_round(game), state.of(game)
    (play,), hidden, sheet = result.plays, result.hidden, puzzle.sheet
    found = None if play.tile is None else play.tile == result.tile
    mark = state.Mark(found, play.shape is hidden.shape, play.colour is hidden.colour)
    ms = sheet.ms + (play.ms if found else state.RACE)
    puzzle = replace(puzzle, sheet=replace(sheet, marks=(*sheet.marks, mark), ms=ms), looked=0)
    outcome = Outcome(Termination.WON, now, (FIRST_SEAT,)) if game.round == ROUNDS else None
    return replace(rounds.with_result(game, result), mode_state=puzzle, outcome=outcome)
