"""The playground's crowd against the real bot."""

from dataclasses import replace
from random import Random

import pytest

from bot.art.paint import paint
from bot.game.board import Size
from bot.playground.crowd import Crowd
from bot.playground.crowd.board_reader import read_board
from tests.art.samples import SAMPLES, at_size
from tests.support.party import COVER, RACE, REVEAL, STUDY, VOTE, Party


@pytest.mark.parametrize("sample", ["board", "party-reveal"])
@pytest.mark.parametrize("size", Size)
def test_it_reads_every_cookie_from_the_pixels(sample, size):
    seen = read_board(paint(replace(at_size(SAMPLES[sample], size), faces=size.cookies)), size)

    assert seen == {size.tile_name(t): (c.shape, c.colour) for t, c in enumerate(size.cookies)}


@pytest.mark.slow
@pytest.mark.real_pictures
@pytest.mark.parametrize("language", ["en", "pl"])
async def test_it_plays_better_than_chance_and_worse_than_perfectly(world, language, every_size):
    party = await Party.gather(world, 2)
    party.players[1].language_code = language
    await party.start()
    Crowd(world.tg, Random(1)).add(party.group, 40)

    await world.wait(STUDY + COVER + RACE + VOTE + REVEAL)
    await world.wait(COVER + RACE + VOTE + 1)
    await party.say(party.players[0], "/stop")

    (game,) = await world.export(every_mode=True)
    assert len(game["players"]) > 30
    assert len(game["rounds"]) == 2
    for played in game["rounds"]:
        times = [claim["ms"] for claim in played["pointed"] if claim["tile"] == played["tile"]]
        assert 6 < len(times) < len(played["pointed"])
        assert 1000 < min(times) < max(times) - 2000
        shapes = [vote["shape"] == played["hidden"]["shape"] for vote in played["votes"]]
        assert 0.35 < sum(shapes) / len(shapes) < 0.9


async def test_it_keeps_out_of_other_games_and_other_groups(world):
    here, elsewhere = await Party.gather(world, 2), await Party.gather(world, 2)
    Crowd(world.tg, Random(1)).add(here.group, 10)
    await elsewhere.start()
    await here.open()
    await here.press(here.players[0], "Start")
    taps = len(world.tg.taps)

    await world.wait(STUDY + COVER + RACE + VOTE)

    assert len(world.tg.taps) == taps
