"""A month's champion: a crown, their name on a ribbon, and who came next."""

from dataclasses import dataclass
from typing import Literal

from PIL import Image, ImageDraw, ImageOps

from bot.art import jpeg, results
from bot.art.backdrop import SMOOTHING, fill
from bot.art.paint import painter
from bot.art.palette import ACCENT, DEEP_ACCENT, GOLD, PAPER, SHADOW
from bot.art.results import FIGURES_HEIGHT, GAP, MARGIN, MIDDLE, WIDTH, name_of
from bot.art.scenes import Badge, Figure, LeaderRow, Scene
from bot.art.text import write

MOST_CHAMPIONS, MOST_RUNNERS_UP = 4, 2
RIBBON_TOP, RIBBON_LEFT, RIBBON_RIGHT = 376, 64, WIDTH - 64
TAIL_WIDTH, TAIL_DROP = 96, 16
# By the number of champions: the size of their names, and the pitch of the lines.
LETTERING = {1: (64, 84), 2: (46, 56), 3: (38, 46), 4: (34, 42)}


@dataclass(frozen=True, slots=True)
class ChampionScene(Scene):
    """A month's champion or up to four who share it, three figures, and two runners-up."""

    title: str
    subtitle: str
    champions: tuple[Badge, ...]
    figures: tuple[Figure, ...]
    runners_up: tuple[LeaderRow, ...]
    """Each row has one figure."""
    kind: Literal["champion"] = "champion"


@painter
def paint(scene: ChampionScene) -> bytes:
    champions, runners_up = scene.champions[:MOST_CHAMPIONS], scene.runners_up[:MOST_RUNNERS_UP]
    size, pitch = LETTERING[max(1, len(champions))]
    ribbon_bottom = RIBBON_TOP + 32 + pitch * max(1, len(champions))
    figures_top = ribbon_bottom + TAIL_DROP + GAP
    list_top = figures_top + (FIGURES_HEIGHT + GAP if scene.figures else 0)
    bottom = list_top + results.list_height(len(runners_up)) if runners_up else list_top - GAP
    canvas = results.festive_table(scene.title, scene.subtitle, bottom)
    results.serve(canvas, "crown")
    _ribbon(canvas, ribbon_bottom)
    _names(canvas, champions, size, pitch)
    results.figure_cards(canvas, scene.figures, figures_top)
    if runners_up:
        rows = [(row.player, row.figures[0] if row.figures else "") for row in runners_up]
        results.ranked_list(canvas, rows, list_top)
    return jpeg.encode_for_game(canvas)


def _tail(height: int) -> Image.Image:
    right, bottom = TAIL_WIDTH * SMOOTHING, height * SMOOTHING
    mask = Image.new("L", (right, bottom), 255)
    ImageDraw.Draw(mask).polygon([(0, 0), (right * 0.3, bottom // 2), (0, bottom)], 0)
    return mask.reduce(SMOOTHING)


def _ribbon(canvas: Image.Image, bottom: int) -> None:
    tail, top = _tail(bottom - RIBBON_TOP), RIBBON_TOP + TAIL_DROP
    for left, mask in ((MARGIN, tail), (WIDTH - MARGIN - TAIL_WIDTH, ImageOps.mirror(tail))):
        canvas.paste(SHADOW, (left, top + 4), mask)
        canvas.paste(DEEP_ACCENT, (left, top), mask)
    fill(canvas, (RIBBON_LEFT, RIBBON_TOP, RIBBON_RIGHT, bottom + 5), SHADOW, 16)
    for inset, colour in ((0, ACCENT), (7, GOLD), (10, ACCENT)):
        box = (RIBBON_LEFT + inset, RIBBON_TOP + inset, RIBBON_RIGHT - inset, bottom - inset)
        fill(canvas, box, colour, 16 - inset)


def _names(canvas: Image.Image, champions: tuple[Badge, ...], size: int, pitch: int) -> None:
    for index, champion in enumerate(champions):
        at = (MIDDLE, RIBBON_TOP + 16 + index * pitch + pitch // 2)
        write(canvas, name_of(champion), at, size, RIBBON_RIGHT - RIBBON_LEFT - 56, PAPER)
