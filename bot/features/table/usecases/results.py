"""Writing a finished game into its chat's scoreboards, and reading one person's record."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import permutations

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.table.rules import awards, careers
from bot.features.table.rules.careers import Career
from bot.features.table.rules.mode import TableMode
from bot.features.table.rules.state import Honour, Unrated, with_table
from bot.features.table.usecases import ratings
from bot.features.table.usecases.ratings import CATEGORIES
from bot.game import verdicts
from bot.game.ids import ChatId, SeatIndex, UserId, by_seat, has_account
from bot.game.mode import mode_of
from bot.game.scoring import took_part
from bot.game.state import FEWEST_PLAYERS, Game, Outcome, RoundResult
from bot.service.calendar import month_of, start_of_day
from bot.service.matches import formats
from bot.service.matches.match import Match
from bot.service.records import points
from bot.service.records.standings import ALL_TIME, STARTING_RATING, Standing
from bot.service.unit_of_work import UnitOfWork
from db import games, profiles, scores

RATED_GAMES_A_DAY = 3
PLOTTED_GAMES = 60
RIVALS = 5
Seats = Sequence[SeatIndex]


@dataclass(frozen=True, slots=True)
class Rivalry:
    user_id: UserId
    name: str | None
    wins: int
    draws: int
    losses: int


@dataclass(frozen=True, slots=True)
class Record:
    career: Career
    standings: dict[str, Standing]
    histories: dict[str, tuple[int, ...]]
    rivalries: list[Rivalry]


async def record_of(work: UnitOfWork, chat_id: ChatId, user_id: UserId) -> Record:
    connection = work.connection
    stored = await scores.careers_of(connection, chat_id, [user_id])
    career = Career(**stored[0]) if stored else Career(chat_id, user_id)
    standings, histories = {}, {}
    for mode in CATEGORIES:
        rows = await scores.standings_of(connection, chat_id, mode, ALL_TIME, [user_id])
        if rows and rows[0].rated_games:
            standings[mode] = Standing(**rows[0])
            history = await scores.rating_history(connection, chat_id, user_id, mode, PLOTTED_GAMES)
            histories[mode] = (STARTING_RATING, *history)[-PLOTTED_GAMES:]
    rivals = await scores.main_rivals(connection, chat_id, user_id, RIVALS)
    names = await profiles.names(connection, [row.rival_id for row in rivals])
    rivalries = [
        Rivalry(r.rival_id, names.get(r.rival_id), r.wins, r.draws, r.losses) for r in rivals
    ]
    return Record(career, standings, histories, rivalries)


async def record(connection: AsyncConnection, match: Match) -> Game | None:
    """Return the game with what it changed for each person, and why it was not rated, if so."""
    game, outcome = match.game, match.game.outcome
    if not (isinstance(mode_of(game), TableMode) and game.rounds_scored):
        return None
    assert outcome is not None
    results = verdicts.results(game)
    people = [s for s, p in by_seat(game.players) if p.level is None and took_part(game, p)]
    seats = [seat for seat in people if seat in results]
    stored = await games.rounds_of(connection, match.id)
    rounds = [formats.load(RoundResult, result) for result in stored]
    earned = await _record_careers(connection, match, people, rounds)
    game = with_table(game, awards=awards.hand_out(game, rounds))
    if not seats:
        return with_table(game, honours=(), unrated=Unrated.UNFINISHED)

    on_time = [seat for seat in seats if not game.players[seat].late]
    # Racing in private, a listener has longer clocks, which must not earn anybody rating.
    in_private = not mode_of(game).claims_are_public
    equals = [seat for seat in on_time if not (in_private and game.players[seat].listens)]
    unrated = await _why_unrated(connection, match, outcome, seats, equals)
    rated = [] if unrated else equals
    if not game.rules.family:
        await _record_standings(connection, match, seats, month_of(outcome.at, match.zone), rated)
        await _record_rivalries(connection, match, on_time)
    before, after = await _record_standings(connection, match, seats, ALL_TIME, rated)
    honours = tuple(
        Honour(seat, new.rating, new.rating - old.rating, new.provisional, earned.get(seat, ()))
        if seat in rated
        else Honour(seat, None, achievements=earned.get(seat, ()))
        for seat, old, new in zip(seats, before, after, strict=True)
    )
    common = {"game_id": match.id, "chat_id": match.place.chat_id, "mode": mode_of(game).category}
    rows = [
        common
        | {"user_id": game.players[honour.seat].user_id, "finished_at": outcome.at}
        | {"place": results[honour.seat].place, "score": results[honour.seat].score}
        | {"rating": honour.rating}
        for honour in honours
    ]
    await scores.add_results(connection, rows)
    return with_table(game, honours=honours, unrated=unrated)


async def _why_unrated(
    connection: AsyncConnection, match: Match, outcome: Outcome, seats: Seats, equals: Seats
) -> Unrated | None:
    if match.game.rules.family:
        return Unrated.FAMILY
    if match.game.computers:
        return Unrated.COMPUTER
    if len(equals) < FEWEST_PLAYERS:
        return Unrated.UNFINISHED
    line_up = {match.game.players[seat].user_id for seat in seats}
    midnight = start_of_day(outcome.at, match.zone)
    one = min(match.game.players[seat].user_id for seat in equals)
    today = await scores.rated_line_ups(connection, match.place.chat_id, one, CATEGORIES, midnight)
    repeats = sum(others == line_up for others in today)
    return Unrated.SAME_LINE_UP if repeats >= RATED_GAMES_A_DAY else None


async def _record_careers(
    connection: AsyncConnection, match: Match, seats: Seats, rounds: Sequence[RoundResult]
) -> dict[SeatIndex, tuple[str, ...]]:
    """Returns each seat's new achievements."""
    game, chat_id = match.game, match.place.chat_id
    rows = await scores.careers_of(connection, chat_id, match.user_ids)
    known = {row.user_id: Career(**row) for row in rows}
    changed, earned, results = [], {}, verdicts.results(game)
    for seat in seats:
        if has_account(user_id := game.players[seat].user_id):
            before = known.get(user_id, Career(chat_id, user_id))
            after = careers.after_game(before, game, rounds, seat, results.get(seat))
            changed.append(asdict(after))
            earned[seat] = tuple(after.earned[len(before.earned) :])
    await scores.save_careers(connection, changed)
    return earned


async def _record_standings(
    connection: AsyncConnection, match: Match, seats: Seats, period: str, rated: Seats
) -> tuple[list[Standing], list[Standing]]:
    """Returns the seats' standings before and after."""
    game, board = match.game, (match.place.chat_id, mode_of(match.game).category, period)
    results = verdicts.results(game)
    user_ids = [game.players[seat].user_id for seat in seats]
    rows = await scores.standings_of(connection, *board, user_ids)
    known = {row.user_id: Standing(**row) for row in rows}
    before = [known.get(user_id, Standing(*board, user_id)) for user_id in user_ids]
    after = [
        standing.after_game(won=results[seat].won, first=results[seat].place == 1)
        for seat, standing in zip(seats, before, strict=True)
    ]
    place_of = {seat: result.place for seat, result in results.items()}
    if period != ALL_TIME:
        after = list(map(points.add, after, points.earned([place_of[seat] for seat in seats])))
    if rated:
        of_seat = dict(zip(seats, after, strict=True))
        new = ratings.rate([of_seat[seat] for seat in rated], [place_of[seat] for seat in rated])
        after = list((of_seat | dict(zip(rated, new, strict=True))).values())
    await scores.save_standings(connection, [asdict(standing) for standing in after])
    return before, after


async def _record_rivalries(connection: AsyncConnection, match: Match, seats: Seats) -> None:
    chat_id, players = match.place.chat_id, match.game.players
    results = verdicts.results(match.game)
    place_of = {players[seat].user_id: results[seat].place for seat in seats}
    rows = await scores.rivalries_among(connection, chat_id, place_of.keys())
    known = {(row.user_id, row.rival_id): dict(row) for row in rows}
    changed = []
    for user_id, rival_id in permutations(place_of, 2):
        if has_account(user_id):
            pair = {"chat_id": chat_id, "user_id": user_id, "rival_id": rival_id}
            row = known.get((user_id, rival_id), pair | {"wins": 0, "draws": 0, "losses": 0})
            lead = place_of[rival_id] - place_of[user_id]
            row["wins" if lead > 0 else "losses" if lead < 0 else "draws"] += 1
            changed.append(row)
    await scores.save_rivalries(connection, changed)
