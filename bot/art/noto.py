"""Which of the bundled Noto fonts has a character. They draw the scripts that only names use."""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "fonts" / "noto"
COVERAGE_FILE = FOLDER / "coverage.txt"
CHINESE, JAPANESE = FOLDER / "Chinese.otf", FOLDER / "Japanese.otf"


@cache
def _edges() -> dict[Path, Sequence[int]]:
    """Where each font's ranges start and stop. A set of their characters would take megabytes."""
    edges: dict[Path, Sequence[int]] = {}
    for line in COVERAGE_FILE.read_text(encoding="ascii").splitlines():
        name, *ranges = line.split()
        ends = (span.split("-") for span in ranges)
        edges[FOLDER / name] = array(
            "I", (edge for a, z in ends for edge in (int(a, 16), int(z, 16) + 1))
        )
    return edges


def has(file: Path, character: str) -> bool:
    return bisect_right(_edges()[file], ord(character)) % 2 == 1


def font_with(character: str) -> Path | None:
    """The first font that has it. Chinese comes before Japanese."""
    code = ord(character)
    return next((file for file, edges in _edges().items() if bisect_right(edges, code) % 2), None)
