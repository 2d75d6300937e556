"""Scenes for the tests of every picture."""

from dataclasses import replace
from random import Random

from bot.art.scenes import Figure
from bot.features.ladder.pictures import LadderScene, LevelScene
from bot.game.board import Size, deal

LEGEND = ("blue", "red", "yellow", "green", "purple")
LADDER = LadderScene(
    "Ladder",
    "New personal best!",
    12,
    "Level",
    True,
    (Figure("Personal best", "12"), Figure("Climbs", "7")),
)


def level(size, lives, answered):
    board = deal(size, Random(1))
    hidden = board.down[4]
    answers = (4, hidden.shape, board.up[0].colour) if answered else (None, None, None)
    name = f"{hidden.colour} {hidden.shape}"
    return LevelScene(
        "Level 5", board.up, LEGEND[:size], 4, hidden, "Under B2", name, lives, *answers
    )


SAMPLES = {
    "ladder": LADDER,
    "ladder-first": replace(LADDER, subtitle="", level=1, crowned=False),
    "ladder-top": replace(
        LADDER,
        subtitle="Nowy rekord życiowy w tej grze!",
        level=100,
        figures=(Figure("Najlepszy wynik osobisty", "100"), Figure("Wspinaczki", "12345")),
    ),
    "level-small": level(Size.SMALL, 3, True),
    "level-large": level(Size.LARGE, 1, False),
}
