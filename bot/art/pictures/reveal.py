"""The hidden cookie beside everyone's vote, above the board to study."""

from PIL import Image

from bot.art import jpeg, tiles
from bot.art.backdrop import card, fill, wood, write_on_wood
from bot.art.cache import cached
from bot.art.glyphs import drawable_name
from bot.art.icons import progress_bar, seat_badge, verdict
from bot.art.palette import (
    ACCENT,
    CARAMEL,
    PALE_GOLD,
    PAPER,
    PAPER_EDGE,
    RIGHT,
    SOFT_INK,
    STRIPE,
    WRONG,
)
from bot.art.scenes import Legend, RevealRow, RevealScene
from bot.art.sprites import cookie_sprite, place, sprite
from bot.art.text import write
from bot.game.board import Colour, tile_name

WIDTH, HEIGHT = 896, 1120
ROOMY_GRID = tiles.Grid(left=16, top=408, pitch=176)
CROWDED_GRID = tiles.Grid(left=16, top=472, pitch=160)
MOST_ROOMY_SEATS = 5
LEFT, TOP, RIGHT_EDGE = 20, 72, WIDTH - 20
ROWS_LEFT, ROWS_RIGHT = 254, RIGHT_EDGE - 8
SCORE_X = 826
TWO_LINE_HEIGHT = 140


def paint(scene: RevealScene) -> bytes:
    grid = ROOMY_GRID if len(scene.rows) <= MOST_ROOMY_SEATS else CROWDED_GRID
    canvas = wood(WIDTH, HEIGHT)
    write_on_wood(canvas, scene.title, (WIDTH // 2, 36), 46)
    bottom = grid.top - 12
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
    return jpeg.encode(canvas)


def _hidden_cookie(canvas: Image.Image, scene: RevealScene, bottom: int) -> None:
    box = (LEFT + 10, TOP + 10, ROWS_LEFT - 8, bottom - 10)
    x, y, width = (box[0] + box[2]) // 2, (TOP + bottom) // 2, box[2] - box[0] - 12
    fill(canvas, box, ACCENT, 18)
    fill(canvas, (box[0] + 5, box[1] + 50, box[2] - 5, box[3] - 5), PAPER, 14)
    write(canvas, scene.hidden_label, (x, box[1] + 26), 34, width, PAPER)
    place(canvas, cookie_sprite(scene.hidden, 204), (x, y))
    is_roomy = len(scene.rows) <= MOST_ROOMY_SEATS
    at = (x, box[3] - (28 if is_roomy else 44))
    write(canvas, scene.hidden_name, at, 30, width - 6, lines=1 if is_roomy else 2)


def _row(canvas: Image.Image, scene: RevealScene, row: RevealRow, top: int, height: int) -> None:
    background = PALE_GOLD if row.score >= scene.target else STRIPE
    fill(canvas, (ROWS_LEFT, top, ROWS_RIGHT, top + height), background, 16)
    y = top + height // 2
    if height >= TWO_LINE_HEIGHT:
        _player(canvas, scene, row, top + 38, 64, right=SCORE_X - 70)
        _play(canvas, scene, row, top + 108, 76, (364, 474, 594, 716))
    else:
        icon = min(height, 64)
        _player(canvas, scene, row, y, icon, right=482)
        _play(canvas, scene, row, y, icon, (526, 602, 684, 764))
    if height > 66:
        size = 54 if height >= TWO_LINE_HEIGHT else 42
        write(canvas, str(row.score), (SCORE_X, y - 12), size, 72)
        write(canvas, f"/{scene.target}", (SCORE_X, y + size // 2), size // 2 + 1, 72, SOFT_INK)
    else:
        write(canvas, str(row.score), (SCORE_X, y), 38, 62)


def _player(
    canvas: Image.Image, scene: RevealScene, row: RevealRow, y: int, height: int, right: int
) -> None:
    badge = min(height - 2, 50)
    place(canvas, seat_badge(row.player.number, badge), (ROWS_LEFT + 6 + badge // 2, y))
    left, bar_top = ROWS_LEFT + badge + 13, y + height * 3 // 10
    bar = (left, bar_top, right, bar_top + height // 7)
    progress_bar(canvas, bar, row.score / max(1, scene.target), CARAMEL)
    name = drawable_name(row.player.name, row.player.fallback)
    size = 34 if height > 60 else 29
    write(canvas, name, (left, y - height // 7), size, right - left, align="left")


def _play(
    canvas: Image.Image,
    scene: RevealScene,
    row: RevealRow,
    y: int,
    icon: int,
    columns: tuple[int, int, int, int],
) -> None:
    pointed_x, shape_x, colour_x, gain_x = columns
    size = max(28, icon // 2)
    if row.gain or not row.note:
        gain = f"{row.gain:+}".replace("-", "−") if row.gain else "0"
        colour = RIGHT if row.gain > 0 else WRONG if row.gain < 0 else SOFT_INK
        write(canvas, gain, (gain_x, y), size + 4, 2 * size, colour)
    if row.note:
        write(canvas, row.note, (shape_x + 4, y), size + 2, colour_x - pointed_x + 60, SOFT_INK)
        return
    if row.pointed is not None:
        write(canvas, tile_name(row.pointed), (pointed_x - 8, y - icon // 14), size, 2 * size)
    if row.shape:
        place(canvas, sprite(row.shape, icon), (shape_x - 5, y))
    if row.colour:
        place(canvas, sprite(row.colour, max(68, icon + 8)), (colour_x - 3, y - icon // 16))
    for x, answer, truth in (
        (pointed_x, row.pointed, scene.tile),
        (shape_x, row.shape, scene.hidden.shape),
        (colour_x, row.colour, scene.hidden.colour),
    ):
        if answer is None:
            fill(canvas, (x - 16, y - 3, x + 10, y + 3), PAPER_EDGE, 3)
        else:
            place(canvas, verdict(answer == truth, size), (x + size - 7, y + (icon - size) // 2))


@cached
def _legend_entry(colour: Colour, name: str, width: int) -> Image.Image:
    entry = Image.new("RGB", (width, 108), PAPER)
    place(entry, sprite(colour, 100), (width // 2, 34))
    write(entry, name, (width // 2, 86), 28, width)
    return entry


def _legend(canvas: Image.Image, legend: Legend, grid: tiles.Grid) -> None:
    left = grid.cell(3)[2] + 6
    card(canvas, (left, grid.paper(0)[1], RIGHT_EDGE, grid.paper(15)[3]), grid.radius, 4)
    for row, (colour, name) in enumerate(zip(Colour, legend, strict=False)):
        entry = _legend_entry(colour, name, RIGHT_EDGE - left - 8)
        place(canvas, entry, ((left + RIGHT_EDGE) // 2, grid.centre(row * 4)[1]))
