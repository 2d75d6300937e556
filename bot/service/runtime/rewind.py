"""Setting the stored time back after a run under a clock that was ahead. No bot may be running."""

import logging
from collections.abc import Callable
from dataclasses import replace

from bot.game.ids import ChatId
from bot.game.waits import DAY, Moment
from bot.service.calendar import end_of_month, month_of
from bot.service.games import actions, capacity
from bot.service.games.submit import submit
from bot.service.matches.errors import BrokenGame
from bot.service.matches.match import Match
from bot.service.people.supergroups import record_again
from bot.service.records import schedules
from bot.service.unit_of_work import UnitOfWork
from db import games, rewinding, scores

log = logging.getLogger(__name__)


async def rewind(new_work: Callable[[], UnitOfWork], by: int) -> int:
    """Return how many finished games got a new date. The units of work share one transaction."""
    work = new_work()
    connection, now = work.connection, work.clock.now()
    await rewinding.set_back(connection, by, now)
    await capacity.forget_the_line(work)
    await rewinding.delete_crowns(connection, month_of(now, None))
    for chat_id in await rewinding.chats_with_schedules(connection):
        await _reset_schedules(work, ChatId(chat_id), now)
    redated_in: list[ChatId] = []
    for game_id in await rewinding.games_to_rewind(connection, now):
        # Each game has its own unit of work, so that only one is in memory at a time.
        work = new_work()
        try:
            if (match := await work.even_if_aside(game_id)) is None:
                continue
            outcome = match.game.outcome
            await submit(work, match, actions.ClockSetBack(by))
        except BrokenGame:
            log.warning("game %s: cannot be read, so its times stay as they are", game_id)
            continue
        if outcome is not None and outcome.at > now:
            redated_in.append(match.place.chat_id)
        _rewind_records(match, by, now)
        await work.flush()
    for chat_id in set(redated_in):
        # A game may now belong to another month, so the chat's scores are worked out again.
        await scores.clear(connection, chat_id)
        async for game_id, _, state in games.finished(connection, chat_id):
            await record_again(connection, ChatId(chat_id), game_id, state)
    return len(redated_in)


def _rewind_records(match: Match, by: int, now: Moment) -> None:
    match.outage_seen -= by
    for display in match.displays.values():
        for posted in display.messages:
            if posted.drawn_at > now:
                posted.drawn_at -= by
            if posted.sent_at > now:
                posted.sent_at -= by


async def _reset_schedules(work: UnitOfWork, chat_id: ChatId, now: Moment) -> None:
    for schedule in (await schedules.of_chat(work, chat_id)).values():
        if chat_id == schedules.NO_CHAT:
            # The bot's own schedules look a month ahead at most, and a start sets them again.
            if schedule.due_at > end_of_month(month_of(now, None), None) + DAY:
                await schedules.remove(work, chat_id, schedule.kind)
        elif schedule.due_at > now:
            fired_at = schedule.fired_at if (schedule.fired_at or 0) <= now else None
            await schedules.set_next(work, replace(schedule, fired_at=fired_at))
