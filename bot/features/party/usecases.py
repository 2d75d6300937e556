"""The parties' scoreboards. They hold places and points, and nothing per pair of people."""

from dataclasses import asdict, dataclass, replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.party.rules import state
from bot.features.party.rules.mode import PARTY
from bot.features.party.rules.state import FEWEST_FOR_A_WIN
from bot.game import verdicts
from bot.game.ids import ChatId, UserId
from bot.game.mode import mode_of
from bot.game.state import Game, Phase
from bot.game.waits import Moment
from bot.service.calendar import month_of
from bot.service.hooks import HOOKS
from bot.service.matches.match import Match
from bot.service.records import points
from bot.service.records.standings import ALL_TIME, Standing
from bot.service.unit_of_work import UnitOfWork
from db import scores

LATEST = 5


@dataclass(frozen=True, slots=True)
class Finish:
    finished_at: Moment
    place: int
    out_of: int
    score: int


@dataclass(frozen=True, slots=True)
class Record:
    all_time: Standing
    this_month: Standing
    best_score: int
    latest: list[Finish]
    """The latest parties, newest first."""


async def record(connection: AsyncConnection, match: Match) -> None:
    """Store everyone's result with five SQL statements. A party that does not count is skipped."""
    outcome, chat_id = match.game.outcome, match.place.chat_id
    if mode_of(match.game) is not PARTY or outcome is None:
        return
    # Key by user id, because somebody who rejoins while being erased can have two seats.
    players = match.game.players
    guests = {players[seat].user_id: own for seat, own in verdicts.results(match.game).items()}
    if not guests:
        return
    places = {user_id: guest.place for user_id, guest in guests.items()}
    can_be_won = len(guests) >= FEWEST_FOR_A_WIN
    earned = points.earned([*places.values()], with_bonus=can_be_won)
    for period in (month_of(outcome.at, match.zone), ALL_TIME):
        board = (chat_id, PARTY.category, period)
        rows = await scores.standings_of(connection, *board, guests.keys())
        known, changed = {row.user_id: Standing(**row) for row in rows}, []
        for (user_id, place), gain in zip(places.items(), earned, strict=True):
            old = known.get(user_id, Standing(*board, user_id))
            won = can_be_won and place == 1
            new = old.after_game(won=won, first=won)
            total = replace(new, points=old.points + gain)
            changed.append(asdict(total if period == ALL_TIME else points.add(new, gain)))
        await scores.save_standings(connection, changed)
    results = [
        {"game_id": match.id, "chat_id": chat_id, "mode": PARTY.category}
        | {"user_id": user_id, "finished_at": outcome.at}
        | {"place": places[user_id], "score": guest.score}
        for user_id, guest in guests.items()
    ]
    await scores.add_results(connection, results)


async def gather_offers(work: UnitOfWork, match: Match) -> Game | None:
    """A party went well if it was played to the end and won, by enough people to count as a win."""
    game, outcome = match.game, match.game.outcome
    if mode_of(game) is not PARTY or outcome is None or not outcome.winners or outcome.cause:
        return None
    if len(verdicts.results(game)) < FEWEST_FOR_A_WIN:
        return None
    offers = [offer for hooks in HOOKS if (offer := await hooks.offer_after(work, match))]
    return replace(game, mode_state=replace(state.of(game), offers=tuple(offers)))


async def month_points(work: UnitOfWork, match: Match, user_id: UserId) -> int | None:
    """Their points on this month's board, if the party has ended and counts for them."""
    game, seat = match.game, match.game.seat_of(user_id)
    if game.phase is not Phase.ENDED or seat is None or game.players[seat].result is None:
        return None
    board = match.place.chat_id, PARTY.category, month_of(work.clock.real_now(), match.zone)
    rows = await scores.standings_of(work.connection, *board, [user_id])
    return rows[0].points if rows else 0


async def record_of(work: UnitOfWork, chat_id: ChatId, user_id: UserId, month: str) -> Record:
    connection, mode = work.connection, PARTY.category

    async def standing(period: str) -> Standing:
        rows = await scores.standings_of(connection, chat_id, mode, period, [user_id])
        return Standing(**rows[0]) if rows else Standing(chat_id, mode, period, user_id)

    latest = await scores.latest_results(connection, chat_id, user_id, mode, LATEST)
    return Record(
        await standing(ALL_TIME),
        await standing(month),
        await scores.best_score(connection, chat_id, user_id, mode),
        [Finish(**row) for row in latest],
    )


async def chats_of(work: UnitOfWork, user_id: UserId) -> dict[ChatId, str | None]:
    """Return the chats where they played a party, with titles, most recent first."""
    chats = await scores.chats_on_board(work.connection, user_id, PARTY.category, ALL_TIME)
    return {ChatId(chat_id): title for chat_id, title in chats}
