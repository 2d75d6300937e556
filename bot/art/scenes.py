"""What each picture shows. Every word arrives already translated.

A scene is all that the painter is told, so a picture cannot give away what its scene leaves out.
"""

from dataclasses import dataclass
from typing import Literal

from bot.game.board import Colour, Cookie, Faces, Shape

Legend = tuple[str, ...]
"""The four colours' names, in the order of `Colour`."""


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
class BoardScene:
    """The board to study, flip or race on. With `marked`, the tile being voted on."""

    title: str
    faces: tuple[Cookie | None, ...]
    """None is a tile under a napkin."""
    legend: Legend
    marked: int | None = None
    pointers: tuple[Pointer, ...] = ()
    kind: Literal["board"] = "board"


@dataclass(frozen=True, slots=True)
class CoverScene:
    """The board under a cloth."""

    title: str
    subtitle: str
    kind: Literal["cover"] = "cover"


@dataclass(frozen=True, slots=True)
class WelcomeScene:
    """The lobby's picture. It shows no board."""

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


@dataclass(frozen=True, slots=True)
class RevealScene:
    """The hidden cookie beside everyone's vote and points, and the board to study."""

    title: str
    faces: Faces
    legend: Legend
    tile: int
    hidden: Cookie
    hidden_label: str
    """Such as "Under B3"."""
    hidden_name: str
    """Such as "blue heart"."""
    rows: tuple[RevealRow, ...]
    target: int
    kind: Literal["reveal"] = "reveal"


@dataclass(frozen=True, slots=True)
class Placing:
    player: Badge
    place: int
    score: int
    note: str
    """A change of rating, "left", or nothing."""
    won: bool | None = None
    """Who gets a crown. None gives one to place 1."""


@dataclass(frozen=True, slots=True)
class WinnerScene:
    """The final places. A win can be shared, or be nobody's."""

    title: str
    subtitle: str
    placings: tuple[Placing, ...]
    kind: Literal["winner"] = "winner"


@dataclass(frozen=True, slots=True)
class RulesScene:
    """One round in four panels: study, flip, point, vote. A blue heart is flipped at B3."""

    title: str
    steps: tuple[tuple[str, str], ...]
    """A heading and a sentence for each panel."""
    legend: Legend
    kind: Literal["rules"] = "rules"


@dataclass(frozen=True, slots=True)
class LeaderRow:
    player: Badge
    figures: tuple[str, ...]
    is_asker: bool = False


@dataclass(frozen=True, slots=True)
class LeaderboardScene:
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


@dataclass(frozen=True, slots=True)
class RatingLine:
    label: str
    ratings: tuple[int, ...]
    """Oldest first, one per rated game after the starting value."""


@dataclass(frozen=True, slots=True)
class Medal:
    name: str
    earned: bool


@dataclass(frozen=True, slots=True)
class ProfileScene:
    """One person's record: six figures, up to two rating lines, twelve medals."""

    name: str
    fallback: str
    subtitle: str
    figures: tuple[Figure, ...]
    plot_title: str
    lines: tuple[RatingLine, ...]
    no_lines: str
    medals: tuple[Medal, ...]
    kind: Literal["profile"] = "profile"


@dataclass(frozen=True, slots=True)
class Tally:
    """How many of a crowd did something, such as "Found the tile", 37, 112. Room for 26 letters."""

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
class PartyRevealScene:
    """The hidden cookie, its first finder, two tallies, three leaders, and the board to study."""

    title: str
    faces: Faces
    legend: Legend
    tile: int
    hidden: Cookie
    hidden_label: str
    hidden_name: str
    first_finder: Badge | None
    first_finder_note: str
    """Such as "First, in 1.24 s". With no finder, it stands alone and says so."""
    tallies: tuple[Tally, ...]
    leaders: tuple[CrowdRow, ...]
    kind: Literal["party-reveal"] = "party-reveal"


@dataclass(frozen=True, slots=True)
class PodiumScene:
    """The end of a party: three rows on a podium, then up to five in a list."""

    title: str
    subtitle: str
    rows: tuple[CrowdRow, ...]
    kind: Literal["podium"] = "podium"


@dataclass(frozen=True, slots=True)
class PuzzleRound:
    found: bool | None
    """None is a pass, or no answer."""
    shape: bool
    colour: bool


@dataclass(frozen=True, slots=True)
class PuzzleScene:
    """The daily puzzle's result. Friends may see it, so it holds no tile or cookie."""

    title: str
    subtitle: str
    score: int
    out_of: int
    rounds: tuple[PuzzleRound, ...]
    row_labels: tuple[str, str, str]
    """The words for tile, shape and colour."""
    figures: tuple[Figure, ...]
    """Up to three: time, streak and place."""
    kind: Literal["puzzle"] = "puzzle"


@dataclass(frozen=True, slots=True)
class ChampionScene:
    """A month's champion or up to four who share it, three figures, and two runners-up."""

    title: str
    subtitle: str
    champions: tuple[Badge, ...]
    figures: tuple[Figure, ...]
    runners_up: tuple[LeaderRow, ...]
    """Each with one figure."""
    kind: Literal["champion"] = "champion"


Scene = (
    BoardScene
    | CoverScene
    | WelcomeScene
    | RevealScene
    | WinnerScene
    | RulesScene
    | LeaderboardScene
    | ProfileScene
    | PartyRevealScene
    | PodiumScene
    | PuzzleScene
    | ChampionScene
)
