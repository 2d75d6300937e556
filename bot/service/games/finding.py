"""Reading games. Each makes up, as it is read, for the outages since it was last written."""

from collections.abc import Sequence

from bot.game.ids import ChatId, UserId
from bot.game.modes import mode_of
from bot.game.state import Mode
from bot.game.waits import DAY, Moment
from bot.service.games.actions import FetchGuests, OutageEnded
from bot.service.games.match import Match, Place
from bot.service.games.submit import submit
from bot.service.runtime.unit_of_work import UnitOfWork
from db import games

LATELY, MOST_LATELY = 2 * DAY, 20


async def by_id(
    work: UnitOfWork, game_id: str, at: Moment | None = None, only: UserId | None = None
) -> Match | None:
    """The game, having made up for every outage that was over by `at`, or by now.

    If it has guests, it comes with all of them, or with `only` that one.
    """
    match = await work.stored(game_id)
    if match is not None:
        for outage in work.outages_ahead_of(match):
            if outage.end <= (work.clock.now() if at is None else at):
                await submit(work, match, OutageEnded(outage))
        if mode_of(match.game).has_guests:
            await submit(work, match, FetchGuests(only))
    return match


async def running_in(work: UnitOfWork, chat_id: ChatId) -> list[Match]:
    await work.flush()
    return await by_ids(work, await games.running_in_chat(work.connection, chat_id))


async def running_at(work: UnitOfWork, place: Place) -> list[Match]:
    """In a chat, or in one topic of a forum."""
    matches = await running_in(work, place.chat_id)
    return [match for match in matches if match.place.topic == place.topic]


async def in_slot(work: UnitOfWork, place: Place, slot: Mode) -> Match | None:
    matches = await running_at(work, place)
    return next((match for match in matches if mode_of(match.game).capacity.slot is slot), None)


async def running_with(work: UnitOfWork, user_id: UserId) -> list[Match]:
    await work.flush()
    return await by_ids(work, await games.running_of_person(work.connection, user_id))


async def lately_ended_in(work: UnitOfWork, chat_id: ChatId) -> list[Match]:
    await work.flush()
    game_ids = await games.ended_since(
        work.connection, chat_id, work.clock.now() - LATELY, MOST_LATELY
    )
    return await by_ids(work, game_ids)


async def last_ended_in(work: UnitOfWork, chat_id: ChatId) -> Match | None:
    await work.flush()
    return next(
        iter(await by_ids(work, await games.ended_since(work.connection, chat_id, 0, 1))), None
    )


async def ids_ended_between(
    work: UnitOfWork, chat_id: ChatId, since: Moment, until: Moment
) -> Sequence[str]:
    await work.flush()
    return await games.ended_since(work.connection, chat_id, since, MOST_LATELY, until)


async def by_ids(work: UnitOfWork, game_ids: Sequence[str]) -> list[Match]:
    await work.fetch(game_ids)
    return [match for game_id in game_ids if (match := await by_id(work, game_id))]
