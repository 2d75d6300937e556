"""Each person's one attempt at a date's puzzle."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from bot.features.daily.rules import deal, state
from bot.features.daily.rules.mode import DAILY
from bot.features.daily.rules.state import Sheet, Standing
from bot.features.daily.usecases import cards, dates, rankings
from bot.game.ids import UserId
from bot.game.state import Game, Player
from bot.service.games.opening import open_match
from bot.service.matches.match import Match, Place
from bot.service.records import memory, profiles
from bot.service.records.profiles import Person
from bot.service.unit_of_work import UnitOfWork
from db import puzzles

SECRET = "puzzle_secret"
_MARKS = TypeAdapter(tuple[state.Mark, ...])


@dataclass(frozen=True, slots=True)
class Status:
    """Whether a person has begun one date's puzzle, and their streak."""

    number: int
    begun: bool
    streak: int


@dataclass(frozen=True, slots=True)
class Result:
    score: int
    sheet: Sheet


async def status(work: UnitOfWork, person: Person, number: int | None = None) -> Status:
    """Use this puzzle if its date is still current somewhere, and otherwise their own date's."""
    now = work.clock.real_now()
    if number is None or number not in dates.current_somewhere(now):
        number = dates.number_at(now, person.zone)
    begun = await has_begun(work, person, number)
    return Status(number, begun, (await rankings.streak_of(work, person)).now)


async def has_begun(work: UnitOfWork, person: Person, number: int) -> bool:
    return await puzzles.attempt(work.connection, person.user_id, number) is not None


async def begin(work: UnitOfWork, place: Place, language: str, person: Person, number: int) -> None:
    """They must not have begun it before. Raises `Refused` if there is no room."""
    if not (secret := await memory.recall(work, SECRET)):
        secret = work.rng.randbytes(32).hex()
        await memory.keep(work, SECRET, secret)
    now, theirs = work.clock.now(), deal.for_person(secret, number, person.user_id)
    closes_at = now + (dates.over_everywhere(number) - work.clock.real(now))
    game = DAILY.open(Player(person.user_id, person.name), number, theirs, closes_at, now)
    await open_match(work, place, language, game)
    await puzzles.begin(work.connection, person.user_id, number)


async def game_ended(work: UnitOfWork, match: Match) -> Game:
    """Store a finished puzzle's result, and add its place and streak to the game."""
    await cards.add_players(work, match)
    game, puzzle = match.game, match.game.mode_state
    if not isinstance(puzzle, state.Puzzle) or len(puzzle.sheet.marks) < deal.ROUNDS:
        return game
    (player,), sheet = game.players, puzzle.sheet
    person = await profiles.person(work, player.user_id)
    figures = {
        "score": player.score,
        "ms": sheet.ms,
        "marks": _MARKS.dump_json(sheet.marks).decode(),
        "excused": await rankings.excused_before(work, sheet.number, person.zone),
    }
    await puzzles.finish(work.connection, person.user_id, sheet.number, figures)
    await cards.news_of(work, person.user_id, sheet.number)
    standing = await _standing(work, person, player.score, sheet)
    return replace(game, mode_state=replace(puzzle, sheet=replace(sheet, standing=standing)))


async def result(work: UnitOfWork, person: Person, number: int) -> Result | None:
    """Return their result with its current place, or None if they have not finished."""
    if (found := await bare_result(work, person.user_id, number)) is None:
        return None
    standing = await _standing(work, person, found.score, found.sheet)
    return Result(found.score, replace(found.sheet, standing=standing))


async def bare_result(work: UnitOfWork, user_id: UserId, number: int) -> Result | None:
    row = await puzzles.attempt(work.connection, user_id, number)
    if row is None or row.score is None:
        return None
    return Result(row.score, Sheet(number, _MARKS.validate_json(row.marks), row.ms))


async def next_number(work: UnitOfWork, person: Person) -> int:
    """Find the next puzzle that they have not begun. A group's card may be a day ahead."""
    number = dates.number_at(work.clock.real_now(), person.zone)
    while await has_begun(work, person, number):
        number += 1
    return number


async def _standing(work: UnitOfWork, person: Person, score: int, sheet: Sheet) -> Standing:
    ahead, players = await puzzles.ahead_of(work.connection, sheet.number, score, sheet.ms)
    comes_at = dates.begins(await next_number(work, person), person.zone)
    next_at = comes_at if comes_at > work.clock.real_now() else None
    streak = await rankings.streak_of(work, person)
    return Standing(streak.now, ahead + 1, players, next_at, person.zone)


async def erase(work: UnitOfWork, user_id: UserId) -> None:
    # Do this first, while their records still say which groups' cards name them.
    await cards.news_of(work, user_id)
    await puzzles.erase(work.connection, user_id)
