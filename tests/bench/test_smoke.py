"""The benchmark at a tiny size, so that it cannot rot. No figure is judged."""

from pathlib import Path

import pytest

from tests.bench import plans
from tests.bench.__main__ import MEASURES, read_options
from tests.bench.database import new_database

TINY = "--runs 1 --burst-games 2 --soak-games 3 --soak-round 1 --soak-seconds 1"
TINY += " --history-games 25 --party-size 12"
TINY += " --crowded-parties 1 --crowded-games 1 --crowded-opening 0.1 --crowded-seconds 3"
TINY += " --paced-round 2"
TINY += " --scheduled-posts 3 3 --scheduled-seconds 1 --midnight-people 2"

pytestmark = pytest.mark.slow


@pytest.mark.skipif(not Path("/proc/self/schedstat").exists(), reason="it reads Linux's /proc")
@pytest.mark.parametrize("name", ["burst", "joins", "party", "crowded", "soak", "history", "calls"])
async def test_a_measure_gives_its_rows(postgres, name):
    assert await MEASURES[name](postgres, read_options(TINY.split()))


@pytest.mark.skipif(not Path("/proc/self/schedstat").exists(), reason="it reads Linux's /proc")
@pytest.mark.parametrize("name", ["scheduled", "midnight"])
async def test_a_measure_of_a_crowd_gives_its_rows(postgres, name):
    assert await MEASURES[name](postgres, read_options(TINY.split()))


async def test_large_databases_can_be_filled_and_explained(postgres):
    async with new_database(postgres) as waiting, new_database(postgres) as played:
        await waiting.add_waiting_games(5)
        await played.add_rounds(60)

        assert await waiting.connection.fetchval("SELECT count(*) FROM games WHERE running") == 5
        assert await played.connection.fetchval("SELECT count(*) FROM rounds") == 60
        assert (await plans.of_playing(waiting, 5)).met
        assert (await plans.of_scoreboards(played)).met
