"""Each person's one attempt at a date's puzzle."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from bot.features.daily.rules import deal, state
from bot.features.daily.rules.mode import DAILY
from bot.features.daily.rules.state import Sheet, Standing
from bot.features.daily.usecases import calendar, cards, dates, rankings
from bot.features.daily.usecases.calendar import Calendar
from bot.game.ids import UserId, private_chat
from bot.game.solo.deal import ROUNDS
from bot.game.solo.state import Mark
from bot.game.state import Game
from bot.game.waits import Moment
from bot.service.games import finding, solo
from bot.service.matches.match import Match, Place
from bot.service.records import achievements, memory, profiles, schedules
from bot.service.records.profiles import Person
from bot.service.unit_of_work import UnitOfWork
from db import puzzles

SECRET, NUDGE = "puzzle_secret", "nudge"
_MARKS = TypeAdapter(tuple[Mark, ...])


@dataclass(frozen=True, slots=True)
class Result:
    score: int
    sheet: Sheet


async def has_begun(work: UnitOfWork, person: Person, number: int) -> bool:
    return await puzzles.attempt(work.connection, person.user_id, number) is not None


async def was_set_aside(work: UnitOfWork, person: Person, number: int) -> bool:
    """True also if the host has discarded its game since."""
    row = await puzzles.attempt(work.connection, person.user_id, number)
    if row is None or row.game_id is None:
        return False
    return await finding.by_id(work, row.game_id) is None


async def offer_of(work: UnitOfWork, user_id: UserId, number: int) -> int | None:
    row = await puzzles.attempt(work.connection, user_id, number)
    return None if row is None else row.offer_id


async def begin(
    work: UnitOfWork, place: Place, language: str, person: Person, number: int, offer_id: int | None
) -> None:
    """They must not have begun it before. Raises `Refused` if there is no room."""
    if not (secret := await memory.recall(work, SECRET)):
        secret = work.rng.randbytes(32).hex()
        await memory.keep(work, SECRET, secret)
    now, theirs = work.clock.now(), deal.for_attempt(secret, number, work.rng)
    closes_at = now + (dates.over_everywhere(number) - work.clock.real(now))
    game = DAILY.open(solo.player(person), number, theirs, closes_at, now)
    match = await solo.open_alone(work, place, language, game)
    attempt = {
        "user_id": person.user_id,
        "number": number,
        "zone": person.zone,
        "begun_at": work.clock.real_now(),
        "game_id": match.id,
        "offer_id": offer_id,
    }
    await puzzles.begin(work.connection, attempt)


async def game_ended(work: UnitOfWork, match: Match) -> Game:
    """Store a finished puzzle's result, and add its place and streak to the game."""
    game, puzzle = match.game, match.game.mode_state
    if not isinstance(puzzle, state.Puzzle):
        return game
    (player,), sheet = game.players, puzzle.sheet
    if game.round == 0:
        # They saw no change, and another attempt is shuffled anew, so this one was of no help.
        await puzzles.take_back(work.connection, player.user_id, sheet.number)
    if len(sheet.marks) < ROUNDS:
        return game
    person = await profiles.person(work, player.user_id)
    figures = {
        "score": player.score,
        "ms": None if sheet.listens else sheet.ms,
        "marks": _MARKS.dump_json(sheet.marks).decode(),
        "excused": await calendar.spoilt_before(work, sheet.number, person.zone),
    }
    await puzzles.finish(work.connection, person.user_id, sheet.number, figures)
    await cards.news_of(work, person.user_id, sheet.number)
    theirs, totals = await calendar.of(work, person), await rankings.totals(work, person.user_id)
    assert totals is not None
    deserved = state.deserved(totals.best, theirs.best_streak, totals.played)
    standing = replace(
        await _standing(work, person, theirs, player.score, sheet),
        achievements=await achievements.award(work, person.user_id, deserved),
        offers_nudge=await _offer_nudge(work, person),
    )
    return replace(game, mode_state=replace(puzzle, sheet=replace(sheet, standing=standing)))


async def _offer_nudge(work: UnitOfWork, person: Person) -> bool:
    """It is offered once. Somebody who has a nudge already needs no offer, ever."""
    if person.reminder_offered:
        return False
    await profiles.save_person(work, replace(person, reminder_offered=True))
    return NUDGE not in await schedules.of_chat(work, private_chat(person.user_id))


async def result(work: UnitOfWork, person: Person, number: int) -> Result | None:
    """Return their result with its current place, or None if they have not finished."""
    if (found := await bare_result(work, person.user_id, number)) is None:
        return None
    theirs = await calendar.of(work, person)
    standing = await _standing(work, person, theirs, found.score, found.sheet)
    return Result(found.score, replace(found.sheet, standing=standing))


async def bare_result(work: UnitOfWork, user_id: UserId, number: int) -> Result | None:
    row = await puzzles.attempt(work.connection, user_id, number)
    if row is None or row.score is None:
        return None
    marks = _MARKS.validate_json(row.marks)
    return Result(row.score, Sheet(number, marks=marks, ms=row.ms or 0, listens=row.ms is None))


async def next_puzzle_at(work: UnitOfWork, person: Person) -> Moment | None:
    """When their next puzzle comes. None if it is waiting already."""
    return _comes_at(work, person, await calendar.of(work, person))


def _comes_at(work: UnitOfWork, person: Person, theirs: Calendar) -> Moment | None:
    at = dates.begins(theirs.next_puzzle, person.zone)
    return at if at > work.clock.real_now() else None


async def _standing(
    work: UnitOfWork, person: Person, theirs: Calendar, score: int, sheet: Sheet
) -> Standing:
    ahead, players = await puzzles.ahead_of(work.connection, sheet.number, score, sheet.ms)
    fortnight = await rankings.fortnight(work, person.user_id, sheet.number)
    next_at = _comes_at(work, person, theirs)
    return Standing(theirs.streak, ahead + 1, players, next_at, person.zone, fortnight)


async def erase(work: UnitOfWork, user_id: UserId) -> None:
    # Do this first, while their records still say which groups' cards name them.
    await cards.news_of(work, user_id)
    await puzzles.erase(work.connection, user_id)
