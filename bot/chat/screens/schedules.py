"""What is said about schedules: the page that lists a group's, and what they post."""

from collections.abc import Mapping
from functools import partial

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content
from bot.chat.screens import puzzles, times
from bot.chat.screens.keyboards import ticked
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.game.waits import Moment
from bot.service.people.profiles import Group
from bot.service.schedules.store import Kind, Schedule

plan_data = partial(menu_data, "plan")


def overview(words: Words, group: Group, plans: Mapping[Kind, Schedule], now: Moment) -> Content:
    night, card = plans.get(Kind.NIGHT), plans.get(Kind.CARD)
    text = paragraphs(
        words.html("plans", zone=times.city_now(words, group.zone, now)),
        words.html("plan-no-night")
        if night is None
        else lines(_night(words, night), _next(words, night, group)),
        words.html("plan-no-card")
        if card is None
        else lines(words.html("plan-card", time=times.hour(card.hour)), _next(words, card, group)),
    )

    def row(label: str, kind: Kind) -> tuple[Button, ...]:
        off = Button(words.text("button-turn-off"), plan_data(kind, "off"))
        return (Button(words.text(label), plan_data(kind)), *([off] if kind in plans else []))

    champion = ticked(words.text("button-announce-champion"), group.announces_champion)
    keyboard = (
        (Button(words.text("button-zone"), plan_data("tz")),),
        row("button-night", Kind.NIGHT),
        row("button-card", Kind.CARD),
        (Button(champion, plan_data(Kind.CHAMPION, "off" if group.announces_champion else "on")),),
        (Button(words.text("button-settings-back"), menu_data("group", "page", "main")),),
    )
    return Content(text, keyboard)


def night_is_near(words: Words, night: Schedule, now: Moment) -> Content:
    when = times.countdown(words, night.starts_at, now)
    text = words.html("night-is-near", mode=night.subject, when=when)
    return Content(text, ((off_button(words, night.kind),),))


def nudge(words: Words, streak: int) -> Content:
    keyboard = ((puzzles.play_button(words),), (off_button(words, Kind.NUDGE),))
    return Content(words.html("nudge", streak=streak), keyboard)


def given_up(words: Words, schedule: Schedule) -> Content:
    """Its button takes the path through the menu that set it."""
    path = [part for part in (schedule.subject, schedule.weekday) if part not in ("", None)]
    again = Button(words.text("button-turn-on"), _data(schedule.kind, *path, schedule.hour))
    return Content(words.html("plan-given-up", kind=schedule.kind), ((again,),))


def off_button(words: Words, kind: Kind) -> Button:
    """Under something that a schedule has posted, which stays as it is."""
    return Button(words.text("button-no-more", kind=kind), _data(kind, "stop"))


def _data(kind: Kind, *path: object) -> str:
    """In the menu where that kind is set."""
    return menu_data("own" if kind is Kind.NUDGE else "plan", kind, *path)


def _night(words: Words, night: Schedule) -> Html:
    day, time = words.weekday(night.weekday or 0), times.hour(night.hour)
    return words.html("plan-night", mode=night.subject, day=day, time=time)


def _next(words: Words, schedule: Schedule, group: Group) -> Html:
    return words.html("plan-next", when=times.until(words, schedule.starts_at, group.zone))
