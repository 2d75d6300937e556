"""In right-to-left languages a line stays in order, and the board is never mirrored."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from bot.art import glyphs, scenes
from bot.art.pictures.board import GRID
from bot.chat.wording import DEFAULT_LANGUAGE, LANGUAGES, words_in
from bot.chat.wording.direction import LRI, PDI, unmarked
from bot.game.board import Size
from bot.game.screens import Screen
from tests.art.looking import changed_box, seen
from tests.chat.wording.page import UNMARKED_LINES, laid_out, lines_of, screens_of
from tests.chat.wording.report import expect_nothing
from tests.chat.wording.tour import USES_THE_TOUR, tour

pytestmark = USES_THE_TOUR
RIGHT_TO_LEFT = [language for language in LANGUAGES if words_in(language).right_to_left]
# Each must read from the left in one piece: a name, a command, a tile or a number.
PIECE = re.compile(
    r"[A-Z]aksymiliana[ \w-]*…?(?: \(\d+\))?|(?<!\w)/[a-z]+(?:@\w+)?|\b[A-E][1-5]\b"
    r"|(?<![\w+−/:.,-])[+−]?[0-9]+(?:[.,:][0-9]+)*(?![\w/])"
)
ARABIC_NAME = re.compile("عبد الرحمن")


def disorder(line):
    """What is wrong with a line, if anything."""
    # A message that the language lacks is quoted in English, which has its own order.
    if re.search(f"{LRI}[^{PDI}]* ", line):
        return None
    layout = laid_out(line)
    if not layout.from_the_right:
        return "runs from the left"
    pieces = [(found.start(), found[0]) for found in PIECE.finditer(line)]
    for start, piece in pieces:
        spans = layout.spans[start : start + len(piece)]
        if any(abs(left - right) > 1 for (_, right), (left, _) in pairwise(spans)):
            return f"breaks up {piece}"
    pieces += [(found.start(), found[0]) for found in ARABIC_NAME.finditer(line)]
    for (one, first), (other, second) in pairwise(sorted(pieces)):
        if layout.spans[other] > layout.spans[one]:
            return f"has {second} before {first}"
    return None


def test_there_are_such_languages():
    assert {"ar", "fa"} <= set(RIGHT_TO_LEFT)


def test_lines_without_their_marks_would_be_noticed():
    assert [*map(disorder, UNMARKED_LINES)] == [
        "runs from the left",
        "breaks up +2",
        "breaks up /play",
        "has B3 before Maksymiliana",
    ]


@pytest.mark.parametrize("language", RIGHT_TO_LEFT)
def test_names_scores_and_tiles_stay_in_order(language):
    lines = lines_of(language)

    assert sum(len(PIECE.findall(line)) > 2 for line in lines) > 20
    expect_nothing(
        language,
        [
            f"{where}: {unmarked(line)!r} {problem}"
            for line, where in lines.items()
            if (problem := disorder(line))
        ],
    )


def first_race(language):
    scene = next(s.content.picture for s in tour().shown[language] if s.screen is Screen.RACE)
    return replace(scene, title="")


@pytest.mark.parametrize("language", RIGHT_TO_LEFT)
def test_the_tiles_buttons_are_in_the_boards_order(language):
    races = [
        (s.content.keyboard, size) for s, size in screens_of(language) if s.screen is Screen.RACE
    ]

    assert races
    for keyboard, size in races:
        if keyboard:
            board = Size(side := len(keyboard[0]))
            names = [board.tile_name(tile) for tile in board.tiles]
            tiles = [button for row in keyboard[:side] for button in row]
            assert {len(row) for row in keyboard[:side]} == {side}
            assert [it.text for it in tiles] == [it.data[-2:] for it in tiles] == names
            assert size.lefts[:side] == sorted(set(size.lefts[:side]))


@pytest.mark.parametrize("language", RIGHT_TO_LEFT)
def test_the_board_is_the_english_one_to_the_pixel(language):
    if not glyphs.can_shape():
        pytest.skip("FriBiDi is not installed: right-to-left pictures are not tested")
    ours, english = first_race(language), first_race(DEFAULT_LANGUAGE)
    tiles = (*GRID.cell(Size.CLASSIC.tiles[0])[:2], *GRID.cell(Size.CLASSIC.tiles[-1])[2:])

    assert isinstance(ours, scenes.BoardScene) and ours.legend != english.legend
    assert changed_box(seen(ours).crop(tiles), seen(english).crop(tiles), by=32) is None
