"""One person's figures, ratings and medals."""

from dataclasses import dataclass
from typing import Literal

from PIL import Image

from bot.art import jpeg
from bot.art.backdrop import LARGEST, MARGIN, WIDTH, card, fill, heading, wood
from bot.art.cache import cached
from bot.art.glyphs import drawable_name
from bot.art.paint import painter
from bot.art.palette import INK, PAPER, SOFT_INK, STRIPE, TRACK
from bot.art.scenes import Figure, Scene
from bot.art.sprites import cookie_sprite, place, sprite
from bot.art.text import write
from bot.features.table.pictures.plot import RatingLine, rating_plot
from bot.game.board import Colour, Cookie, Shape

COLUMNS = 3
FIGURES_TOP, PLOT_TOP, MEDALS_TOP = 162, 434, 786
MEDAL = 88
UNEARNED_INK = (160, 134, 110)


@dataclass(frozen=True, slots=True)
class Medal:
    name: str
    earned: bool


@dataclass(frozen=True, slots=True)
class ProfileScene(Scene):
    """One person's record: six figures, up to two rating lines, twelve medals."""

    name: str
    fallback: str
    subtitle: str
    figures: tuple[Figure, ...]
    plot_title: str
    lines: tuple[RatingLine, ...]
    no_lines: str
    medals: tuple[Medal, ...]
    kind: Literal["profile"] = "profile"


@painter
def paint(scene: ProfileScene) -> bytes:
    canvas = wood(*LARGEST)
    heading(canvas, drawable_name(scene.name, scene.fallback), scene.subtitle)
    for index, figure in enumerate(scene.figures[:6]):
        _figure(canvas, figure, index)
    plot = (MARGIN, PLOT_TOP, WIDTH - MARGIN, MEDALS_TOP - 20)
    card(canvas, plot)
    rating_plot(canvas, plot, scene.plot_title, scene.lines, scene.no_lines)
    card(canvas, (MARGIN, MEDALS_TOP, WIDTH - MARGIN, LARGEST[1] - MARGIN - 4))
    for index, medal in enumerate(scene.medals[:12]):
        _medal(canvas, medal, index)
    return jpeg.encode(canvas)


def _figure(canvas: Image.Image, figure: Figure, index: int) -> None:
    row, column = divmod(index, COLUMNS)
    left, top = MARGIN + column * 309, FIGURES_TOP + row * 136
    card(canvas, (left, top, left + 294, top + 116))
    write(canvas, figure.value, (left + 147, top + 42), 56, 270)
    write(canvas, figure.label, (left + 147, top + 90), 30, 274, SOFT_INK)


@cached
def _emblem(index: int, earned: bool) -> Image.Image:
    """Each medal bears a cookie of its own; one still to be earned is only its imprint."""
    emblem = Image.new("RGB", (MEDAL, MEDAL), PAPER)
    middle = (MEDAL // 2, MEDAL // 2)
    cookie = Cookie(list(Shape)[index % 4], list(Colour)[(index + index // 4) % 4])
    if earned:
        place(emblem, sprite("medal", MEDAL), middle)
        place(emblem, cookie_sprite(cookie, 56), middle)
    else:
        fill(emblem, (7, 7, MEDAL - 7, MEDAL - 7), TRACK, MEDAL)
        fill(emblem, (11, 11, MEDAL - 11, MEDAL - 11), STRIPE, MEDAL)
        emblem.paste(TRACK, (18, 17), sprite(cookie.shape, 52).getchannel("A"))
    return emblem


def _medal(canvas: Image.Image, medal: Medal, index: int) -> None:
    row, column = divmod(index, COLUMNS)
    left, y = MARGIN + 14 + column * 298, MEDALS_TOP + 55 + row * 92
    place(canvas, _emblem(index, medal.earned), (left + MEDAL // 2, y))
    colour = INK if medal.earned else UNEARNED_INK
    write(canvas, medal.name, (left + MEDAL + 6, y), 30, 194, colour, align="left", lines=2)
