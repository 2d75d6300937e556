"""What schedules post. Waiting for each in every language would take weeks of the tour's time."""

from bot.chat.content import Button, Content
from bot.chat.handlers.scheduled import given_up
from bot.chat.wording import join, words_in
from bot.features.daily.handlers.schedules import nudge_post
from bot.features.nights.handlers import warning
from bot.service.records.schedules import Schedule


def draw_every_post(table, record):
    chat_id, now = table.group.id, table.world.clock.now()
    nights = [Schedule(chat_id, "night", 20, 2, mode, due_at=now) for mode in ("party", "live")]
    daily = [Schedule(chat_id, kind, 20) for kind in ("card", "nudge")]
    for language in record.languages:
        for where, content in _posts(words_in(language), nights, daily):
            record.add(language, where, content)


def _posts(words, nights, daily):
    for night in nights:
        yield "a game night's warning", warning(words, night, "America/Los_Angeles")
    weekly = ((Button(words.text("button-night-weekly"), "m:weekly"),),)
    when = words.moment(nights[0].starts_at, "America/Los_Angeles")
    for answer in (words.html("night-needs-an-admin"), words.html("night-is-set", when=when)):
        yield "the offer of game nights", Content(answer, weekly)
    yield "a game night called off", Content(words.html("night-called-off"))
    yield "a schedule that has moved", Content(words.html("topic-is-shut"))
    for why in ("night-missed", "night-already-playing"):
        text = join(" ", words.html("night-did-not-open"), words.html(why))
        yield "a game night that did not open", Content(text)
    for streak in (0, 365):
        yield "a nudge", nudge_post(words, daily[1], streak)
    for schedule in (nights[0], *daily):
        yield "a schedule given up", given_up(words, schedule)
