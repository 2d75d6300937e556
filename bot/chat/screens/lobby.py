"""The lobby's screen."""

from bot.chat.content import Content
from bot.chat.screens import artwork, keyboards
from bot.chat.screens.canvas import Canvas
from bot.chat.wording import Html, join, lines, paragraphs
from bot.game.ids import by_seat
from bot.game.state import FEWEST_PLAYERS, Mode


def lobby(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    if view.mode is Mode.LIVE:
        about = words.html("lobby-live", target=view.rules.target)
    else:
        wait = words.text("duration", hours=view.rules.wait_hours)
        about = words.html("lobby-long", target=view.rules.target, wait=wait)
    house_rules = (
        words.html("lobby-relaxed") if view.rules.pace > 1 else None,
        words.html("lobby-equal-turns") if view.rules.equal_turns else None,
    )
    if len(view.seats) >= view.rules.seats:
        prompt = "lobby-full"
    else:
        prompt = "lobby-waiting" if len(view.seats) < FEWEST_PLAYERS else "lobby-ready"
    text = paragraphs(lines(about, *house_rules), _seats(canvas), words.html(prompt))
    return Content(text, keyboards.lobby(canvas), artwork.welcome(words))


def _seats(canvas: Canvas) -> Html:
    view, words = canvas.view, canvas.words
    return lines(
        words.html("lobby-seats", taken=len(view.seats), seats=view.rules.seats),
        *(
            join(
                " · ", canvas.roster.listed(i), words.text("flips-first") if seat.youngest else None
            )
            for i, seat in by_seat(view.seats)
        ),
    )
