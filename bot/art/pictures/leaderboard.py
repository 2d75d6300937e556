"""A group's best players."""

from PIL import Image

from bot.art import jpeg
from bot.art.backdrop import (
    LARGEST,
    MARGIN,
    SHORTEST,
    WIDTH,
    card,
    fill,
    heading,
    wood,
    write_on_wood,
)
from bot.art.icons import badge
from bot.art.palette import (
    ACCENT,
    INK,
    METALS,
    PALE_ACCENT,
    PALE_GOLD,
    SOFT_INK,
    STRIPE,
    TRACK,
)
from bot.art.results import name_of
from bot.art.scenes import LeaderboardScene, LeaderRow
from bot.art.sprites import cookie_sprite, load, place, sprite
from bot.art.text import write
from bot.game.board import Size

TOP = 164
HEADINGS_HEIGHT = 64
FOOTER_HEIGHT = 104
FIGURES_LEFT, FIGURES_RIGHT = 500, WIDTH - MARGIN - 20


def paint(scene: LeaderboardScene) -> bytes:
    if not scene.rows:
        return jpeg.encode(_nobody_yet(scene))
    first_row = TOP + HEADINGS_HEIGHT
    pitch = min(96, (LARGEST[1] - first_row - FOOTER_HEIGHT - 6) // len(scene.rows))
    bottom = first_row + pitch * len(scene.rows) + 6
    canvas = wood(WIDTH, max(SHORTEST, bottom + FOOTER_HEIGHT))
    heading(canvas, scene.title, scene.subtitle)
    card(canvas, (MARGIN, TOP, WIDTH - MARGIN, bottom))
    _figures(canvas, scene.columns, TOP + 34, is_heading=True)
    for index, row in enumerate(scene.rows):
        _row(canvas, row, first_row + index * pitch, pitch - 6)
    write_on_wood(canvas, scene.footer, (WIDTH // 2, bottom + 56), 34, PALE_GOLD, lines=2)
    spare = canvas.height - bottom - FOOTER_HEIGHT
    if spare > 130:
        for index, cookie in enumerate(Size.CLASSIC.cookies[::5]):
            at = (195 + index * 190, canvas.height - spare // 2 - 8)
            place(canvas, cookie_sprite(cookie, 164 if spare > 180 else 124), at)
    return jpeg.encode(canvas)


def _nobody_yet(scene: LeaderboardScene) -> Image.Image:
    canvas = wood(WIDTH, SHORTEST)
    heading(canvas, scene.title, scene.subtitle)
    card(canvas, (MARGIN, TOP, WIDTH - MARGIN, SHORTEST - MARGIN - 8))
    place(canvas, load("sleeper", 340), (WIDTH // 2, 360))
    write(canvas, scene.footer, (WIDTH // 2, 626), 44, WIDTH - 140, lines=3)
    return canvas


def _row(canvas: Image.Image, row: LeaderRow, top: int, height: int) -> None:
    left, right, y = MARGIN + 12, WIDTH - MARGIN - 12, top + height // 2
    rank = row.player.number
    background = PALE_GOLD if rank == 1 else PALE_ACCENT if row.is_asker else STRIPE
    fill(canvas, (left, top, right, top + height), ACCENT if row.is_asker else background, 18)
    if row.is_asker:
        fill(canvas, (left + 4, top + 4, right - 4, top + height - 4), background, 14)
    place(canvas, badge(rank, min(68, height - 12), METALS.get(rank, TRACK)), (left + 46, y))
    name = name_of(row.player)
    room = FIGURES_LEFT - 130 - (64 if rank == 1 else 0)
    taken = write(canvas, name, (130, y), 42, room, align="left")
    if rank == 1:
        place(canvas, sprite("crown", 60), (130 + taken + 40, y - 2))
    _figures(canvas, row.figures, y, is_heading=False)


def _figures(canvas: Image.Image, texts: tuple[str, ...], y: int, *, is_heading: bool) -> None:
    share = (FIGURES_RIGHT - FIGURES_LEFT) // max(1, len(texts))
    for index, text in enumerate(texts):
        colour = INK if index == 0 and not is_heading else SOFT_INK
        at = (FIGURES_LEFT + index * share + share // 2, y)
        write(canvas, text, at, 30 if is_heading else 42, share - 10, colour)
