import asyncio
import gc
import logging
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from bot.chat.handlers.install import install
from bot.chat.profile.publisher import Publisher
from bot.features import all_features
from tests.support.loop import SimulatedLoop
from tests.support.process import Program
from tests.support.tools import skipping_if_chromium_cannot_start
from tests.support.world import SPEC_PATH, World

pytest_plugins = [
    "pytester",
    "tests.support.databases",
    "tests.support.faults",
    "tests.support.hosts",
    "tests.support.sizes",
]

Program.may_fork = True

# A shell's background job ignores Ctrl-C, and the programs that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_asyncio_loop_factories(item):
    if "simulated_time" in item.fixturenames:
        return {"simulated": SimulatedLoop}
    return {"real": asyncio.new_event_loop}


def pytest_collection_finish():
    # The collector would otherwise walk through every imported module again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    with skipping_if_chromium_cannot_start():
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    with skipping_if_chromium_cannot_start():
        return (yield)


def pytest_terminal_summary(terminalreporter):
    if any("Postgres" in str(skip.longrepr) for skip in terminalreporter.stats.get("skipped", ())):
        terminalreporter.write_sep("!", "POSTGRES CANNOT BE USED: its tests were skipped", red=True)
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


@pytest.fixture
def simulated_time():
    """A test that uses this, itself or through another fixture, runs on a SimulatedLoop."""


async def _nothing(*_):
    pass


@pytest.fixture
async def world(simulated_time, migrated_url, caplog, request, monkeypatch):
    """A running bot. Every test also checks what must always hold."""
    if not request.node.get_closest_marker("publishes"):
        monkeypatch.setattr(Publisher, "_publish", _nothing)
    async with World(migrated_url) as world:
        world.watcher.real_pictures = bool(request.node.get_closest_marker("real_pictures"))
        await world.start()
        yield world
    assert world.tg.violations == []
    assert world.watcher.breaches == []
    if not request.node.get_closest_marker("logs_errors"):
        logged = caplog.get_records("setup") + caplog.get_records("call")
        assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []


@pytest.fixture
def add_feature():
    """Installs one more feature beside the bot's own, until the test ends."""
    yield lambda feature: install([*all_features(), feature])
    install(all_features())
