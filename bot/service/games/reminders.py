"""Quiet hours, and when to remind somebody of their turn."""

from collections.abc import Iterable
from dataclasses import replace

from bot.game.ids import SeatIndex
from bot.game.mode import mode_of
from bot.game.state import Game
from bot.game.waits import MINUTE, Moment, Wait
from bot.service.calendar import local_time
from bot.service.records import profiles
from bot.service.records.profiles import Person
from bot.service.unit_of_work import UnitOfWork

REMIND_AFTER = 0.8
# Every zone's hours begin on a UTC quarter hour, so stepping in UTC also handles daylight saving.
_STEP = 15 * MINUTE


def is_quiet(person: Person, at: Moment) -> bool:
    return is_quiet_hour(person, local_time(at, person.zone).hour)


def is_quiet_hour(person: Person, hour: int) -> bool:
    if person.quiet_from is None or person.quiet_until is None:
        return False
    return (hour - person.quiet_from) % 24 < (person.quiet_until - person.quiet_from) % 24


def reminder_time(person: Person, wait: Wait, earliest: Moment) -> Moment:
    """Move a reminder out of quiet hours: to just before them, or else to just after.

    If neither fits in the wait, it keeps its time and is sent silently.
    """
    # "Time is running out" would be untrue in the first half of a wait.
    earliest = max(earliest, wait.deadline - wait.length // 2)
    due = max(earliest, wait.deadline - round(wait.length * (1 - REMIND_AFTER)))
    if not is_quiet(person, due):
        return due
    step = due - due % _STEP
    candidates = (*range(step, earliest - 1, -_STEP), *range(step + _STEP, wait.deadline, _STEP))
    return next((at for at in map(Moment, candidates) if not is_quiet(person, at)), due)


async def scheduled(work: UnitOfWork, game: Game, seats: Iterable[SeatIndex] | None) -> Game:
    """Return the game with reminders set for a new wait, for these seats or for all."""
    for seat in seats or mode_of(game).reminders(game):
        game = await _set(work, game, seat, work.clock.now())
    return game


async def rescheduled(work: UnitOfWork, game: Game) -> Game:
    """Return the game with its reminders recalculated, after an outage or a change of settings."""
    for seat, at in mode_of(game).reminders(game).items():
        if at is not None:
            # A reminder that is due right now, just ahead of quiet hours, must stay due.
            game = await _set(work, game, seat, work.clock.now() - _STEP)
    return game


async def _set(work: UnitOfWork, game: Game, seat: SeatIndex, earliest: Moment) -> Game:
    person = await profiles.person(work, game.players[seat].user_id)
    # Quiet hours follow the system's clock, which may differ from the games' clock.
    wait, earliest = game.clock, max(earliest, game.clock.started or earliest)
    lead = wait.deadline - work.clock.real(wait.deadline)
    at = reminder_time(person, replace(wait, deadline=wait.deadline - lead), earliest - lead) + lead
    return mode_of(game).with_reminder(game, seat, at)
