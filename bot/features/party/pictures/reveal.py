"""The hidden cookie beside how a crowd did, above the board to study."""

from dataclasses import dataclass, replace
from typing import Literal

from PIL import Image, ImageDraw

from bot.art.backdrop import SMOOTHING, fill
from bot.art.cache import cached
from bot.art.icons import progress_bar, stroke
from bot.art.paint import painter
from bot.art.palette import ACCENT, CARAMEL, PALE_ACCENT, SOFT_INK, Rgb
from bot.art.pictures import board
from bot.art.pictures.reveal import ROWS_LEFT, ROWS_RIGHT, TOP, cookie_over_board, encode
from bot.art.results import colour_of_change, name_of, ranked_row, write_gain
from bot.art.scenes import Badge, RevealedScene
from bot.art.sprites import place
from bot.art.text import measure, write

# Any lower, and the picture would be taller than 4:5.
GRID = replace(board.GRID, top=320)
QUALITY = 45
MOST_TALLIES, MOST_LEADERS = 2, 3
FINDER_TOP, FINDER_HEIGHT = TOP + 5, 50
TALLIES_TOP, TALLY_PITCH = 108, 35
LEADERS_TOP, LEADER_PITCH = 184, 42
TEXT_LEFT, TEXT_RIGHT = ROWS_LEFT + 10, ROWS_RIGHT - 10
NOTE_SIZE, NOTE_WIDTH = 24, 290
LABEL_SIZE, LABEL_WIDTH = 25, 320
CLIMB_X, GAIN_X = 530, 616
UP, DOWN = ((0.5, 0.16), (0.9, 0.8), (0.1, 0.8)), ((0.5, 0.84), (0.9, 0.2), (0.1, 0.2))
LIGHTNING = ((0.6, 0.06), (0.22, 0.55), (0.48, 0.55), (0.4, 0.94), (0.78, 0.44), (0.52, 0.44))


@dataclass(frozen=True, slots=True)
class Tally:
    """A count, such as "Found the tile", 37 out of 112. The label has room for 26 letters."""

    label: str
    count: int
    out_of: int


@dataclass(frozen=True, slots=True)
class CrowdRow:
    player: Badge
    """The number is their place, which ties share."""
    score: int
    gain: int = 0
    climbed: int = 0
    """Places gained this round; negative for places lost."""


@dataclass(frozen=True, slots=True)
class PartyRevealScene(RevealedScene):
    """The hidden cookie, its first finder, two tallies, three leaders, and the board to study."""

    first_finder: Badge | None
    first_finder_note: str
    """Such as "First, in 1.24 s". If nobody found the tile, the note says that."""
    tallies: tuple[Tally, ...]
    leaders: tuple[CrowdRow, ...]
    kind: Literal["party-reveal"] = "party-reveal"


@painter
def paint(scene: PartyRevealScene) -> bytes:
    canvas = cookie_over_board(scene, GRID)
    _first_finder(canvas, scene)
    _tallies(canvas, scene.tallies[:MOST_TALLIES])
    for index, row in enumerate(scene.leaders[:MOST_LEADERS]):
        _leader(canvas, row, LEADERS_TOP + index * LEADER_PITCH)
    return encode(canvas, scene, QUALITY)


def _first_finder(canvas: Image.Image, scene: PartyRevealScene) -> None:
    y, note = FINDER_TOP + FINDER_HEIGHT // 2, scene.first_finder_note
    fill(canvas, (ROWS_LEFT, FINDER_TOP, ROWS_RIGHT, FINDER_TOP + FINDER_HEIGHT), PALE_ACCENT, 12)
    if scene.first_finder is None:
        write(canvas, note, ((TEXT_LEFT + TEXT_RIGHT) // 2, y), 27, TEXT_RIGHT - TEXT_LEFT, ACCENT)
        return
    place(canvas, _sign(LIGHTNING, 36, ACCENT), (ROWS_LEFT + 24, y))
    taken = write(canvas, note, (TEXT_RIGHT, y), NOTE_SIZE, NOTE_WIDTH, ACCENT, align="right")
    left = ROWS_LEFT + 48
    room = TEXT_RIGHT - taken - 14 - left
    write(canvas, name_of(scene.first_finder), (left, y), 30, room, align="left")


def _tallies(canvas: Image.Image, tallies: tuple[Tally, ...]) -> None:
    """The bars share one length, which is whatever the longer label leaves."""
    widest = max((measure(tally.label, LABEL_SIZE, LABEL_WIDTH) for tally in tallies), default=0)
    for index, tally in enumerate(tallies):
        y = TALLIES_TOP + index * TALLY_PITCH + TALLY_PITCH // 2
        write(canvas, tally.label, (TEXT_LEFT, y), LABEL_SIZE, LABEL_WIDTH, align="left")
        bar = (TEXT_LEFT + widest + 14, y - 7, TEXT_RIGHT - 116, y + 7)
        progress_bar(canvas, bar, tally.count / max(1, tally.out_of), CARAMEL)
        at = (TEXT_RIGHT, y + 2)
        taken = write(canvas, f"/{tally.out_of}", at, 22, 60, SOFT_INK, align="right")
        write(canvas, str(tally.count), (TEXT_RIGHT - taken - 2, y), 30, 56, align="right")


def _leader(canvas: Image.Image, row: CrowdRow, top: int) -> None:
    bottom = top + LEADER_PITCH - 3
    y, name_right = (top + bottom) // 2, CLIMB_X - 20 if row.climbed else GAIN_X - 30
    ranked_row(canvas, (ROWS_LEFT, top, ROWS_RIGHT, bottom), row.player, 27, name_right)
    if row.climbed:
        colour = colour_of_change(row.climbed)
        place(canvas, _sign(UP if row.climbed > 0 else DOWN, 20, colour), (CLIMB_X, y))
        write(canvas, str(abs(row.climbed)), (CLIMB_X + 13, y), 24, 48, colour, align="left")
    write_gain(canvas, row.gain, (GAIN_X, y))
    write(canvas, str(row.score), (TEXT_RIGHT, y), 30, 54, align="right")


@cached
def _sign(corners: tuple[tuple[float, float], ...], size: int, colour: Rgb) -> Image.Image:
    side = size * SMOOTHING
    sign = Image.new("RGBA", (side, side))
    points = [(x * side, y * side) for x, y in corners]
    ImageDraw.Draw(sign).polygon(points, colour)
    stroke(ImageDraw.Draw(sign), [*points, points[0]], side * 0.1, colour)
    return sign.reduce(SMOOTHING)
