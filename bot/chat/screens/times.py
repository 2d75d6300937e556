"""Times. A deadline is a `tg-time` tag, which counts down in the reader's zone with no edits.

An app that does not know the tag shows the text inside it.
"""

from bot.chat.wording import LONGEST_MOMENT, Html, Words, escape
from bot.game.waits import SECOND, Moment
from bot.service.calendar import local_time

_RELATIVE, _DAY_AND_TIME = "r", "wdt"


def countdown(words: Words, at: Moment, now: Moment) -> Html:
    """Such as "in 20 s", for a clock that is watched."""
    seconds = max(0, round((at - now) / SECOND))
    if seconds > 300:
        return _tag(at, _RELATIVE, words.text("in-minutes", minutes=round(seconds / 60)))
    return _tag(at, _RELATIVE, words.text("in-seconds", seconds=seconds))


def until(words: Words, at: Moment, zone: str | None) -> Html:
    """The day and time, then how long that is. For a message that may be read hours later."""
    moment = words.moment(at, zone)
    if len(moment) > LONGEST_MOMENT:
        moment = words.moment(at, zone, briefly=True)
    return Html(f"{_tag(at, _DAY_AND_TIME, moment)} · {_tag(at, _RELATIVE, '⌛')}")


def hour(number: int) -> str:
    return f"{number:02}:00"


def city_now(words: Words, zone: str | None, now: Moment) -> str:
    return f"{words.city(zone)} · {local_time(now, zone):%H:%M}"


def _tag(at: Moment, style: str, fallback: str) -> Html:
    text = escape(fallback[:LONGEST_MOMENT])
    return Html(f'<tg-time unix="{at // SECOND}" format="{style}">{text}</tg-time>')
