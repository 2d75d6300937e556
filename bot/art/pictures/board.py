"""The board to study, flip, race or vote on."""

from PIL import Image

from bot.art import tiles
from bot.art.cache import cached
from bot.art.icons import seat_badge, verdict
from bot.art.scenes import BoardScene
from bot.art.sprites import place
from bot.art.table import BOARD_SIZE, MARGIN, legend_strip, table, write_on_wood

GRID = tiles.Grid(left=MARGIN, top=96, pitch=216)
LEGEND_TOP = 966
CHIP = 80


@cached
def _empty_board() -> Image.Image:
    canvas = table(*BOARD_SIZE)
    tiles.lay_blanks(canvas, GRID)
    return canvas


def draw(scene: BoardScene) -> Image.Image:
    canvas = _empty_board().copy()
    write_on_wood(canvas, scene.title, (canvas.width // 2, 48), 54)
    legend_strip(canvas, scene.legend, LEGEND_TOP)
    tiles.lay_faces(canvas, GRID, scene.faces)
    if scene.marked is not None:
        tiles.mark(canvas, GRID, scene.marked)
    tiles.print_coordinates(canvas, GRID, scene.marked)
    for tile in sorted({pointer.tile for pointer in scene.pointers}):
        _chips(canvas, scene, tile)
    return canvas


def _chips(canvas: Image.Image, scene: BoardScene, tile: int) -> None:
    seats = [pointer.seat for pointer in scene.pointers if pointer.tile == tile]
    _, _, right, bottom = GRID.paper(tile)
    x, y = right - CHIP // 2 + 4, bottom - CHIP // 2 + 6
    step = min(CHIP - 8, (GRID.pitch - CHIP) // max(1, len(seats) - 1))
    for index, seat in enumerate(seats):
        place(canvas, seat_badge(seat, CHIP), (x - index * step, y))
    if scene.marked is not None:
        place(canvas, verdict(tile == scene.marked, 44), (x + 20, y - 46))
