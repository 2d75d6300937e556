"""The end of a game: a crown, and everyone's place."""

from dataclasses import dataclass
from typing import Literal

from PIL import Image

from bot.art import jpeg, results
from bot.art.backdrop import fill
from bot.art.icons import progress_bar, seat_badge
from bot.art.paint import painter
from bot.art.palette import ACCENT, CARAMEL, PALE_GOLD, SOFT_INK, STRIPE
from bot.art.results import MARGIN, PADDING, TALLEST, UNDER_PLATE, WIDTH, name_of
from bot.art.scenes import Badge, Scene
from bot.art.sprites import place, sprite
from bot.art.text import write

QUALITY = 66


@dataclass(frozen=True, slots=True)
class Placing:
    player: Badge
    place: int
    score: int
    note: str
    """An award, "left", or nothing."""
    won: bool | None = None
    """Whether they get a crown. If it is None, first place gets one."""


@dataclass(frozen=True, slots=True)
class WinnerScene(Scene):
    """The final places. A win can be shared, or be nobody's."""

    title: str
    subtitle: str
    placings: tuple[Placing, ...]
    kind: Literal["winner"] = "winner"


@painter
def paint(scene: WinnerScene) -> bytes:
    room = TALLEST - UNDER_PLATE - 2 * PADDING - MARGIN
    pitch = min(92, room // max(1, len(scene.placings)))
    bottom = UNDER_PLATE + 2 * PADDING + pitch * max(2, len(scene.placings)) - 5
    canvas = results.festive_table(scene.title, scene.subtitle, bottom)
    results.serve(canvas, "crown" if any(map(_has_won, scene.placings)) else "sleeper")
    results.wide_card(canvas, UNDER_PLATE, bottom)
    best = max((placing.score for placing in scene.placings), default=0)
    for index, placing in enumerate(scene.placings):
        _row(canvas, placing, UNDER_PLATE + PADDING + index * pitch, pitch - 5, best)
    return jpeg.encode_for_game(canvas, QUALITY)


def _has_won(placing: Placing) -> bool:
    return placing.place == 1 if placing.won is None else placing.won


def _row(canvas: Image.Image, placing: Placing, top: int, height: int, best: int) -> None:
    has_won, y = _has_won(placing), top + height // 2
    box = (MARGIN + PADDING, top, WIDTH - MARGIN - PADDING, top + height)
    fill(canvas, box, PALE_GOLD if has_won else STRIPE, 14)
    if has_won:
        place(canvas, sprite("crown", min(height, 66)), (66, y))
    else:
        write(canvas, f"{placing.place}.", (68, y), 34, 60, SOFT_INK)
    place(canvas, seat_badge(placing.player.number, min(54, height - 8)), (134, y))
    name = name_of(placing.player)
    size = 39 if height > 68 else 32
    bar_top = y + height * 3 // 10
    bar = (172, bar_top, 442, bar_top + height // 9)
    progress_bar(canvas, bar, placing.score / max(1, best), CARAMEL)
    write(canvas, name, (172, y - height // 8), size, 270, align="left")
    write(canvas, placing.note, (528, y), 30 if height > 68 else 22, 160, ACCENT, lines=2)
    write(canvas, str(placing.score), (678, y), size + 10, 66, align="right")
