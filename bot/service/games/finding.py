"""Reading games. Nothing here changes one, and time lost in an outage is restored by `submit`."""

from collections.abc import Sequence
from functools import reduce

from bot.game import deadlines
from bot.game.ids import ChatId, UserId
from bot.game.mode import mode_of
from bot.game.state import Game
from bot.game.waits import DAY, Moment
from bot.service.matches.errors import attributed_to
from bot.service.matches.match import Match, Place
from bot.service.unit_of_work import UnitOfWork
from db import games

LATELY, MOST_LATELY = 2 * DAY, 20


async def by_id(work: UnitOfWork, game_id: str, only: UserId | None = None) -> Match | None:
    """If the game has guests, load all of them, or just the person given as `only`."""
    if (match := await work.stored(game_id)) is not None:
        with attributed_to(game_id):
            await work.guests.load_into(match, only)
    return match


def as_of_now(work: UnitOfWork, match: Match) -> Game:
    """The game as it will be once its deadlines have been extended for recent outages."""
    return reduce(deadlines.resume, work.outages_ahead_of(match), match.game)


async def running_in(work: UnitOfWork, chat_id: ChatId) -> list[Match]:
    await work.flush()
    return await by_ids(work, await games.running_in_chat(work.connection, chat_id))


async def running_at(work: UnitOfWork, place: Place) -> list[Match]:
    """In a chat, or in one topic of a forum."""
    matches = await running_in(work, place.chat_id)
    return [match for match in matches if match.place.topic == place.topic]


async def in_slot(work: UnitOfWork, place: Place, slot: str) -> Match | None:
    matches = await running_at(work, place)
    return next((match for match in matches if mode_of(match.game).slot == slot), None)


async def running_with(work: UnitOfWork, user_id: UserId) -> list[Match]:
    await work.flush()
    return await by_ids(work, await games.running_of_person(work.connection, user_id))


async def lately_ended_in(work: UnitOfWork, chat_id: ChatId) -> list[Match]:
    return await by_ids(work, await ids_ended_between(work, chat_id, work.clock.now() - LATELY))


async def last_ended_in(work: UnitOfWork, chat_id: ChatId) -> Match | None:
    latest = await ids_ended_between(work, chat_id, Moment(0))
    return await by_id(work, latest[0]) if latest else None


async def ids_ended_between(
    work: UnitOfWork, chat_id: ChatId, since: Moment, until: Moment | None = None
) -> Sequence[str]:
    await work.flush()
    return await games.ended_since(work.connection, chat_id, since, MOST_LATELY, until)


async def by_ids(work: UnitOfWork, game_ids: Sequence[str]) -> list[Match]:
    await work.fetch(game_ids)
    return [match for game_id in game_ids if (match := await by_id(work, game_id))]
