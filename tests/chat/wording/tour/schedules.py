"""What schedules post. Waiting for each in every language would take weeks of the tour's time."""

from bot.chat.content import Content
from bot.chat.wording import LANGUAGES, words_in
from bot.service.records.schedules import Schedule
from db.tables import schedules as screens


def draw_every_post(table, record):
    chat_id, now = table.group.id, table.world.clock.now()
    nights = [
        Schedule(chat_id, "night", 20, 2, mode.value, due_at=now) for mode in ("party", "live")
    ]
    daily = [Schedule(chat_id, kind, 20) for kind in ("card", "nudge")]
    for language in LANGUAGES:
        for where, content in _posts(words_in(language), nights, daily, now):
            record.add(language, where, content)


def _posts(words, nights, daily, now):
    for night in nights:
        yield "a game night's warning", screens.night_is_near(words, night, now)
    yield "a game night called off", Content(words.html("night-called-off"))
    for why in ("night-missed", "night-already-playing"):
        text = words.html("night-did-not-open", why=words.text(why))
        yield "a game night that did not open", Content(text)
    for streak in (0, 365):
        yield "a nudge", screens.nudge(words, streak)
    for schedule in (nights[0], *daily):
        yield "a schedule given up", screens.given_up(words, schedule)
