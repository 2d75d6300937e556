"""Setting a weekly game night, announcing it, and opening its game."""

from dataclasses import replace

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
from bot.chat.wording import lines, words_in
from bot.game.mode import MODES, Urgency
from bot.game.moves import Refused
from bot.game.state import Phase
from bot.game.waits import DAY, HOUR, MINUTE
from bot.service.games import finding
from bot.service.games.opening import open_match
from bot.service.matches.match import Place
from bot.service.records import profiles, schedules
from bot.service.records.profiles import Group
from bot.service.records.schedules import Schedule
from bot.service.unit_of_work import UnitOfWork

NIGHT = "night"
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
        when = times.countdown(words, starts_at, schedules.present(work.clock))
        text = words.html("night-is-near", mode=night.subject, when=when)
        warning = Content(text, ((off_button(words, night),),))
        await post_for(work, night, warning, starts_at)
        await schedules.save(work, replace(night, due_at=starts_at, announced=True))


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
    if is_past(work, night.due_at + LATEST):
        why_not = words.text("night-missed")
    elif await finding.in_slot(work, place, mode.slot) is not None:
        night, why_not = night.after(answered=True), words.text("night-already-playing")
    else:
        game = mode.opening(group.rules, None, work.clock.now(), work.rng)
        try:
            match = await open_match(work, place, words.language, game)
        except Refused as refused:
            why_not = why_refused(refused, words)
        else:
            night = replace(night, game_id=match.id)
    await schedules.set_next(work, night)
    if why_not is not None:
        content = Content(words.html("night-did-not-open", why=why_not))
        await post_for(work, night, content, night.due_at + DAY)
