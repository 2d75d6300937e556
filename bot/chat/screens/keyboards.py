"""The buttons under a game's screens."""

from collections.abc import Callable

from bot.chat.content import Keyboard, in_rows
from bot.chat.screens.canvas import Canvas
from bot.game import moves
from bot.game.moves import Move


def single(canvas: Canvas, key: str, press: Move | str, style: str | None = "success") -> Keyboard:
    return ((canvas.button(canvas.words.text(key), press, style),),)


def ready(canvas: Canvas) -> Keyboard:
    return single(canvas, "button-ready", moves.Ready())


def tiles(canvas: Canvas, press: Callable[[int], Move]) -> Keyboard:
    size = canvas.size
    return in_rows([canvas.button(size.tile_name(t), press(t)) for t in size.tiles], size)


def race(canvas: Canvas) -> Keyboard:
    return tiles(canvas, moves.Point) + single(canvas, "button-pass", moves.Point(None), None)


def ballot(canvas: Canvas, in_private: bool = False) -> Keyboard:
    text = canvas.words.text
    return (
        tuple(
            canvas.button(text("button-shape", shape=s), moves.Vote(s, None, in_private))
            for s in canvas.size.shapes
        ),
        tuple(
            canvas.button(text("button-colour", colour=c), moves.Vote(None, c, in_private))
            for c in canvas.size.colours
        ),
    )


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label
