"""The hidden cookie beside everyone's vote, above the board to study."""

from PIL import Image

from bot.art import tiles
from bot.art.cache import cached
from bot.art.glyphs import drawable_name
from bot.art.icons import progress_bar, seat_badge, verdict
from bot.art.palette import (
    ACCENT,
    CARAMEL,
    INK,
    PALE_GOLD,
    PAPER,
    RIGHT,
    SOFT_INK,
    STRIPE,
    TRACK,
    WRONG,
)
from bot.art.scenes import Legend, RevealRow, RevealScene
from bot.art.sprites import Point, cookie_sprite, place, sprite
from bot.art.table import LARGEST, WIDTH, card, fill, table, write_on_wood
from bot.art.text import write
from bot.game.board import Colour, tile_name

ROOMY_GRID = tiles.Grid(left=16, top=424, pitch=192)
CROWDED_GRID = tiles.Grid(left=16, top=488, pitch=176)
MOST_ROOMY_SEATS = 5
LEFT, TOP, RIGHT_EDGE = 21, 78, WIDTH - 21
ROWS_LEFT, ROWS_RIGHT = 276, RIGHT_EDGE - 10
POINTED_X, SHAPE_X, COLOUR_X, GAIN_X, SCORE_X = 566, 648, 734, 822, 892


def draw(scene: RevealScene) -> Image.Image:
    grid = ROOMY_GRID if len(scene.rows) <= MOST_ROOMY_SEATS else CROWDED_GRID
    canvas = table(*LARGEST)
    write_on_wood(canvas, scene.title, (WIDTH // 2, 40), 48)
    bottom = grid.top - 16
    card(canvas, (LEFT, TOP, RIGHT_EDGE, bottom))
    _hidden_cookie(canvas, scene, bottom)
    pitch = (bottom - TOP - 14) // max(2, len(scene.rows))
    for index, row in enumerate(scene.rows):
        _row(canvas, scene, row, TOP + 10 + index * pitch, pitch - 5)
    tiles.lay_blanks(canvas, grid)
    tiles.lay_faces(canvas, grid, scene.faces)
    tiles.mark(canvas, grid, scene.tile)
    tiles.print_coordinates(canvas, grid, scene.tile)
    _legend(canvas, scene.legend, grid)
    return canvas


def _hidden_cookie(canvas: Image.Image, scene: RevealScene, bottom: int) -> None:
    box = (LEFT + 10, TOP + 10, ROWS_LEFT - 8, bottom - 10)
    x, y, width = (box[0] + box[2]) // 2, (TOP + bottom) // 2, box[2] - box[0] - 12
    fill(canvas, box, ACCENT, 18)
    fill(canvas, (box[0] + 5, box[1] + 50, box[2] - 5, box[3] - 5), PAPER, 14)
    write(canvas, scene.hidden_label, (x, box[1] + 26), 36, width, PAPER)
    place(canvas, cookie_sprite(scene.hidden, 224), (x, y))
    is_roomy = len(scene.rows) <= MOST_ROOMY_SEATS
    at = (x, box[3] - (28 if is_roomy else 44))
    write(canvas, scene.hidden_name, at, 32, width - 6, lines=1 if is_roomy else 2)


def _row(canvas: Image.Image, scene: RevealScene, row: RevealRow, top: int, height: int) -> None:
    has_reached = row.score >= scene.target
    y, bottom = top + height // 2, top + height
    fill(canvas, (ROWS_LEFT, top, ROWS_RIGHT, bottom), PALE_GOLD if has_reached else STRIPE, 16)
    icon = min(height, 68)
    badge = min(height - 2, 54)
    place(canvas, seat_badge(row.player.number, badge), (ROWS_LEFT + 4 + badge // 2, y))
    left, right = ROWS_LEFT + badge + 12, POINTED_X - 44
    name = drawable_name(row.player.name, row.player.fallback)
    size = 36 if height > 56 else 30
    write(canvas, name, (left, y - icon // 7), size, right - left, align="left")
    bar_top = y + icon // 4
    bar = (left, bar_top, right, bar_top + icon // 6)
    progress_bar(canvas, bar, row.score / max(1, scene.target), CARAMEL)
    if row.note:
        write(canvas, row.note, (SHAPE_X + 10, y), size, 240, SOFT_INK)
    else:
        _answers(canvas, scene, row, y, icon)
    if row.gain or not row.note:
        gain = f"{row.gain:+}".replace("-", "−") if row.gain else "0"
        colour = RIGHT if row.gain > 0 else WRONG if row.gain < 0 else SOFT_INK
        write(canvas, gain, (GAIN_X, y), size + 4, 60, colour)
    if height > 70:
        write(canvas, str(row.score), (SCORE_X, y - 12), 46, 66)
        write(canvas, f"/{scene.target}", (SCORE_X, y + 22), 24, 66, SOFT_INK)
    else:
        write(canvas, str(row.score), (SCORE_X, y), size + 8, 66)


def _answers(canvas: Image.Image, scene: RevealScene, row: RevealRow, y: int, icon: int) -> None:
    def judge(x: int, is_given: bool, is_right: bool) -> None:
        if is_given:
            size = max(28, icon // 2)
            at: Point = (x + 27, y + (icon - size) // 2 + (4 if icon > 60 else 0))
            place(canvas, verdict(is_right, size), at)
        else:
            fill(canvas, (x - 13, y - 3, x + 13, y + 3), TRACK, 3)

    if row.pointed is not None:
        at = (POINTED_X - 9, y - icon // 10)
        write(canvas, tile_name(row.pointed), at, 34 if icon > 56 else 30, 56, INK)
    if row.shape:
        place(canvas, sprite(row.shape, icon), (SHAPE_X - 3, y))
    if row.colour:
        place(canvas, sprite(row.colour, min(74, icon * 3 // 2)), (COLOUR_X - 3, y - icon // 16))
    judge(POINTED_X, row.pointed is not None, row.pointed == scene.tile)
    judge(SHAPE_X, row.shape is not None, row.shape == scene.hidden.shape)
    judge(COLOUR_X, row.colour is not None, row.colour == scene.hidden.colour)


@cached
def _legend_entry(colour: Colour, name: str, width: int) -> Image.Image:
    entry = Image.new("RGB", (width, 128), PAPER)
    place(entry, sprite(colour, 120), (width // 2, 42))
    write(entry, name, (width // 2, 102), 30, width)
    return entry


def _legend(canvas: Image.Image, legend: Legend, grid: tiles.Grid) -> None:
    left = grid.cell(3)[2] + 10
    card(canvas, (left, grid.paper(0)[1], RIGHT_EDGE, grid.paper(15)[3]), grid.radius, 4)
    for row, (colour, name) in enumerate(zip(Colour, legend, strict=False)):
        entry = _legend_entry(colour, name, RIGHT_EDGE - left - 12)
        place(canvas, entry, ((left + RIGHT_EDGE) // 2, grid.centre(row * 4)[1]))
