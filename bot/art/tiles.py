"""The square of tiles, at any scale."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageFilter

from bot.art.backdrop import SWATCH, Box, card, fill, rounded_mask
from bot.art.cache import cached
from bot.art.palette import INK, MARK, PAPER, WHITE, Rgb
from bot.art.scenes import Legend
from bot.art.sprites import Point, asset_name, load, place, sprite
from bot.art.text import write
from bot.game.board import Cookie, Size


@dataclass(frozen=True, slots=True)
class Grid:
    """With all three numbers multiples of 8, JPEG's blocks never straddle two tiles: a cookie
    then decodes alike wherever it lies, and a flip leaves no trace outside its own tile."""

    left: int
    top: int
    pitch: int
    size: Size = Size.CLASSIC

    def cell(self, tile: int) -> Box:
        row, column = divmod(tile, self.size)
        left, top = self.left + column * self.pitch, self.top + row * self.pitch
        return left, top, left + self.pitch, top + self.pitch

    def paper(self, tile: int) -> Box:
        left, top, right, bottom = self.cell(tile)
        gap = max(2, self.pitch // 36)
        return left + gap, top + gap // 2 + 1, right - gap, bottom - gap * 2 + 2

    def centre(self, tile: int) -> Point:
        left, top, right, bottom = self.paper(tile)
        return (left + right) // 2, (top + bottom) // 2

    def resized(self, size: Size) -> "Grid":
        """The same square, divided into another number of tiles. Any spare height is shared."""
        side = self.pitch * self.size
        pitch = side // size // 8 * 8
        return Grid(self.left, self.top + (side - pitch * size) // 16 * 8, pitch, size)

    @property
    def radius(self) -> int:
        return self.pitch // 11


@cached
def face_patch(face: Cookie | None, pitch: int) -> Image.Image:
    """The cookie is blended onto paper in advance, because an opaque paste is faster."""
    side = round(pitch * 0.85)
    patch = Image.new("RGB", (side, side), PAPER)
    cookie = load(asset_name(face) if face else "napkin", side)
    patch.paste(cookie, mask=cookie)
    # Blurring only the colour makes the JPEG smaller with no visible loss.
    lightness, *colour = patch.convert("YCbCr").split()
    softened = [band.filter(ImageFilter.GaussianBlur(1)) for band in colour]
    patch.paste(
        Image.merge("YCbCr", [lightness, *softened]).convert("RGB"), mask=cookie.getchannel("A")
    )
    return patch


@cached
def coordinate_tab(name: str, pitch: int, colour: Rgb) -> Image.Image:
    size = 27 if pitch > 160 else 25 if pitch > 120 else 22
    width, height = round(size * 1.72), round(size * 1.1)
    tab = Image.new("RGB", (width, height), colour)
    write(tab, name, (width // 2, height // 2), size, width, PAPER)
    tab.putalpha(rounded_mask(width, height, height // 3))
    return tab


def lay_blanks(canvas: Image.Image, grid: Grid) -> None:
    for tile in grid.size.tiles:
        card(canvas, grid.paper(tile), grid.radius, max(2, grid.pitch // 43))


def lay_faces(canvas: Image.Image, grid: Grid, faces: Sequence[Cookie | None]) -> None:
    for tile, face in enumerate(faces):
        place(canvas, face_patch(face, grid.pitch), grid.centre(tile))


def legend_centre(canvas_width: int, grid: Grid, row: int) -> Point:
    tiles_right = grid.cell(grid.size - 1)[2]
    return (tiles_right + canvas_width - grid.left) // 2, grid.centre(row * grid.size)[1]


def lay_legend(canvas: Image.Image, grid: Grid, legend: Legend) -> None:
    """Draw the legend to the right of the tiles, where it adds no height."""
    left, right = grid.cell(grid.size - 1)[2] + 4, canvas.width - grid.left - 4
    card(
        canvas, (left, grid.paper(0)[1], right, grid.paper(grid.size.tiles[-1])[3]), grid.radius, 3
    )
    for row, (colour, name) in enumerate(zip(grid.size.colours, legend, strict=False)):
        x, y = legend_centre(canvas.width, grid, row)
        place(canvas, sprite(colour, SWATCH), (x, y - 16))
        write(canvas, name, (x, y + 30), 24, right - left - 6)


def print_coordinates(canvas: Image.Image, grid: Grid, marked: int | None = None) -> None:
    for tile in grid.size.tiles:
        tab = coordinate_tab(grid.size.tile_name(tile), grid.pitch, MARK if tile == marked else INK)
        left, top, _, _ = grid.paper(tile)
        canvas.paste(tab, (left - 2, top - 1), tab)


@cached
def _frame(width: int, height: int, radius: int, thickness: int) -> Image.Image:
    frame = Image.new("RGB", (width, height), WHITE)
    rim = thickness // 4
    fill(frame, (rim, rim, width - rim, height - rim), MARK, radius - rim)
    alpha = rounded_mask(width, height, radius)
    hole = rounded_mask(width - 2 * thickness, height - 2 * thickness, radius - thickness)
    alpha.paste(0, (thickness, thickness), hole)
    frame.putalpha(alpha)
    return frame


def mark(canvas: Image.Image, grid: Grid, tile: int) -> None:
    left, top, right, bottom = grid.cell(tile)
    thickness = max(7, grid.pitch // 10)
    frame = _frame(right - left, bottom - top, grid.radius + thickness // 2, thickness)
    canvas.paste(frame, (left, top), frame)
