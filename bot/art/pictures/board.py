"""The board to study, flip, race or vote on."""

import math

from PIL import Image

from bot.art import jpeg, tiles
from bot.art.backdrop import BOARD_SIZE, TITLE_HEIGHT, title_line, wood
from bot.art.cache import cached
from bot.art.icons import seat_badge, verdict
from bot.art.scenes import BoardScene
from bot.art.sprites import place
from bot.game.board import Size

WIDTH, HEIGHT = BOARD_SIZE
GRID = tiles.Grid(left=8, top=TITLE_HEIGHT, pitch=144)
# Every deal fits at its size's quality. If it varied, one flip could change every tile's pixels.
QUALITY = {Size.SMALL: 68, Size.CLASSIC: 60, Size.LARGE: 50}
CHIP_SHARE, VERDICT_SHARE, CHIPS_IN_A_ROW = 0.36, 0.24, 4


def paint(scene: BoardScene) -> bytes:
    grid = GRID.resized(Size.of(scene.faces))
    canvas = _blank_board(grid).copy()
    title_line(canvas, scene.title)
    tiles.lay_legend(canvas, grid, scene.legend)
    tiles.lay_faces(canvas, grid, scene.faces)
    if scene.marked is not None:
        tiles.mark(canvas, grid, scene.marked)
    tiles.print_coordinates(canvas, grid, scene.marked)
    for tile in sorted({pointer.tile for pointer in scene.pointers}):
        _chips(canvas, grid, scene, tile)
    return jpeg.encode_for_game(canvas, QUALITY[grid.size])


@cached
def _blank_board(grid: tiles.Grid) -> Image.Image:
    canvas = wood(WIDTH, HEIGHT)
    tiles.lay_blanks(canvas, grid)
    return canvas


def _chips(canvas: Image.Image, grid: tiles.Grid, scene: BoardScene, tile: int) -> None:
    seats = [pointer.seat for pointer in scene.pointers if pointer.tile == tile]
    _, _, right, bottom = grid.cell(tile)
    # A crowd on one tile gets smaller chips in rows, so that every number shows.
    size = round(grid.pitch * CHIP_SHARE)
    if len(seats) * size > grid.pitch:
        size = grid.pitch // CHIPS_IN_A_ROW
    x, y = right - size // 2, bottom - size // 2 - 2
    for index, seat in enumerate(seats):
        row, column = divmod(index, CHIPS_IN_A_ROW)
        place(canvas, seat_badge(seat, size), (x - column * size, y - row * size))
    if scene.marked is not None:
        rows = math.ceil(len(seats) / CHIPS_IN_A_ROW)
        sign = verdict(tile == scene.marked, int(grid.pitch * VERDICT_SHARE))
        place(canvas, sign, (right - sign.width // 2, bottom - rows * size - sign.height // 3))
