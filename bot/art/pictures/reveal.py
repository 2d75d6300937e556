"""The hidden cookie beside everyone's vote, above the board to study."""

from dataclasses import replace

from PIL import Image

from bot.art import jpeg, tiles
from bot.art.backdrop import BOARD_SIZE, TITLE_HEIGHT, card, fill, title_line, wood
from bot.art.icons import progress_bar, seat_badge, verdict
from bot.art.palette import (
    CARAMEL,
    MARK,
    PALE_GOLD,
    PAPER,
    PAPER_EDGE,
    SOFT_INK,
    STRIPE,
)
from bot.art.pictures import board
from bot.art.results import name_of, write_gain
from bot.art.scenes import RevealedScene, RevealRow, RevealScene
from bot.art.sprites import cookie_sprite, place, sprite
from bot.art.text import lettering, write
from bot.game.board import Size

WIDTH = BOARD_SIZE[0]
# By the number of rows: their card's height, the board's side, and a quality that usually fits.
# Seven rows take a little from the board, so that the picture stays within 4:5 and is not cropped.
LAYOUTS = {
    2: (168, 576, 57),
    3: (168, 576, 54),
    4: (208, 576, 51),
    5: (224, 576, 46),
    6: (256, 576, 43),
    7: (272, 560, 43),
    8: (280, 560, 41),
}
LEFT, TOP, RIGHT_EDGE = 12, TITLE_HEIGHT, WIDTH - 12
ROWS_LEFT, ROWS_RIGHT = 164, RIGHT_EDGE - 5
BAR_RIGHT, POINTING_RIGHT, NOTE_RIGHT = 312, 476, 596
POINTED_X, SHAPE_X, COLOUR_X, GAIN_X, SCORE_X = 432, 502, 564, 630, 678
POINTING_NOTE_SIZE, POINTING_NOTE_WIDTH = 20, 160
NOTE_SIZE, NOTE_WIDTH = 24, 276


def _layout(rows: int) -> tuple[int, int, int]:
    return LAYOUTS[min(max(rows, min(LAYOUTS)), max(LAYOUTS))]


def grid_under(rows: int) -> tiles.Grid:
    """The square for the board, which `resized` divides into tiles."""
    card_height, side, _ = _layout(rows)
    return replace(board.GRID, top=TOP + card_height + 8, pitch=side // board.GRID.size)


def paint(scene: RevealScene) -> bytes:
    card_height, _, quality = _layout(len(scene.rows))
    canvas = cookie_over_board(scene, grid_under(len(scene.rows)))
    pitch = (card_height - 7) // max(2, len(scene.rows))
    for index, row in enumerate(scene.rows):
        _row(canvas, scene, row, TOP + 5 + index * pitch, pitch - 3)
    return encode(canvas, scene, quality)


def encode(canvas: Image.Image, scene: RevealedScene, classic_quality: int) -> bytes:
    """The more tiles, the lower the quality that usually fits."""
    change = board.QUALITY[Size.of(scene.faces)] - board.QUALITY[Size.CLASSIC]
    return jpeg.encode_for_game(canvas, classic_quality + change * 2 // 3, pack=True)


def cookie_over_board(scene: RevealedScene, grid: tiles.Grid) -> Image.Image:
    """Draw all but the players' rows, which go between `ROWS_LEFT` and `ROWS_RIGHT`."""
    bottom = grid.top - 8
    canvas = wood(WIDTH, grid.top + grid.size * grid.pitch)
    grid = grid.resized(Size.of(scene.faces))
    title_line(canvas, scene.title)
    card(canvas, (LEFT, TOP, RIGHT_EDGE, bottom), radius=16, thickness=3)
    _hidden_cookie(canvas, scene, bottom)
    tiles.lay_blanks(canvas, grid)
    tiles.lay_legend(canvas, grid, scene.legend)
    tiles.lay_faces(canvas, grid, scene.faces)
    tiles.mark(canvas, grid, scene.tile)
    tiles.print_coordinates(canvas, grid, scene.tile)
    return canvas


def _hidden_cookie(canvas: Image.Image, scene: RevealedScene, bottom: int) -> None:
    left, top, right, bottom = LEFT + 5, TOP + 5, ROWS_LEFT - 5, bottom - 5
    x, width = (left + right) // 2, right - left - 10
    fill(canvas, (left, top, right, bottom), MARK, 12)
    fill(canvas, (left + 3, top + 32, right - 3, bottom - 3), PAPER, 9)
    write(canvas, scene.hidden_label, (x, top + 17), 25, width, PAPER)
    name_height = lettering(scene.hidden_name, 21, width, 2, "centre").height
    size = min(width, bottom - top - 28 - name_height)
    y = (top + 32 + bottom - name_height) // 2 + 1
    # Names leave it different room, and a sprite for each size would crowd the cache.
    cookie = cookie_sprite(scene.hidden, width).resize((size, size), Image.Resampling.BICUBIC)
    place(canvas, cookie, (x, y))
    write(canvas, scene.hidden_name, (x, y + (size + name_height) // 2 - 6), 21, width, lines=2)


def _row(canvas: Image.Image, scene: RevealScene, row: RevealRow, top: int, height: int) -> None:
    background = PALE_GOLD if 0 < scene.target <= row.score else STRIPE
    fill(canvas, (ROWS_LEFT, top, ROWS_RIGHT, top + height), background, 12)
    y, icon = top + height // 2, min(height, 50)
    if row.doubled and row.gain > 0:
        write_gain(canvas, row.gain, (GAIN_X, y - icon // 6))
        write(canvas, "×2", (GAIN_X, y + icon // 3), 20 if height >= 46 else 15, 44, MARK)
    elif row.gain or not row.note:
        write_gain(canvas, row.gain, (GAIN_X, y))
    if row.note:
        at = (NOTE_RIGHT, y)
        left = NOTE_RIGHT - write(
            canvas, row.note, at, NOTE_SIZE, NOTE_WIDTH, SOFT_INK, align="right"
        )
    else:
        left = _play(canvas, scene, row, y, icon)
    _player(canvas, scene, row, y, icon, right=left - 8)
    if scene.target and height >= 46:
        write(canvas, str(row.score), (SCORE_X, y - 9), 32, 44)
        write(canvas, f"/{scene.target}", (SCORE_X, y + 16), 18, 44, SOFT_INK)
    else:
        write(canvas, str(row.score), (SCORE_X, y), 30, 44)


def _player(
    canvas: Image.Image, scene: RevealScene, row: RevealRow, y: int, height: int, right: int
) -> None:
    badge = min(height - 2, 36)
    place(canvas, seat_badge(row.player.number, badge), (ROWS_LEFT + 3 + badge // 2, y))
    left, bar_top = ROWS_LEFT + badge + 8, y + height * 3 // 10
    bar = (left, bar_top, BAR_RIGHT, bar_top + height // 7)
    full = scene.target or max(1, *(other.score for other in scene.rows))
    progress_bar(canvas, bar, row.score / full, CARAMEL)
    name = name_of(row.player)
    write(
        canvas, name, (left, y - height // 7), 27 if height > 42 else 24, right - left, align="left"
    )


def _play(canvas: Image.Image, scene: RevealScene, row: RevealRow, y: int, icon: int) -> int:
    """Draw the pointing and the vote, and return where they begin."""
    size = 24
    answers: list[tuple[int, object, object]] = [
        (SHAPE_X, row.shape, scene.hidden.shape),
        (COLOUR_X + 6, row.colour, scene.hidden.colour),
    ]
    if row.pointed is None and row.pointing_note:
        at, room = (POINTING_RIGHT, y), POINTING_NOTE_WIDTH
        left = POINTING_RIGHT - write(
            canvas, row.pointing_note, at, POINTING_NOTE_SIZE, room, SOFT_INK, align="right"
        )
    else:
        left = POINTED_X - size
        answers.append((POINTED_X + 8, row.pointed, scene.tile))
    if row.pointed is not None:
        name = Size.of(scene.faces).tile_name(row.pointed)
        write(canvas, name, (POINTED_X - 3, y - icon // 14), size, 2 * size)
    if row.shape:
        place(canvas, sprite(row.shape, icon), (SHAPE_X, y))
    if row.colour:
        place(canvas, sprite(row.colour, 58), (COLOUR_X, y - icon // 16))
    for x, answer, truth in answers:
        if answer is None:
            fill(canvas, (x - 12, y - 2, x + 8, y + 3), PAPER_EDGE, 2)
        else:
            place(canvas, verdict(answer == truth, size), (x + 17, y + (icon - size) // 2))
    return left
