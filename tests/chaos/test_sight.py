from dataclasses import replace
from random import Random

import pytest

from bot.art import scenes
from bot.art.paint import paint
from bot.features.table.pictures.winner import Placing, WinnerScene
from bot.game.board import Size, deal
from tests.art.samples import SAMPLES
from tests.chaos.sight import read_board

LEGEND = ("blue", "red", "yellow", "green")


@pytest.mark.slow
def test_every_kind_of_board_is_read_from_its_pixels():
    rng, player = Random(1), scenes.Badge(1, "Iwona", "Player 1")
    for tile in range(16):
        faces = deal(Size.CLASSIC, rng).up
        pointers = (
            scenes.Pointer(1, tile),
            *(scenes.Pointer(2, t) for t in rng.sample(range(16), 2)),
        )
        napkins = tuple(face if at == tile else None for at, face in enumerate(faces))
        rows = (scenes.RevealRow(player, "flipped", None, None, None, 0, 2),) * (2 + tile % 7)
        for scene in (
            scenes.BoardScene("Study", faces, LEGEND),
            scenes.BoardScene("Vote", faces, LEGEND, tile, pointers),
            scenes.BoardScene("Vote", napkins, LEGEND, tile, pointers),
            scenes.RevealScene("Round", faces, LEGEND, tile, faces[0], "Under", "cookie", rows, 16),
            replace(SAMPLES["party-reveal"], faces=faces, tile=tile),
        ):
            assert read_board(paint(scene)) == tuple(f and (f.shape, f.colour) for f in scene.faces)


def test_other_pictures_are_not_taken_for_boards():
    placing = Placing(scenes.Badge(1, "Iwona", "Player 1"), 1, 16, "")
    for scene in (
        scenes.CoverScene("Eyes closed!", "A cookie is being flipped"),
        *(scene for name, scene in SAMPLES.items() if name.startswith("podium")),
        scenes.WelcomeScene("Cookieflip", "Spot the flip.", LEGEND),
        *(WinnerScene("Iwona wins!", "after 9", (placing,) * n) for n in range(2, 9)),
    ):
        assert read_board(paint(scene)) == ()
