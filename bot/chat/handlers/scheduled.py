"""What each schedule does when its time comes."""

from dataclasses import replace

from bot.chat.content import Content
from bot.chat.handlers import daily, opening
from bot.chat.handlers.context import Policy, why_refused
from bot.chat.notices import Notice, post
from bot.chat.screens import champions as champion_screens
from bot.chat.screens import schedules as screens
from bot.chat.wording import Words, words_for, words_in
from bot.game.ids import owner_of
from bot.game.modes import MODES
from bot.game.moves import Refused
from bot.game.state import Mode, Phase
from bot.game.waits import DAY, HOUR, MINUTE, Moment
from bot.service.games import finding
from bot.service.games.match import Place
from bot.service.games.opening import open_match
from bot.service.people import profiles
from bot.service.people.profiles import Group
from bot.service.puzzles import attempts, dates, rankings
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.schedules import store
from bot.service.schedules.store import Kind, Schedule
from bot.service.schedules.times import end_of_month
from bot.service.scores import champions

LATEST_NIGHT, LATEST_POST, LATEST_CHAMPION = 10 * MINUTE, HOUR, 7 * DAY
"""How late each may be. Within the hour, a post keeps its date and clear of quiet hours."""
EVENING = 2 * HOUR
MOST_UNANSWERED = {Kind.NIGHT: 3, Kind.CARD: 7, Kind.NUDGE: 7}


async def fire(policy: Policy, work: UnitOfWork, schedule: Schedule) -> None:
    if not await policy.allows(work, schedule.chat_id):
        await store.remove(work, schedule.chat_id)
    elif schedule.kind is Kind.NUDGE:
        await _nudge(work, schedule)
    elif (group := await profiles.group(work, schedule.chat_id)) is None:
        await store.remove(work, schedule.chat_id)
    elif schedule.kind is Kind.CHAMPION:
        await _champion(work, schedule, group)
    elif schedule.kind is Kind.CARD:
        await _card(work, schedule, group)
    elif schedule.announced:
        await _open_night(work, schedule, group)
    else:
        await _announce_night(work, schedule, group)


async def _card(work: UnitOfWork, card: Schedule, group: Group) -> None:
    if _is_past(work, stale_at := card.due_at + LATEST_POST):
        await store.set_next(work, card)
        return
    if card.fired_at is not None:
        last = dates.number_at(card.fired_at, group.zone)
        played = [await rankings.how_many_played(work, group.chat_id, n) for n in (last, last + 1)]
        card = card.after(answered=any(played))
    if not await _gives_up(work, card, words_in(group.language)):
        await daily.post_card(work, group, card.thread_id, stale_at)
        await store.set_next(work, replace(card, fired_at=card.due_at))


async def _nudge(work: UnitOfWork, nudge: Schedule) -> None:
    person = await profiles.person(work, owner_of(nudge.chat_id))
    if _is_past(work, stale_at := nudge.due_at + LATEST_POST):
        await store.set_next(work, nudge)
        return
    today, words = await attempts.status(work, person), words_for(person)
    if nudge.fired_at is not None:
        last = dates.number_at(nudge.fired_at, person.zone)
        nudge = nudge.after(answered=today.begun or await attempts.has_begun(work, person, last))
    if not await _gives_up(work, nudge, words):
        if not today.begun:
            await _post(work, nudge, screens.nudge(words, today.streak), stale_at)
        await store.set_next(work, replace(nudge, fired_at=nudge.due_at))


async def _announce_night(work: UnitOfWork, night: Schedule, group: Group) -> None:
    words, starts_at = words_in(group.language), night.starts_at
    if _is_past(work, starts_at):
        # Nobody has been told to come.
        await store.set_next(work, night)
        return
    if night.game_id is not None:
        night = replace(night, game_id=None).after(answered=await _was_played(work, night))
    if not await _gives_up(work, night, words):
        warning = screens.night_is_near(words, night, store.present(work.clock))
        await _post(work, night, warning, starts_at)
        await store.save(work, replace(night, due_at=starts_at, announced=True))


async def _was_played(work: UnitOfWork, night: Schedule) -> bool:
    """Any game that evening will do, as a full lobby tells people to have a party instead."""
    assert night.game_id is not None
    game_ids = [night.game_id]
    if (opened := night.fired_at) is not None:
        game_ids += await finding.ids_ended_between(work, night.chat_id, opened, opened + EVENING)
    for game_id in game_ids:
        match = await finding.by_id(work, game_id)
        if match is not None and match.game.rounds_scored > 0 and match.game.people:
            return True
    return False


async def _open_night(work: UnitOfWork, night: Schedule, group: Group) -> None:
    words, mode = words_in(group.language), MODES[Mode(night.subject)]
    place = Place(night.chat_id, night.thread_id, group.title, night.link)
    night, why_not = replace(night, fired_at=night.due_at), None
    if _is_past(work, night.due_at + LATEST_NIGHT):
        why_not = words.text("night-missed")
    elif await finding.in_slot(work, place, mode.capacity.slot) is not None:
        night, why_not = night.after(answered=True), words.text("night-already-playing")
    else:
        game = mode.opening(group.rules, None, work.clock.now(), work.rng)
        try:
            match = await open_match(work, place, words.language, game)
        except Refused as refused:
            why_not = why_refused(refused, words)
        else:
            night = replace(night, game_id=match.id)
            if game.phase is Phase.LOBBY:
                await opening.send_alerts(work, match)
    await store.set_next(work, night)
    if why_not is not None:
        content = Content(words.html("night-did-not-open", why=why_not))
        await _post(work, night, content, night.due_at + DAY)


async def _champion(work: UnitOfWork, schedule: Schedule, group: Group) -> None:
    month, words = schedule.subject, words_in(group.language)
    stale_at = end_of_month(month) + LATEST_CHAMPION
    if _is_past(work, schedule.due_at + LATEST_POST) and not _is_past(work, stale_at):
        # It is still news tomorrow, and now may be the middle of the night.
        await store.set_next(work, schedule)
        return
    await store.remove(work, schedule.chat_id, schedule.kind)
    if group.announces_champion and (
        podiums := await champions.podiums(work, group.chat_id, month)
    ):
        content = champion_screens.announcement(words, group.title, podiums)
        content = replace(content, keyboard=((screens.off_button(words, schedule.kind),),))
        last = await finding.last_ended_in(work, group.chat_id)
        topic = None if last is None else last.place.topic
        await _post(work, replace(schedule, thread_id=topic), content, stale_at)


async def _gives_up(work: UnitOfWork, schedule: Schedule, words: Words) -> bool:
    if schedule.unanswered < MOST_UNANSWERED[schedule.kind]:
        return False
    await store.remove(work, schedule.chat_id, schedule.kind)
    await _post(work, schedule, screens.given_up(words, schedule), None)
    return True


def _is_past(work: UnitOfWork, moment: Moment) -> bool:
    return store.present(work.clock) >= moment


async def _post(
    work: UnitOfWork, schedule: Schedule, content: Content, stale_at: Moment | None
) -> None:
    notice = Notice(content, schedule.thread_id, stale_at=stale_at)
    await post(work, schedule.chat_id, notice, urgent=schedule.kind is Kind.NIGHT)
