"""The lobby's screen."""

from bot.chat import names
from bot.chat.content import Content
from bot.chat.screens import artwork, keyboards
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.modes.protocol import ModeScreens
from bot.chat.wording import Html, join, lines, paragraphs
from bot.game.ids import by_seat
from bot.game.state import BIG_TABLE_SEATS, FEWEST_PLAYERS

LONGEST_GUEST = 16


def lobby(canvas: Canvas, mode: ModeScreens) -> Content:
    view, words = canvas.view, canvas.words
    house_rules = (
        words.html("lobby-relaxed") if view.rules.pace > 1 else None,
        words.html("lobby-equal-turns") if view.rules.equal_turns else None,
        words.html("lobby-every-finder") if view.rules.every_finder else None,
    )
    if len(view.seats) >= view.rules.seats:
        prompt = "lobby-full" if view.rules.seats >= BIG_TABLE_SEATS else "lobby-could-grow"
    else:
        prompt = "lobby-waiting" if len(view.seats) < FEWEST_PLAYERS else "lobby-ready"
    closes = words.html("lobby-closes", when=canvas.until)
    guests = join(
        ", ",
        *(
            names.mention(user_id, names.shown(name, LONGEST_GUEST) or "?")
            for user_id, name in view.invited
        ),
    )
    rematch = words.html("lobby-rematch", names=guests) if guests else None
    party = words.html("party-instead") if len(view.seats) >= view.rules.seats else None
    text = paragraphs(
        lines(mode.about(canvas), *house_rules),
        _seats(canvas),
        lines(rematch, words.html(prompt), party, closes),
    )
    return Content(
        text, keyboards.lobby(canvas, mode.lobby_options(canvas)), artwork.welcome(words)
    )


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
