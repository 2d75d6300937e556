"""The lobby's screen."""

from bot.chat import names
from bot.chat.buttons import JOIN, GameButton, token_for
from bot.chat.content import Button, Content, Keyboard
from bot.chat.screens import artwork
from bot.chat.screens.canvas import Canvas, group_name, label_of, words_of
from bot.chat.wording import Html, join, lines, paragraphs
from bot.features.table.rules.moves import (
    AddComputer,
    ChangeComputer,
    MoreSeats,
    RemoveComputer,
    Start,
    Youngest,
)
from bot.features.table.rules.view import table
from bot.game import moves
from bot.game.ids import by_seat
from bot.game.screens import Screen
from bot.game.state import BIG_TABLE_SEATS, FEWEST_PLAYERS
from bot.service.matches.match import Match, in_private
from bot.service.records.profiles import Person

LONGEST_INVITED_NAME = 16


def lobby_screen(canvas: Canvas, about: Html, options: Keyboard = ()) -> Content:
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
            names.mention(user_id, names.shown(name, LONGEST_INVITED_NAME) or "?")
            for user_id, name in table(view).invited
        ),
    )
    rematch = words.html("lobby-rematch", names=guests) if guests else None
    party = words.html("party-instead") if len(view.seats) >= view.rules.seats else None
    text = paragraphs(
        lines(about, *house_rules),
        _seats(canvas),
        lines(rematch, words.html(prompt), party, closes),
    )
    return Content(text, _keyboard(canvas, options), artwork.welcome(words))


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


def lobby_alert(match: Match, person: Person) -> Content:
    """Tell a person that a lobby has opened. Only they can use its Join button."""
    words = words_of(match, person)
    token = token_for(match.secret, in_private(person.user_id), Screen.LOBBY, 0)
    join = Button(
        words.text("button-join"),
        GameButton(match.id, 0, Screen.LOBBY, token, "join").data,
        style="primary",
    )
    return Content(
        words.html("lobby-alert", group=group_name(match, words), game=label_of(match, words)),
        ((join,),),
    )


def _keyboard(canvas: Canvas, options: Keyboard) -> Keyboard:
    view, text, button = canvas.view, canvas.words.text, canvas.button
    rows: list[tuple[Button, ...]] = [
        (button(text("button-join"), JOIN, "primary"), button(text("button-leave"), moves.Leave())),
        (
            button(text("button-youngest"), Youngest()),
            button(text("button-add-computer"), AddComputer()),
        ),
        *options,
    ]
    for index, seat in by_seat(view.seats):
        if seat.level is not None:
            change = text("button-change-level", computer=canvas.roster.listed(index))
            rows.append(
                (
                    button(change, ChangeComputer(seat.user_id)),
                    button(text("button-remove-computer"), RemoveComputer(seat.user_id)),
                )
            )
    if len(view.seats) >= view.rules.seats and view.rules.seats < BIG_TABLE_SEATS:
        rows.insert(1, (button(text("button-more-seats"), MoreSeats(), "primary"),))
    return (*rows, (button(text("button-start"), Start(), "success"),))
