"""Setting a weekly game night, announcing it, and opening its game."""

from dataclasses import replace

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Toast
from bot.chat.handlers.context import Context, why_refused
from bot.chat.handlers.scheduled import (
    ScheduleSetting,
    gives_up,
    is_past,
    next_time_line,
    off_button,
    plan_data,
    post_for,
)
from bot.chat.handlers.settings import HOURS, SettingsMenu
from bot.chat.screens import times
from bot.chat.wording import Words, join, lines, words_in
from bot.game.mode import MODES, Urgency
from bot.game.moves import Refused
from bot.game.state import Phase, Termination
from bot.game.waits import DAY, HOUR, MINUTE
from bot.service.calendar import local_time
from bot.service.games import actions, finding
from bot.service.games.opening import open_match
from bot.service.games.submit import submit
from bot.service.matches.match import Match, Place
from bot.service.records import profiles, schedules
from bot.service.records.profiles import Group
from bot.service.records.schedules import Schedule
from bot.service.unit_of_work import UnitOfWork

NIGHT, WEEKLY = "night", "weekly"
WARNING, LATEST = 15 * MINUTE, 10 * MINUTE
EVENING = 2 * HOUR
MOST_UNPLAYED = 3
_DAYS = {str(day): day for day in range(7)}


class NightSetting(ScheduleSetting):
    name = NIGHT

    async def summary(self, context: Context) -> Content:
        words, night = context.words, await self.current(context)
        text = words.html("plan-no-night")
        if night is not None:
            day, time = words.weekday(night.weekday or 0), times.hour(night.hour)
            weekly = words.html("plan-night", mode=night.subject, day=day, time=time)
            text = lines(weekly, next_time_line(context, night))
        return Content(text, self.row(context, "button-night", night))

    async def choose(self, menu: SettingsMenu, *path: str) -> Toast | None:
        context, words, modes = menu.context, menu.context.words, _modes()
        match path:
            case ():
                offered = [
                    Button(words.text("button-night-of", mode=m), plan_data(NIGHT, m))
                    for m in modes
                ]
                await menu.ask("ask-night-mode", offered, 2)
            case (mode,) if mode in modes:
                days = [Button(words.weekday(d), plan_data(NIGHT, mode, d)) for d in _DAYS.values()]
                await menu.ask("ask-weekday", days, 2)
            case (mode, day) if mode in modes and day in _DAYS:
                await menu.ask("ask-hour", menu.hours(NIGHT, *path), 4, zone=menu.local_time)
            case (mode, day, hour) if mode in modes and day in _DAYS and hour in HOURS:
                chat_id = context.origin.place.chat_id
                return await self.set(menu, Schedule(chat_id, NIGHT, HOURS[hour], _DAYS[day], mode))
            case _:
                return await super().choose(menu, *path)
        return None

    async def changed(self, context: Context, old: Schedule | None, new: Schedule | None) -> None:
        """If the night was already announced, tell the group that it is off."""
        if old is not None and old.announced and not (new is not None and new.announced):
            await post_for(context.work, old, Content(context.words.html("night-called-off")), None)


def _modes() -> list[str]:
    """The modes that a group plays together in one sitting. Those with no lobby come first."""
    live = [m for m in MODES.values() if m.urgency is Urgency.LIVE and not m.played_alone]
    return [mode.name for mode in sorted(live, key=lambda mode: Phase.LOBBY in mode.lengths)]


async def offer(work: UnitOfWork, match: Match) -> tuple[str, str] | None:
    """A group is offered game nights once. One that has them already needs no offer, ever."""
    group = await profiles.group(work, match.place.chat_id)
    if group is None or group.nights_offered or match.game.mode not in _modes():
        return None
    await profiles.save_group(work, replace(group, nights_offered=True))
    if NIGHT in await schedules.of_chat(work, group.chat_id):
        return None
    return words_in(match.language).text("button-night-weekly"), menu_data(WEEKLY, match.id)


async def accept(context: Context, game_id: str) -> Toast | None:
    """Repeat a game each week at the nearest hour. It answers by an alert, and posts nothing."""
    work, group, place = context.work, context.group, context.origin.place
    match = await finding.by_id(work, game_id, only=context.origin.user_id)
    outcome = None if match is None or match.game.mode not in _modes() else match.game.outcome
    if group is None or match is None or outcome is None or match.place.chat_id != group.chat_id:
        return await context.refuse("toast-unknown-button")
    night = (await schedules.of_chat(work, group.chat_id)).get(NIGHT)
    if night is None:
        if not context.is_admin:
            return await context.refuse_rank("night-needs-an-admin")
        at = work.clock.real(outcome.at) + HOUR // 2
        local = local_time(at, group.zone)
        night = Schedule(group.chat_id, NIGHT, local.hour, local.weekday(), match.game.mode)
        # That game stands for the first night, so the next is not on the same date.
        night = replace(night, thread_id=place.topic, link=place.link, fired_at=at)
        night = await schedules.set_next(work, night)
    when = context.words.moment(night.starts_at, group.zone)
    return Toast(context.words.text("night-is-set", when=when), alert=True)


async def fire(work: UnitOfWork, night: Schedule) -> None:
    if (group := await profiles.group(work, night.chat_id)) is None or night.subject not in MODES:
        await schedules.remove(work, night.chat_id, NIGHT)
    else:
        await (_open_night if night.announced else _announce_night)(work, night, group)


async def _announce_night(work: UnitOfWork, night: Schedule, group: Group) -> None:
    words, starts_at = words_in(group.language), night.starts_at
    if is_past(work, starts_at):
        # It is too late to announce it, so skip this week.
        await schedules.set_next(work, night)
        return
    if night.game_id is not None:
        night = replace(night, game_id=None).after(answered=await _was_played(work, night))
    if not await gives_up(work, night, words, MOST_UNPLAYED):
        await post_for(work, night, warning(words, night, group.zone), starts_at)
        await schedules.save(work, replace(night, due_at=starts_at, announced=True))


def warning(words: Words, night: Schedule, zone: str | None) -> Content:
    """It stays in the chat, so it gives the date and is still true when read afterwards."""
    when = times.until(words, night.starts_at, zone)
    text = lines(words.html("night-is-near", mode=night.subject), when)
    return Content(text, ((off_button(words, night),),))


async def _was_played(work: UnitOfWork, night: Schedule) -> bool:
    """Any game that evening counts, because a full lobby suggests opening another mode."""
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
    words, mode = words_in(group.language), MODES[night.subject]
    place = Place(night.chat_id, night.thread_id, group.title, night.link)
    night, why_not = replace(night, fired_at=night.due_at), None
    other = await finding.in_slot(work, place, mode.slot)
    if is_past(work, night.due_at + LATEST):
        why_not = words.text("night-missed")
    elif other is not None and other.game.phase is not Phase.LOBBY:
        night, why_not = night.after(answered=True), words.text("night-already-playing")
    else:
        game = mode.opening(group.rules, None, work.clock.now(), work.rng)
        if other is not None and other.game.mode == game.mode:
            # Whoever sat down early keeps their seat, and the lobby's time starts again.
            game = replace(other.game, wait=game.wait)
        try:
            match = await open_match(work, place, words.language, game)
        except Refused as refused:
            why_not = why_refused(refused, words)
        else:
            night = replace(night, game_id=match.id)
            if other is not None:
                await submit(work, other, actions.End(Termination.LOBBY_CLOSED))
    await schedules.set_next(work, night)
    if why_not is not None:
        content = Content(join(" ", words.html("night-did-not-open"), why_not))
        await post_for(work, night, content, night.due_at + DAY)
