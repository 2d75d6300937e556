"""What was seen of one game from Telegram's side. The referee is told nothing else."""

import math
from dataclasses import dataclass, field

SHAPES = ("heart", "star", "circle", "square")
COLOURS = ("blue", "red", "yellow", "green")
TILES = tuple(f"{column}{row}" for row in "1234" for column in "ABCD")


@dataclass(eq=False)
class Press:
    """One tap. Times are seconds on the monotonic clock."""

    user: int
    screen: str
    round: int
    label: str
    made: float
    acknowledged: float = math.inf
    """By this time the bot had told Telegram to forget the update."""
    toast: str | None = None

    def __str__(self):
        return f"{self.user} {self.label} -> {self.toast!r}"


@dataclass(eq=False)
class Record:
    chat_id: int
    mode: str
    names: dict[int, str]
    """By user id, the host first."""
    presses: list[Press] = field(default_factory=list)
    """In the order of their update ids."""
    boards: dict[int, tuple] = field(default_factory=dict)
    """The sixteen cookies that were shown after so many flips."""
    stopped_after: int | None = None
    """The number of rounds after which an admin sent /stop."""

    def on(self, number, *screens):
        return [p for p in self.presses if p.round == number and p.screen in screens]


def changed_tiles(before, after):
    """Napkins hide nothing that could differ."""
    return [tile for tile, a, b in zip(TILES, before, after, strict=True) if a and b and a != b]
