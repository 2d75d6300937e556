"""The board to study, flip, race or vote on."""

from dataclasses import replace

from PIL import Image

from bot.art import jpeg, tiles
from bot.art.backdrop import BOARD_SIZE, legend_strip, wood, write_on_wood
from bot.art.cache import cached, cached_text
from bot.art.icons import seat_badge, verdict
from bot.art.scenes import BoardScene, Legend
from bot.art.sprites import place
from bot.game.board import SIDE, Cookie

WIDTH, HEIGHT = BOARD_SIZE
# Each column's cookies lie within one of the picture's four JPEG runs.
GRID = tiles.Grid(left=16, top=96, pitch=216)
GRID_BOTTOM = GRID.top + SIDE * GRID.pitch
TITLE_AT, TITLE_SIZE = (WIDTH // 2, 46), 54
LEGEND_TOP, LEGEND_MARGIN = GRID_BOTTOM + 4, GRID.paper(0)[0]
CHIP = 72


def paint(scene: BoardScene) -> bytes:
    """A race waits for this picture, so a board without marks is joined from encoded tiles."""
    if scene.marked is not None or scene.pointers:
        return jpeg.encode(_whole_board(scene))
    cells = [tile_piece(tile, face) for tile, face in enumerate(scene.faces)]
    rows = [jpeg.side_by_side(cells[at : at + SIDE]) for at in range(0, len(cells), SIDE)]
    return jpeg.stack([_title(scene.title), *rows, _legend(scene.legend)], WIDTH)


def _blank_part(left: int, top: int, width: int, height: int) -> tuple[Image.Image, tiles.Grid]:
    """Part of the board without cookies, and the grid as seen from that part's corner."""
    canvas = wood(width, height, left, top)
    grid = replace(GRID, left=GRID.left - left, top=GRID.top - top)
    tiles.lay_blanks(canvas, grid)
    return canvas, grid


@cached_text
def _title(title: str) -> jpeg.Piece:
    band = wood(WIDTH, GRID.top)
    write_on_wood(band, title, TITLE_AT, TITLE_SIZE)
    return jpeg.piece(band)


@cached
def _legend(legend: Legend) -> jpeg.Piece:
    band, _ = _blank_part(0, GRID_BOTTOM, WIDTH, HEIGHT - GRID_BOTTOM)
    legend_strip(band, legend, LEGEND_TOP - GRID_BOTTOM, LEGEND_MARGIN)
    return jpeg.piece(band)


@cached
def tile_piece(tile: int, face: Cookie | None) -> jpeg.Piece:
    left, top = tile % SIDE * jpeg.RUN_WIDTH, GRID.cell(tile)[1]
    canvas, grid = _blank_part(left, top, jpeg.RUN_WIDTH, GRID.pitch)
    place(canvas, tiles.face_patch(face, grid.pitch), grid.centre(tile))
    tiles.print_coordinates(canvas, grid)
    return jpeg.piece(canvas)


def _whole_board(scene: BoardScene) -> Image.Image:
    canvas, grid = _blank_part(0, 0, WIDTH, HEIGHT)
    write_on_wood(canvas, scene.title, TITLE_AT, TITLE_SIZE)
    legend_strip(canvas, scene.legend, LEGEND_TOP, LEGEND_MARGIN)
    tiles.lay_faces(canvas, grid, scene.faces)
    if scene.marked is not None:
        tiles.mark(canvas, grid, scene.marked)
    tiles.print_coordinates(canvas, grid, scene.marked)
    for tile in sorted({pointer.tile for pointer in scene.pointers}):
        _chips(canvas, grid, scene, tile)
    return canvas


def _chips(canvas: Image.Image, grid: tiles.Grid, scene: BoardScene, tile: int) -> None:
    seats = [pointer.seat for pointer in scene.pointers if pointer.tile == tile]
    _, _, right, bottom = grid.cell(tile)
    x, y = right - CHIP // 2, bottom - CHIP // 2 - 2
    step = min(CHIP - 8, (grid.pitch - CHIP) // max(1, len(seats) - 1))
    for index, seat in enumerate(seats):
        place(canvas, seat_badge(seat, CHIP), (x - index * step, y))
    if scene.marked is not None:
        place(canvas, verdict(tile == scene.marked, 44), (x + 16, y - 46))
