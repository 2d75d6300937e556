"""A table's buttons for coming, going and moving between its chats."""

from bot.chat.buttons import JOIN
from bot.chat.content import Button, Keyboard
from bot.chat.screens import keyboards
from bot.chat.screens.canvas import Canvas
from bot.features.table.rules.moves import (
    AddComputer,
    ChangeComputer,
    MoreSeats,
    RemoveComputer,
    Start,
    Youngest,
)
from bot.features.table.rules.view import table
from bot.features.table.screens.buttons import TELL_ME
from bot.game import moves
from bot.game.ids import by_seat
from bot.game.state import BIG_TABLE_SEATS, Presence


def lobby(canvas: Canvas, options: Keyboard) -> Keyboard:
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


def company(canvas: Canvas, *more: Button) -> Keyboard:
    """For players who are away, and for onlookers who would like to play."""
    view, text = canvas.view, canvas.words.text
    if view.outcome is not None:
        return ()
    absent = any(seat.idle and seat.presence is Presence.PLAYING for seat in view.seats)
    back = back_again(canvas)[0] if absent else ()
    if table(view).seat_is_free:
        return ((*back, *more, canvas.button(text("button-join"), JOIN)),)
    label = text("button-tell-me" if back or more else "button-tell-me-next")
    return ((*back, *more, canvas.button(label, TELL_ME)),)


def back_again(canvas: Canvas) -> Keyboard:
    return keyboards.single(canvas, "button-im-back", moves.Back(), "primary")


def to_private_chat(canvas: Canvas) -> Keyboard:
    return ((Button(canvas.words.text("button-open-turn"), url=canvas.turn_link),),)


def back_to_group(canvas: Canvas) -> Keyboard:
    if canvas.screen_link is None:
        return ()
    return (
        (Button(canvas.words.text("button-back", group=canvas.group), url=canvas.screen_link),),
    )
