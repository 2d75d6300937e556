"""The buttons under a game's screens."""

from collections.abc import Callable

from bot.chat.buttons import JOIN, Press, TellMe
from bot.chat.content import Button, Keyboard, in_rows
from bot.chat.screens.canvas import Canvas
from bot.game import moves
from bot.game.board import SIDE, TILES, Colour, Shape, tile_name
from bot.game.ids import by_seat
from bot.game.state import BIG_TABLE_SEATS, Presence


def lobby(canvas: Canvas, options: Keyboard) -> Keyboard:
    view, text, button = canvas.view, canvas.words.text, canvas.button
    rows: list[tuple[Button, ...]] = [
        (button(text("button-join"), JOIN, "primary"), button(text("button-leave"), moves.Leave())),
        (
            button(text("button-youngest"), moves.Youngest()),
            button(text("button-add-computer"), moves.AddComputer()),
        ),
        *options,
    ]
    for index, seat in by_seat(view.seats):
        if seat.level is not None:
            change = text("button-change-level", computer=canvas.roster.listed(index))
            rows.append(
                (
                    button(change, moves.ChangeComputer(seat.user_id)),
                    button(text("button-remove-computer"), moves.RemoveComputer(seat.user_id)),
                )
            )
    if len(view.seats) >= view.rules.seats and view.rules.seats < BIG_TABLE_SEATS:
        rows.insert(1, (button(text("button-more-seats"), moves.MoreSeats(), "primary"),))
    return (*rows, (button(text("button-start"), moves.Start(), "success"),))


def single(canvas: Canvas, key: str, press: Press, style: str | None = "success") -> Keyboard:
    return ((canvas.button(canvas.words.text(key), press, style),),)


def ready(canvas: Canvas) -> Keyboard:
    return single(canvas, "button-ready", moves.Ready())


def company(canvas: Canvas, *more: Button) -> Keyboard:
    """For those who are not in the thick of it: the absent, and anyone who would like to play."""
    view, text = canvas.view, canvas.words.text
    if view.outcome is not None:
        return ()
    absent = any(seat.idle and seat.presence is Presence.PLAYING for seat in view.seats)
    back = back_again(canvas)[0] if absent else ()
    if view.seat_is_free:
        return ((*back, *more, canvas.button(text("button-join"), JOIN)),)
    label = text("button-tell-me" if back or more else "button-tell-me-next")
    return ((*back, *more, canvas.button(label, TellMe())),)


def back_again(canvas: Canvas) -> Keyboard:
    return single(canvas, "button-im-back", moves.Back(), "primary")


def tiles(canvas: Canvas, press: Callable[[int], Press]) -> Keyboard:
    return in_rows([canvas.button(tile_name(tile), press(tile)) for tile in TILES], SIDE)


def race(canvas: Canvas) -> Keyboard:
    return tiles(canvas, moves.Point) + single(canvas, "button-pass", moves.Point(None), None)


def ballot(canvas: Canvas, in_private: bool = False) -> Keyboard:
    text = canvas.words.text
    return (
        tuple(
            canvas.button(text("button-shape", shape=s), moves.Vote(s, None, in_private))
            for s in Shape
        ),
        tuple(
            canvas.button(text("button-colour", colour=c), moves.Vote(None, c, in_private))
            for c in Colour
        ),
    )


def to_private_chat(canvas: Canvas) -> Keyboard:
    return ((Button(canvas.words.text("button-open-turn"), url=canvas.turn_link),),)


def back_to_group(canvas: Canvas) -> Keyboard:
    if canvas.screen_link is None:
        return ()
    return (
        (Button(canvas.words.text("button-back", group=canvas.group), url=canvas.screen_link),),
    )


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label
