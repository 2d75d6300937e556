"""The 4x4 square of tiles, at any size."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bot.art.cache import cached
from bot.art.palette import ACCENT, INK, PAPER, WHITE, Rgb
from bot.art.sprites import Point, asset_name, load, place
from bot.art.table import Box, card, fill, rounded_mask
from bot.art.text import write
from bot.game.board import SIDE, TILES, Cookie, tile_name


@dataclass(frozen=True, slots=True)
class Grid:
    """With all three numbers multiples of 8, JPEG's blocks never straddle two tiles: a cookie
    then decodes alike wherever it lies, and a flip leaves no trace outside its own tile."""

    left: int
    top: int
    pitch: int

    def cell(self, tile: int) -> Box:
        row, column = divmod(tile, SIDE)
        left, top = self.left + column * self.pitch, self.top + row * self.pitch
        return left, top, left + self.pitch, top + self.pitch

    def paper(self, tile: int) -> Box:
        left, top, right, bottom = self.cell(tile)
        gap = max(2, self.pitch // 36)
        return left + gap, top + gap // 2, right - gap, bottom - gap * 2

    def centre(self, tile: int) -> Point:
        left, top, right, bottom = self.paper(tile)
        return (left + right) // 2, (top + bottom) // 2

    @property
    def radius(self) -> int:
        return self.pitch // 11


@cached
def face_patch(face: Cookie | None, pitch: int) -> Image.Image:
    """Already blended onto paper, because an opaque paste is a plain copy."""
    side = round(pitch * 0.86)
    patch = Image.new("RGB", (side, side), PAPER)
    place(patch, load(asset_name(face) if face else "napkin", side), (side // 2, side // 2))
    return patch


@cached
def coordinate_tab(tile: int, pitch: int, colour: Rgb) -> Image.Image:
    size = max(32, pitch // 6)
    width, height = round(size * 1.66), round(size * 1.12)
    tab = Image.new("RGB", (width, height), colour)
    write(tab, tile_name(tile), (width // 2, height // 2), size, width, PAPER)
    tab.putalpha(rounded_mask(width, height, height // 3))
    return tab


def lay_blanks(canvas: Image.Image, grid: Grid) -> None:
    for tile in TILES:
        card(canvas, grid.paper(tile), grid.radius, max(2, grid.pitch // 43))


def lay_faces(canvas: Image.Image, grid: Grid, faces: Sequence[Cookie | None]) -> None:
    for tile, face in enumerate(faces):
        place(canvas, face_patch(face, grid.pitch), grid.centre(tile))


def print_coordinates(canvas: Image.Image, grid: Grid, marked: int | None) -> None:
    for tile in TILES:
        tab = coordinate_tab(tile, grid.pitch, ACCENT if tile == marked else INK)
        canvas.paste(tab, grid.paper(tile)[:2], tab)


@cached
def _frame(width: int, height: int, radius: int, thickness: int) -> Image.Image:
    frame = Image.new("RGB", (width, height), WHITE)
    rim = thickness // 3
    fill(frame, (rim, rim, width - rim, height - rim), ACCENT, radius - rim)
    alpha = rounded_mask(width, height, radius).copy()
    hole = rounded_mask(width - 2 * thickness, height - 2 * thickness, radius - thickness)
    alpha.paste(0, (thickness, thickness), hole)
    frame.putalpha(alpha)
    return frame


def mark(canvas: Image.Image, grid: Grid, tile: int) -> None:
    left, top, right, bottom = grid.paper(tile)
    thickness = max(9, grid.pitch // 11)
    reach = thickness * 2 // 3
    size = (right - left + 2 * reach, bottom - top + 2 * reach)
    place(canvas, _frame(*size, grid.radius + reach, thickness), grid.centre(tile))
