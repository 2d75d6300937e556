"""The buttons under a game's screens."""

from collections.abc import Callable

from bot.chat.content import Keyboard, in_rows
from bot.chat.screens.canvas import Canvas
from bot.game import moves
from bot.game.board import Size
from bot.game.moves import Move, Vote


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
    button, text, size = canvas.button, canvas.words.text, canvas.size
    shapes = [button(text("button-shape", shape=s), Vote(s, None, in_private)) for s in size.shapes]
    colours = [
        button(text("button-colour", colour=c), Vote(None, c, in_private)) for c in size.colours
    ]
    # A phone cuts the labels short if four share a row.
    width = 2 if size is Size.CLASSIC else 3
    return in_rows(shapes, width) + in_rows(colours, width)


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label
