"""The buttons of a table's screens, and the toasts that answer its own moves."""

from functools import cache

from bot.chat.buttons import JOIN, PLAY_AGAIN, Buttons, race_buttons, tile_buttons, vote_buttons
from bot.chat.content import Button, Keyboard
from bot.chat.screens import keyboards
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.toasts import toast_for
from bot.chat.wording import Words
from bot.features.table.rules.lengths import WAIT_HOURS
from bot.features.table.rules.moves import (
    AddComputer,
    BeginPlan,
    BeginVisit,
    ChangeComputer,
    ChooseEqualTurns,
    ChooseFamily,
    ChooseWait,
    MoreSeats,
    PlanFlip,
    RemoveComputer,
    Start,
    Youngest,
)
from bot.features.table.rules.view import table
from bot.game import moves
from bot.game.board import Size
from bot.game.ids import UserId
from bot.game.moves import Back, Flip, Join, Leave, Move, Pause, Ready, Resume
from bot.game.receipts import Receipt
from bot.game.screens import Screen
from bot.game.state import BIG_TABLE_SEATS, Phase, Presence

TELL_ME, DETAILS, MY_RESULT, IN_PRIVATE = "tell", "details", "result", "private"

_COMPUTERS = [UserId(-number) for number in range(1, BIG_TABLE_SEATS)]
_LOBBY: dict[str, Move | None] = {
    DETAILS: None,
    "join": JOIN,
    "leave": Leave(),
    "youngest": Youngest(),
    "start": Start(),
    "more": MoreSeats(),
    "add": AddComputer(),
    **{f"level{computer}": ChangeComputer(computer) for computer in _COMPUTERS},
    **{f"remove{computer}": RemoveComputer(computer) for computer in _COMPUTERS},
    **{f"wait{hours}": ChooseWait(hours) for hours in WAIT_HOURS},
    **{f"family{on:d}": ChooseFamily(on) for on in (False, True)},
    **{f"equal{on:d}": ChooseEqualTurns(on) for on in (False, True)},
}
_TOASTS = {
    Youngest: "toast-youngest",
    Start: "toast-started",
    BeginVisit: "toast-visit",
    MoreSeats: "toast-more-seats",
}


@cache
def by_screen(size: Size) -> Buttons:
    back, flips = {"back": Back()}, tile_buttons(size, Flip)
    coming = {**back, "join": JOIN, TELL_ME: None, DETAILS: None}
    studying = {**coming, "ready": Ready(), "pause": Pause()}
    return {
        Screen.LOBBY: _LOBBY,
        Screen.LOOK: {"ready": Ready(), DETAILS: None},
        Screen.RACE: race_buttons(size),
        Screen.VOTE: {**vote_buttons(size), "plan": BeginPlan(), IN_PRIVATE: None},
        Screen.BALLOT: vote_buttons(size, in_private=True),
        # Messages that an earlier release posted have a ballot under the tiles.
        Screen.PLAN: vote_buttons(size) | tile_buttons(size, PlanFlip),
        Screen.INVITE: {"turn": BeginVisit()},
        Screen.PAUSED: {**coming, "resume": Resume()},
        Screen.END: dict.fromkeys((PLAY_AGAIN, TELL_ME, DETAILS, MY_RESULT)),
        **dict.fromkeys((Screen.STUDY, Screen.REVEAL), studying),
        **dict.fromkeys((Screen.FLIP, Screen.COVER, Screen.CALL_OUT), flips),
        **dict.fromkeys((Screen.WAITING, Screen.STATUS, Screen.DESERTED), coming),
        **dict.fromkeys((Screen.FLIPPED, Screen.RESULT, Screen.AWAY), back),
    }


def toast(move: Move, receipt: Receipt, words: Words) -> str:
    if isinstance(move, Join) and receipt.phase not in (Phase.LOBBY, Phase.STUDY):
        return words.text("toast-joined-late")
    if isinstance(move, PlanFlip):
        return words.text("toast-planned", tile=receipt.size.tile_name(move.tile))
    if move == ChooseFamily(True):
        return words.text("toast-family")
    if move == ChooseEqualTurns(True):
        return words.text("lobby-equal-turns")
    key = _TOASTS.get(type(move))
    return toast_for(move, receipt, words) if key is None else words.text(key)


def between_rounds(canvas: Canvas, main: Button | None, *more: Button) -> Keyboard:
    """The main button, and those for absent players to return and for onlookers to join."""
    view, text = canvas.view, canvas.words.text
    first: tuple[Button, ...] = (main,) if main else ()
    second = details(canvas)
    if view.outcome is None and not table(view).alone:
        absent = any(seat.idle and seat.presence is Presence.PLAYING for seat in view.seats)
        first += back_again(canvas)[0] if absent else ()
        if table(view).seat_is_free:
            second += (*more, canvas.button(text("button-join"), JOIN))
        else:
            second += (*more, canvas.button(text("button-tell-me"), TELL_ME))
    return tuple(row for row in (first, second) if row)


def details(canvas: Canvas) -> tuple[Button, ...]:
    return (canvas.button(canvas.words.text("button-details"), DETAILS),)


def back_again(canvas: Canvas) -> Keyboard:
    return keyboards.single(canvas, "button-im-back", moves.Back(), "primary")


def to_private_chat(canvas: Canvas) -> Keyboard:
    return ((Button(canvas.words.text("button-open-turn"), url=canvas.turn_link),),)


def back_to_group(canvas: Canvas) -> Keyboard:
    if canvas.screen_link is None:
        return ()
    label = canvas.words.text("button-back", group=canvas.group)
    return ((Button(label, url=canvas.screen_link),),)
