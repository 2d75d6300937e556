"""Opening games and moving them on: apply the rules, then keep what came of it."""

import logging

from bot.game import deadlines, rounds
from bot.game.ids import UserId
from bot.game.moves import Ended, Move, RoundScored, TurnsOpened
from bot.game.play import events_between, play
from bot.game.receipts import Receipt, receipt_for
from bot.game.state import Game, Mode, Termination
from bot.game.waits import Moment
from bot.service.games import reminders
from bot.service.games.formats import dump_round
from bot.service.games.match import Match, Place
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.scores import results
from db import games

log = logging.getLogger(__name__)

ID_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 10


async def open_match(work: UnitOfWork, place: Place, language: str, game: Game) -> Match:
    match = Match(
        version=1,
        id="".join(work.rng.choices(ID_ALPHABET, k=ID_LENGTH)),
        place=place,
        language=language,
        secret=work.rng.randbytes(16).hex(),
        game=game,
        outage_seen=work.outages[-1].end if work.outages else Moment(0),
    )
    await work.add(match)
    log.info("game %s: %s game opened", match.id, game.mode)
    return match


async def make_move(
    work: UnitOfWork, match: Match, user_id: UserId, move: Move, at: Moment
) -> Receipt:
    """Raises `Refused`, having changed nothing, if the rules do not allow it."""
    await become(work, match, play(match.game, user_id, move, at, work.rng))
    return receipt_for(match.game, user_id, move, at)


async def pass_time(work: UnitOfWork, match: Match, until: Moment) -> None:
    """Act on every deadline up to a moment, except those that fell in an outage."""
    if ahead := work.outages_ahead_of(match):
        until = min(until, ahead[0].start)
    if match.game.wait is not None and match.game.wait.outage is not None:
        await reminders.reschedule(work, match)
    while (due := deadlines.due_at(match.game)) is not None and due <= until:
        await become(work, match, deadlines.time_out(match.game, until, work.rng))


async def end(work: UnitOfWork, match: Match, termination: Termination) -> None:
    await become(work, match, rounds.end(match.game, termination, work.clock.now()))


async def become(work: UnitOfWork, match: Match, game: Game) -> None:
    """Every change to a game comes through here, one step at a time."""
    before, match.game = match.game, game
    for event in events_between(before, game):
        match event:
            case RoundScored(result):
                await games.add_round(work.connection, match.id, result.number, dump_round(result))
            case TurnsOpened():
                await reminders.schedule(work, match)
            case Ended(outcome):
                match.honours, match.unrated = await results.record(work.connection, match)
                log.info("game %s: ended, %s", match.id, outcome.termination)


async def has_room(work: UnitOfWork, most_live_games: int | None) -> bool:
    if most_live_games is None:
        return True
    await work.flush()
    return await games.count_being_played(work.connection, Mode.LIVE) < most_live_games
