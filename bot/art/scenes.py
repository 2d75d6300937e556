"""What each picture shows. Every word arrives already translated.

A scene is all that the painter is told, so a picture cannot give away what its scene leaves out.
"""

from dataclasses import dataclass
from typing import Literal

from bot.game.board import Colour, Cookie, Faces, Shape

Legend = tuple[str, ...]
"""The colours' names, in the order of `Colour`."""


class Scene:
    """Each is a frozen dataclass, with a `kind` that names it when it is stored in the outbox."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Badge:
    """A person. The number is their seat, or their place on a leaderboard; captions repeat it."""

    number: int
    name: str
    fallback: str
    """Drawn when the fonts cannot draw the name, such as "Player 2"."""


@dataclass(frozen=True, slots=True)
class Pointer:
    seat: int
    tile: int


@dataclass(frozen=True, slots=True)
class BoardScene(Scene):
    """The board to study, flip or race on. With `marked`, the tile being voted on."""

    title: str
    faces: tuple[Cookie | None, ...]
    """None is a tile under a napkin."""
    legend: Legend
    marked: int | None = None
    pointers: tuple[Pointer, ...] = ()
    kind: Literal["board"] = "board"


@dataclass(frozen=True, slots=True)
class CoverScene(Scene):
    title: str
    subtitle: str
    kind: Literal["cover"] = "cover"


@dataclass(frozen=True, slots=True)
class WelcomeScene(Scene):
    title: str
    subtitle: str
    legend: Legend
    kind: Literal["welcome"] = "welcome"


@dataclass(frozen=True, slots=True)
class RevealRow:
    player: Badge
    note: str
    """Stands in for the pointing and vote when not empty, such as "flipped". 20 letters fit."""
    pointed: int | None
    shape: Shape | None
    colour: Colour | None
    gain: int
    score: int
    pointing_note: str = ""
    """Why no tile was taken, such as "too late". The vote is still shown. Room for 15 letters."""
    doubled: bool = False
    """Whether `gain` was doubled."""


@dataclass(frozen=True, slots=True)
class RevealedScene(Scene):
    """What every reveal has: the hidden cookie, and the board to study."""

    title: str
    faces: Faces
    legend: Legend
    tile: int
    hidden: Cookie
    hidden_label: str
    """Such as "Under B3"."""
    hidden_name: str
    """Such as "blue heart"."""


@dataclass(frozen=True, slots=True)
class RevealScene(RevealedScene):
    rows: tuple[RevealRow, ...]
    target: int
    """0 in a game that has none."""
    kind: Literal["reveal"] = "reveal"


@dataclass(frozen=True, slots=True)
class LeaderRow:
    player: Badge
    figures: tuple[str, ...]
    is_asker: bool = False


@dataclass(frozen=True, slots=True)
class LeaderboardScene(Scene):
    """Up to ten leaders, then the asker's own row if they stand lower."""

    title: str
    subtitle: str
    columns: tuple[str, ...]
    """Headings over each row's figures, the one that ranks them first."""
    rows: tuple[LeaderRow, ...]
    footer: str
    """With no rows, this is all that the list says."""
    kind: Literal["leaderboard"] = "leaderboard"


@dataclass(frozen=True, slots=True)
class Figure:
    label: str
    value: str
