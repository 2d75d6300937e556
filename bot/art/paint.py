"""Painting any scene as a JPEG."""

from dataclasses import is_dataclass
from functools import singledispatch

from bot.art import results, scenes
from bot.art.backdrop import BOARD_SIZE, wood
from bot.art.pictures import board, cover, leaderboard, reveal, welcome
from bot.game.board import Size


@singledispatch
def paint(scene: scenes.Scene) -> bytes:
    """The same scene always gives the same bytes. Safe to call from several threads."""
    raise TypeError(f"nothing paints a {type(scene).__name__}")


painter = paint.register
"""Decorates a function that paints the kind of scene that its parameter is annotated with."""

for picture in (board, cover, leaderboard, reveal, welcome):
    painter(picture.paint)


def scene_of_kind(kind: str) -> object:
    scene_types = filter(is_dataclass, paint.registry)
    return next(it for it in scene_types if it.__dataclass_fields__["kind"].default == kind)


def warm_up() -> None:
    """Prepare what a game needs, so that its first pictures are as quick as the rest."""
    board.paint(scenes.BoardScene(title="", faces=Size.CLASSIC.cookies, legend=()))
    # The plate takes 7 MB to decode, which is best spent before any game needs memory.
    results.serve(wood(*BOARD_SIZE), "crown")
