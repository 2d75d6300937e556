import logging
import math
import os

import pytest
from hypothesis import HealthCheck, settings

from bot.chat.delivery import sender
from bot.service.runtime import heartbeat
from tests.support.postgres import Cluster, find_binaries
from tests.support.world import SPEC_PATH, World

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    if find_binaries() is None:
        terminalreporter.write_sep(
            "!", "POSTGRES IS NOT INSTALLED: its tests were skipped", red=True
        )
    if SPEC_PATH is None:
        message = "COOKIEFLIP_BOT_API_SPEC is not set: requests were not checked against the spec"
        terminalreporter.write_sep("!", message, yellow=True)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skip is a failure, so that a missing Postgres or browser cannot pass."""
    report = yield
    forbidden = report.skipped and os.environ.get("COOKIEFLIP_NO_SKIPS")
    if forbidden and "COOKIEFLIP_BOT_API_SPEC" not in str(report.longrepr):
        report.outcome, report.longrepr = "failed", f"Skipped, which CI forbids: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    if find_binaries() is None:
        pytest.skip("POSTGRES IS NOT INSTALLED (initdb was not found)")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def cluster(request):
    """None on SQLite."""
    return request.getfixturevalue("postgres") if request.param == "postgres" else None


@pytest.fixture
async def database_url(cluster, tmp_path):
    if cluster is None:
        yield f"sqlite:///{tmp_path}/cookieflip.db"
    else:
        yield (url := await cluster.new_database())
        await cluster.drop_database(url)


@pytest.fixture
async def world(database_url, monkeypatch, caplog, request):
    """A running bot, once on each database. Every test also checks what must always hold."""
    async with World(database_url) as world:
        monkeypatch.setattr(sender, "paint", world.watcher.paint)
        # A loaded machine that stalls must not look like an outage on a clock that stands still.
        monkeypatch.setattr(heartbeat, "LONGEST_PAUSE_SECONDS", math.inf)
        await world.start()
        yield world
    assert world.tg.violations == []
    assert world.watcher.breaches == []
    if not request.node.get_closest_marker("logs_errors"):
        logged = caplog.get_records("setup") + caplog.get_records("call")
        assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []
