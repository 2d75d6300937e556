"""Every medal with its name, whether or not it is earned."""

from dataclasses import dataclass
from typing import Literal

from bot.art import jpeg
from bot.art.backdrop import LARGEST, MARGIN, SHORTEST, WIDTH, card, heading, wood
from bot.art.glyphs import drawable_name
from bot.art.medals import Medal, emblem
from bot.art.paint import painter
from bot.art.palette import INK
from bot.art.scenes import Scene
from bot.art.sprites import place
from bot.art.text import write

TOP, PADDING, COLUMNS = 162, 10, 3
MEDAL, ROW_PITCH, COLUMN_PITCH = 88, 92, 298
MOST_ROWS = (LARGEST[1] - TOP - 2 * PADDING - MARGIN) // ROW_PITCH
UNEARNED_INK = (160, 134, 110)


@dataclass(frozen=True, slots=True)
class MedalsScene(Scene):
    name: str
    fallback: str
    subtitle: str
    medals: tuple[Medal, ...]
    kind: Literal["medals"] = "medals"


@painter
def paint(scene: MedalsScene) -> bytes:
    medals = scene.medals[: MOST_ROWS * COLUMNS]
    rows = -(-len(medals) // COLUMNS)
    height = max(SHORTEST, TOP + 2 * PADDING + rows * ROW_PITCH + MARGIN + 4)
    canvas, bottom = wood(WIDTH, height), height - MARGIN - 4
    heading(canvas, drawable_name(scene.name, scene.fallback), scene.subtitle)
    card(canvas, (MARGIN, TOP, WIDTH - MARGIN, bottom))
    for index, medal in enumerate(medals):
        row, column = divmod(index, COLUMNS)
        left = MARGIN + 14 + column * COLUMN_PITCH
        y = TOP + PADDING + (bottom - TOP - 2 * PADDING) * (2 * row + 1) // (2 * rows)
        place(canvas, emblem(index, medal.earned, MEDAL), (left + MEDAL // 2, y))
        colour = INK if medal.earned else UNEARNED_INK
        write(canvas, medal.name, (left + MEDAL + 6, y), 30, 194, colour, align="left", lines=2)
    return jpeg.encode(canvas)
