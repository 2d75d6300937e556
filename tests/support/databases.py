"""Fixtures that give a test a database, and the choice of which tests also run on Postgres."""

import asyncio
import shutil
from contextlib import ExitStack, contextmanager

import pytest

from db.address import parse_address
from db.engine import open_engine
from migrations.runner import upgrade
from tests.support.postgres import Cluster, Unusable


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`make test` leaves the Postgres copies out, and CI runs them afterwards."""
    for item in items:
        cluster = getattr(item, "callspec", None) and item.callspec.params.get("cluster")
        if cluster == "postgres" and not item.get_closest_marker("both_databases"):
            item.add_marker("postgres_copy")


@contextmanager
def cluster_or_skip(**options):
    with ExitStack() as stack:
        try:
            cluster = stack.enter_context(Cluster(**options))
        except Unusable as error:
            pytest.skip(f"Postgres cannot be used: {error}")
        yield cluster


def _migrate(url):
    async def migrate():
        engine = open_engine(parse_address(url))
        await upgrade(engine)
        await engine.dispose()

    # Not asyncio.run, which would unset the loop of the test that is being set up.
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(migrate())
    return url


@pytest.fixture(scope="session")
def postgres():
    with cluster_or_skip() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def cluster(request):
    """None on SQLite."""
    return request.getfixturevalue("postgres") if request.param == "postgres" else None


@pytest.fixture
async def database_url(cluster, tmp_path):
    """An empty database."""
    if cluster is None:
        yield f"sqlite:///{tmp_path}/cookieflip.db"
    else:
        yield (url := await cluster.new_database())
        await cluster.drop_database(url)


@pytest.fixture(scope="session")
def new_sqlite(tmp_path_factory):
    """Puts a migrated database into a folder, and returns its URL."""
    template = tmp_path_factory.mktemp("template") / "cookieflip.db"
    _migrate(f"sqlite:///{template}")
    return lambda folder: f"sqlite:///{shutil.copy(template, folder)}"


@pytest.fixture(scope="session")
def postgres_template(postgres):
    return _migrate(postgres.create_database("migrated"))


@pytest.fixture
def _template(request, cluster):
    return cluster and request.getfixturevalue("postgres_template")


@pytest.fixture
async def migrated_url(cluster, _template, new_sqlite, tmp_path):
    """A database with every table and no rows."""
    if cluster is None:
        yield new_sqlite(tmp_path)
    else:
        yield (url := await cluster.new_database(template=_template))
        await cluster.drop_database(url)
