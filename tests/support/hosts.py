"""Fixtures for tests of the program as a host runs it."""

import os
import socket

import pytest

from bot.playground import Telegram
from tests.support.databases import cluster_or_skip
from tests.support.remote import Remote
from tests.support.tools import require
from tests.support.world import SPEC_PATH, World


@pytest.fixture
async def tg():
    telegram = Telegram(flood_limits=False, spec_path=SPEC_PATH)
    await telegram.start()
    yield telegram
    await telegram.stop()


@pytest.fixture
def closed_port():
    """Reserved for the test, and refusing connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def own_cluster():
    """For a test that stops or reconfigures the server."""
    with cluster_or_skip() as cluster:
        yield cluster


@pytest.fixture
async def on_sqlite(tmp_path):
    async with Remote(f"sqlite:///{tmp_path}/cookieflip.db", tmp_path) as remote:
        yield remote


@pytest.fixture
async def on_postgres(postgres, tmp_path):
    async with Remote(await postgres.new_database(), tmp_path) as remote:
        yield remote


@pytest.fixture
async def unstarted(simulated_time, new_sqlite, tmp_path):
    """A World on SQLite, for what does not depend on the database."""
    async with World(new_sqlite(tmp_path)) as world:
        yield world
    assert world.tg.violations == []


@pytest.fixture
def no_settings(monkeypatch, tmp_path):
    """For reading settings in the test's own process."""
    theirs = ("TELEGRAM_", "COOKIEFLIP_", "DATABASE_URL")
    kept = {n: v for n, v in os.environ.items() if not n.startswith(theirs)}
    kept = {n: v for n, v in kept.items() if not n.upper().endswith("_PROXY")}
    monkeypatch.setattr(os, "environ", kept | {"XDG_DATA_HOME": str(tmp_path / "data")})
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """A self-signed certificate and its key, for two loopback addresses."""
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1,IP:127.0.0.2"
    )
    require(*command.split(), "-keyout", f"{folder}/key", "-out", f"{folder}/cert")
    return folder / "cert", folder / "key"
