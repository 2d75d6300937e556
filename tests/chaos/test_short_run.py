import pytest

from tests.chaos.experiment import Experiment, Plan
from tests.support.databases import cluster_or_skip

SHORT = Plan(
    games=6,
    kills=4,
    restarts=1,
    long_hangs=0,
    idlers=0,
    skill=0.95,
    pacing=0,
    bad_days=0,
    parties=1,
    party_rounds=1,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def own_cluster():
    """It is going to crash, so no other test may share it."""
    with cluster_or_skip(durable=True) as cluster:
        yield cluster


@pytest.mark.timeout(900)
async def test_games_come_through_kills_and_faults_whole(own_cluster, tmp_path):
    verdict = await Experiment(SHORT, own_cluster, tmp_path).run()
    assert verdict.faults == {}
    assert verdict.figures["live games: won"] == 4
    assert verdict.figures["long games: won"] == 2
    assert verdict.figures["Postgres restarts: immediate"] == 1
    assert verdict.figures["party games: stopped"] == 1
