from dataclasses import replace

from bot.art.scenes import Badge, Figure
from bot.features.duel.pictures import MOST_TALLIES, Column, DuelScene, TalliesScene
from bot.game.solo.state import Mark

ALL, HALF = Mark(True, True, True), Mark(True, False, True)
WRONG, PASSED = Mark(False, True, False), Mark(None, False, False)
ANNA, LONG = Badge(1, "Anna", "A player"), Badge(2, "Maksymiliana Wiśniewska-Małachowska", "")
DUEL = DuelScene(
    "Duel",
    ("Tile", "Shape", "Colour"),
    Column(ANNA, "31.4 s", (ALL, HALF, WRONG, ALL, ALL), (4, 3, 0, 4, 4), won=True),
    Column(LONG, "in words", (HALF, ALL, PASSED, HALF), (3, 4, 0, 3)),
)
FIGURES = (Figure("Won", "12"), Figure("Lost", "9"), Figure("Drawn", "1"))
SAMPLES = {
    "duel": DUEL,
    "duel-open": replace(
        DUEL, left=replace(DUEL.left, won=False), right=Column(Badge(2, "Who dares?", ""), "")
    ),
    "tallies-1": TalliesScene("Duels", FIGURES, ((ANNA, 2, 1),)),
    "tallies-most": TalliesScene(
        "Duels", FIGURES, ((ANNA, 2, 1), *[(LONG, 108, 120)] * (MOST_TALLIES - 1))
    ),
}
